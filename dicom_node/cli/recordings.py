"""The commands that work on files, without a network."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from dicom_node.cli.options import BundleOption, ConfigOption, RuntimeOption
from dicom_node.errors import InputError
from dicom_node.terminal import console, progress_bar, show_result
lazy from dicom_node.offline import wrapping
lazy from dicom_node.offline.arguments import joining_of, stated_landmarks
lazy from dicom_node.offline.cases import remove_wrapped
lazy from dicom_node.offline.cohort import Cohort, gather
lazy from dicom_node.offline.cohort_table import read_rows, unused_columns
lazy from dicom_node.offline.scoring import score_recording
lazy from dicom_node.offline.summary import SUMMARY_FILE, SummaryRow
lazy from dicom_node.settings.loading import load_settings
lazy from reports.wording import printable

app = typer.Typer()
PANEL = "Files"
LANDMARK = "FRAME|HH:MM:SS"
DuodenalOption = Annotated[
    str | None, typer.Option(metavar=LANDMARK, description="The first duodenal image, counting from 1.")
]
CecalOption = Annotated[str | None, typer.Option(metavar=LANDMARK, description="The first cecal image.")]
ReachedOption = Annotated[bool, typer.Option("--cecum-reached", description="A trimmed recording ends in the cecum.")]
JoinOption = Annotated[
    Literal["cameras", "parts"] | None,
    typer.Option(description="How a study's recordings belong together, if it is unclear."),
]
NotReachedOption = Annotated[
    bool, typer.Option("--cecum-not-reached", description="The recording ends in the small bowel.")
]
TrimmedOption = Annotated[bool, typer.Option("--trimmed", description="The recording holds only the small bowel.")]
RateOption = Annotated[float | None, typer.Option(description="Frames the capsule took a second.")]
DATES = ["%Y-%m-%d", "%Y%m%d"]
TIMES = [f"%Y-%m-%d{gap}%H:%M{rest}" for gap in "T " for rest in (":%S%z", ":%S", "%z", "")]


@app.command(rich_help_panel=PANEL)
def score(
    paths: Annotated[
        list[Path], typer.Argument(exists=True, description="DICOM files, plain videos, or folders of them.")
    ],
    out: Annotated[Path, typer.Option(file_okay=False, description="The folder for the results.")],
    table: Annotated[
        Path | None,
        typer.Option(exists=True, description="A CSV table of the recordings' patients, rates and landmarks."),
    ] = None,
    capture_rate: RateOption = None,
    first_duodenal_frame: DuodenalOption = None,
    first_cecal_frame: CecalOption = None,
    cecum_not_reached: NotReachedOption = False,
    trimmed: TrimmedOption = False,
    cecum_reached: ReachedOption = False,
    join: JoinOption = None,
    config: ConfigOption = None,
    bundle: BundleOption = None,
    runtime: RuntimeOption = None,
) -> None:
    """Score a recording, or each of a cohort, and write the DICOM objects, result.json, fhir.json and report.pdf."""
    landmarks = stated_landmarks(
        first_duodenal_frame,
        first_cecal_frame,
        cecum_reached=cecum_reached,
        cecum_not_reached=cecum_not_reached,
        trimmed=trimmed,
    )
    settings = load_settings(config, model={"bundle": bundle, "runtime": runtime})
    cases = gather(paths, out, table, landmarks, capture_rate)
    if landmarks and not trimmed and len(cases) > 1:
        raise InputError(
            f"There are {len(cases)} recordings, and landmarks belong to one. Give each its own in --table."
        )
    if len(cases) == 1 and not (table or any(map(Path.is_dir, paths))):
        recording = cases[0].open(out, joining_of(join))
        if cases[0].study:
            remove_wrapped(out, cases)
        with progress_bar("Reading frames", recording.stated_frames) as on_progress:
            report = score_recording(recording, settings, out, on_progress)
        show_result(report)
        console.print(f"The results are in {out}.")
        return
    if table and (unused := unused_columns(read_rows(table))):
        console.print(f"These columns of the table are not used: {', '.join(unused)}.")
    rows = run_cohort(Cohort(cases, settings, out, joining_of(join)))
    console.print(f"The results are in {out}, with a row for each recording in {SUMMARY_FILE}.")
    if failed := [row.reason for row in rows if row.failed]:
        raise InputError(failed[0] if len(rows) == 1 else f"{len(failed)} of {len(rows)} recordings could not be read.")


def run_cohort(cohort: Cohort) -> list[SummaryRow]:
    """Score a cohort with a progress bar and a line for each recording, and return its rows."""
    rows = []
    for step in cohort.run(progress_bar):
        rows.append(step.row)
        before = "" if step.report or step.row.failed else " (finished before)"
        console.print(printable(f"{len(rows)}/{len(cohort.cases)} {step.row.recording}{before}: {step.row.outcome}"))
        if step.report and len(cohort.cases) == 1:
            show_result(step.report)
    return rows


@app.command(rich_help_panel=PANEL)
def wrap(
    source: Annotated[Path, typer.Argument(exists=True, description="A video, or a folder of stills in name order.")],
    out: Annotated[Path, typer.Option(dir_okay=False, description="The DICOM file to write.")],
    patient_id: str = "",
    patient_name: Annotated[str, typer.Option(description="As Family^Given.")] = "",
    issuer: Annotated[str, typer.Option(description="Who issued the patient ID.")] = "",
    birth_date: Annotated[datetime | None, typer.Option(formats=DATES, metavar="YYYY-MM-DD")] = None,
    sex: Annotated[str, typer.Option(description="F, M or O.")] = "",
    accession: str = "",
    study_uid: Annotated[str, typer.Option(description="Join this study instead of making one.")] = "",
    recorded_at: Annotated[datetime | None, typer.Option(formats=TIMES, metavar="YYYY-MM-DDTHH:MM:SS")] = None,
    capture_rate: RateOption = None,
    capture_times: Annotated[Path | None, typer.Option(description="A CSV table with each frame's time.")] = None,
    stills_times: Annotated[
        bool, typer.Option("--stills-times", description="Use each still's EXIF or named time.")
    ] = False,
    first_duodenal_frame: DuodenalOption = None,
    first_cecal_frame: CecalOption = None,
    cecum_not_reached: NotReachedOption = False,
    trimmed: TrimmedOption = False,
    cecum_reached: ReachedOption = False,
) -> None:
    """Make a DICOM video from a plain video or a folder of stills."""
    frame_count = wrapping.wrap(
        source,
        out,
        patient_id=patient_id,
        patient_name=patient_name,
        issuer=issuer,
        birth_date=birth_date.date() if birth_date else None,
        sex=sex,
        accession=accession,
        study_uid=study_uid,
        recorded_at=recorded_at,
        capture_rate=capture_rate,
        capture_times=capture_times,
        stills_times=stills_times,
        first_duodenal_frame=first_duodenal_frame,
        first_cecal_frame=first_cecal_frame,
        cecum_not_reached=cecum_not_reached,
        trimmed=trimmed,
        cecum_reached=cecum_reached,
    )
    console.print(f"Wrote {frame_count:,} frames to {out}.")
    if not (patient_id and birth_date):
        console.print("Without a patient ID and a birth date, its result cannot be matched to a patient in an EHR.")
