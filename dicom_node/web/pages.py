"""The pages, rendered on the server."""

from datetime import datetime

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from dicom_node.store.choices import dilemma_of
from dicom_node.store.pulls import patient_of_pull
from dicom_node.store.states import PullState
from dicom_node.store.studies import refused_files
from dicom_node.store.sweeps import failed_sweeps
from dicom_node.store.users import ADMINISTRATOR
from dicom_node.store.worklist import View, failed_pulls, next_to_review, open_pulls
from dicom_node.web import desk_api
from dicom_node.web.access import note_view, store
from dicom_node.web.study import load_study
from lewis_model.scoring import table
from reports import wording

blueprint = Blueprint("pages", __name__)
blueprint.add_app_template_global(wording, "wording")  # type: ignore[arg-type]
blueprint.add_app_template_global(table, "table")  # type: ignore[arg-type]
blueprint.add_app_template_global(patient_of_pull)


@blueprint.app_template_global()
def may_administer() -> bool:
    """Return whether the user is an administrator."""
    return ADMINISTRATOR in current_user.row.roles


@blueprint.app_template_filter()
def local_time(moment: str | float, *, seconds: bool = False) -> str:
    """Format an ISO time, or seconds since the epoch, in the site's zone."""
    since_epoch = datetime.fromisoformat(moment).timestamp() if isinstance(moment, str) else moment
    return datetime.fromtimestamp(since_epoch, store().settings.zone).strftime(f"%Y-%m-%d %H:%M{':%S' * seconds}")


@blueprint.get("/")
def worklist() -> str:
    """Show the worklist, the studies that are being fetched and the latest refused files."""
    listed = desk_api.worklist_page(by_urgency=True)
    view = request.args.get("view")
    pulls = []
    with store().read() as session:
        refused = refused_files(session, 10)
        unswept = failed_sweeps(session, store().settings)
        if not request.args.get("q"):
            listed["counts"][View.FAILED] += len(failed_pulls(session))
            pulls = open_pulls(session, 50)
    shown = [each for each in pulls if not view or (view == View.FAILED and each.state == PullState.FAILED)]
    return render_template(
        "worklist.html", **listed, refused=refused, pulls=shown, unswept=unswept, shadow=store().settings.shadow
    )


@blueprint.get("/next")
def next_study() -> ResponseReturnValue:
    """Go to the most urgent study that awaits review, other than `after`, or else to the empty list of those."""
    with store().read() as session:
        found = next_to_review(session, request.args.get("after", "").replace("\0", ""))
    return redirect(url_for(".study", study=found) if found else url_for(".worklist", view=View.AWAITING_REVIEW))


@blueprint.get("/studies/<study>")
def study(study: str) -> str:
    """Show a study's review page."""
    found = load_study(store(), study)
    note_view("study", study)
    return render_template(
        "study.html",
        study=found,
        summary=found.summary,
        result=found.assessment,
        dilemma=dilemma_of(store(), study),
        has_sources=bool(store().settings.sources),
    )
