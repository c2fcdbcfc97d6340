"""`lewis-node studies`: what the worklist and a held study's page do. These commands work while the node runs."""

import json
import re
from datetime import datetime
from typing import Annotated, Literal

import typer

from dicom_node.cli.options import ConfigOption, DataOption
from dicom_node.cli.prompts import YesOption, confirm
from dicom_node.cli.site import open_store, operator
from dicom_node.errors import InputError
from dicom_node.terminal import console
lazy from dicom_node.store import discards, studies
lazy from dicom_node.store.audit import audit
lazy from dicom_node.store.choices import dilemma_of
lazy from dicom_node.store.listing import summary_of
lazy from dicom_node.store.pulls import patient_of_pull
lazy from dicom_node.store.states import State
lazy from dicom_node.store.studies import search as find_studies
lazy from dicom_node.store.worklist import View, failed_pulls
lazy from reports.wording import printable

app = typer.Typer(no_args_is_help=True, description="List, retry, rescore, cancel and settle studies.")
StudyId = Annotated[str, typer.Argument(description="As `studies list` gives it.")]
FileId = Annotated[str, typer.Argument(description="As `studies show` gives it.")]
SIDES = {"first": "Came first", "latest": "Came latest", None: "Files"}


@app.command("list")
def list_studies(
    search: Annotated[str, typer.Argument(description="Part of a name, a patient ID or an accession number.")] = "",
    state: Annotated[str | None, typer.Option(description='Such as failed, held or "awaiting review".')] = None,
    undelivered: Annotated[
        bool, typer.Option("--undelivered", description="Only those with an open delivery.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """List each study with its state, score and deliveries, newest first."""
    state = state and " ".join(re.split(r"[\s_-]+", state.strip().lower()))
    if state not in (None, *State):
        raise InputError(f'There is no state "{state}", only {", ".join(State)}.')
    store = open_store(config, data)
    with store.write() as session:
        audit(session, operator(), "view worklist")
    with store.read() as session:
        found = find_studies(session, search, view=View.UNDELIVERED if undelivered else None)
        rows = [summary_of(row) for row in found if state in (None, row.state)]
        unfetched = failed_pulls(session) if state in (None, State.FAILED) and not (search or undelivered) else []
    if as_json:
        typer.echo(json.dumps(rows, indent=1))
        return
    for row in rows:
        result = f"{row['signed']['headline']}, signed. New: {row['headline']}" if row["signed"] else row["headline"]
        console.print(printable(f"{row['id']}  {row['state']:15}  {row['patient_id']}  {row['accession']}  {result}"))
        notes = [f"{each['destination']}: {each['state']} {each['reason'] or ''}" for each in row["deliveries"]]
        for note in filter(None, [row["alert"], row["problem"], *notes]):
            console.print(printable(f"    {note}"))
    for pull in unfetched:
        console.print(printable(f"Not fetched from {pull.source}: {patient_of_pull(pull).id}  {pull.accession}"))
        console.print(printable(f"    {pull.reason}"))


@app.command()
def retry(study: StudyId, config: ConfigOption = None, data: DataOption = None) -> None:
    """Run a failed stage again, and try open deliveries now."""
    console.print(studies.retry(open_store(config, data), study, operator()))


@app.command()
def give_up(study: StudyId, destination: str, config: ConfigOption = None, data: DataOption = None) -> None:
    """Stop trying a delivery that will never succeed. The destination keeps what it has; later versions still go."""
    studies.give_up(open_store(config, data), study, destination, operator())


@app.command()
def rescore(study: StudyId, config: ConfigOption = None, data: DataOption = None) -> None:
    """Run the present model on a study again, as a new version."""
    studies.rescore(open_store(config, data), study, operator())


@app.command()
def show(study: StudyId, config: ConfigOption = None, data: DataOption = None) -> None:
    """Show a held or failed study's files, and what each choice would send or withdraw."""
    store = open_store(config, data)
    dilemma = dilemma_of(store, study)
    with store.write() as session:
        audit(session, operator(), "view study", study)
    for side in dilemma.sides:
        console.print(f"{SIDES[side.choice]}:")
        for file in side.files:
            came = datetime.fromtimestamp(file.received_at, store.settings.zone)
            whose = f"{file.patient_name}, ID {file.patient_id}, born {file.birth_date or 'unknown'}"
            what = f"accession {file.accession or 'none'}, {file.frames:,} frames, {file.disposition}"
            console.print(printable(f"  {file.id or 'stills'}  {whose}, {what}"))
            console.print(
                printable(f"    Came {came:%Y-%m-%d %H:%M:%S} from {file.sender}. {file.reason or ''}".rstrip())
            )
    for choice, sentences in dilemma.effects.items():
        console.print(printable(f"{choice}: {' '.join(sentences)}"))
    if not dilemma.effects:
        console.print("The study needs no choice.")


@app.command()
def resolve(
    study: StudyId,
    choice: Literal["first", "latest", "cameras", "parts", "discard"],
    yes: YesOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Settle a study: go on with the files that came first or latest, join them as cameras or parts, or discard it."""
    store = open_store(config, data)
    dilemma = dilemma_of(store, study)
    for sentence in dilemma.effects.get(choice, []):
        console.print(printable(sentence))
    if choice in dilemma.ask_first:
        confirm("Go on?", yes=yes)
    studies.resolve(store, study, choice, operator(), dilemma.seen)


@app.command()
def cancel(study: StudyId, config: ConfigOption = None, data: DataOption = None) -> None:
    """Take a study out of the queue. If it waited for a rescore, it keeps its result."""
    console.print(discards.cancel(open_store(config, data), study, operator()))


@app.command()
def restore(study: StudyId, config: ConfigOption = None, data: DataOption = None) -> None:
    """Undo a discard or a cancellation. A signed result that the discard withdrew is sent again."""
    console.print(discards.restore(open_store(config, data), study, operator()))


@app.command()
def drop(study: StudyId, file: FileId, config: ConfigOption = None, data: DataOption = None) -> None:
    """Let a failed or unclear study go on without one of its files."""
    console.print(discards.set_dropped(open_store(config, data), study, file, operator(), is_dropped=True))


@app.command()
def put_back(study: StudyId, file: FileId, config: ConfigOption = None, data: DataOption = None) -> None:
    """Make a dropped file a part of its study again."""
    console.print(discards.set_dropped(open_store(config, data), study, file, operator(), is_dropped=False))
