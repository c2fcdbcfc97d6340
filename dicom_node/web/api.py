"""The JSON API that the page uses. docs/api.md describes it."""

from flask import Blueprint, Response, abort, request
from pydantic import BaseModel, Field

from dicom_node.results import FHIR, PDF, RESULT
from dicom_node.store import studies, versions
from dicom_node.store.inferences import stored_inference
from dicom_node.store.listing import Json, summary_of
from dicom_node.store.tables import RecordingRow
from dicom_node.store.users import ADMINISTRATOR, READER
from dicom_node.web.access import actor, note_view, store
from dicom_node.web.corrections import CORRECTION, Change
from dicom_node.web.frames import frame_server
from dicom_node.web.study import load_study
from lewis_model.storage import REVIEW
from reports.result import describe

blueprint = Blueprint("api", __name__, url_prefix="/api/studies")
PAGE_SIZE = 100
THUMBNAIL_SIDE = 160
FILES = {PDF: "application/pdf", RESULT: "application/json", FHIR: "application/fhir+json"}


class Statement(Change):
    note: str = Field("", max_length=600)


class Resolution(BaseModel, extra="forbid"):
    choice: studies.Choice


@blueprint.get("")
def worklist() -> Json:
    note_view("worklist")
    page = min(max(1, request.args.get("page", 1, int)), 10**6)
    with store().read() as session:
        rows = studies.search(session, request.args.get("q", ""), PAGE_SIZE + 1, (page - 1) * PAGE_SIZE)
        return {"studies": [summary_of(row) for row in rows[:PAGE_SIZE]], "page": page, "more": len(rows) > PAGE_SIZE}


@blueprint.get("/<study>")
def show(study: str) -> Json:
    found = load_study(store(), study)
    note_view("study", study)
    return {
        **found.summary,
        "draft_version": found.draft_version,
        "review": REVIEW.dump_python(found.review, mode="json"),
        "draft": describe(found.assessment, detections=True) if found.assessment else None,
        "editions": found.versions,
        "history": found.history,
    }


@blueprint.get("/<study>/frames/<int:number>")
def frame(study: str, number: int) -> Response:
    with store().read() as session:
        row = session.get(RecordingRow, study)
    stored = (
        stored_inference(store().folder, row.id, row.read_revision)
        if row and row.read_revision and not row.purged
        else None
    )
    if stored is None or not 1 <= number <= stored.inference.frames_read:
        abort(404, "There is no such frame.")
    note_view("frames", study)
    return Response(
        frame_server(stored).jpeg(number, THUMBNAIL_SIDE if "small" in request.args else None), mimetype="image/jpeg"
    )


@blueprint.get("/<study>/versions/<int:version>/<name>")
def file(study: str, version: int, name: str) -> Response:
    built = [version["version"] for version in load_study(store(), study).versions if version["built"]]
    if name not in FILES or version not in built:
        abort(404, "There is no such file.")
    note_view(f"version {version}", study)
    return Response((store().folder.version(study, version) / name).read_bytes(), mimetype=FILES[name])


@blueprint.post("/<study>/corrections")
def correct(study: str) -> Json:
    reader = actor(READER)
    change = CORRECTION.validate_json(request.data)
    versions.correct(
        store(), study, change.draft_version, reader, change.model_dump_json(exclude={"draft_version"}), change
    )
    return show(study)


@blueprint.post("/<study>/undo")
def undo(study: str) -> Json:
    versions.undo(store(), study, Change.model_validate_json(request.data).draft_version, actor(READER))
    return show(study)


@blueprint.post("/<study>/<any(sign, withdraw):verb>")
def state(study: str, verb: str) -> Json:
    reader = actor(READER)
    statement = Statement.model_validate_json(request.data)
    note = "".join(character if character.isprintable() else " " for character in statement.note)
    (versions.sign if verb == "sign" else versions.withdraw)(
        store(), study, statement.draft_version, reader, note.strip()
    )
    return show(study)


@blueprint.post("/<study>/retry")
def retry(study: str) -> Json:
    studies.retry(store(), study, actor())
    return show(study)


@blueprint.post("/<study>/rescore")
def rescore(study: str) -> Json:
    studies.rescore(store(), study, actor(ADMINISTRATOR))
    return show(study)


@blueprint.post("/<study>/resolve")
def resolve(study: str) -> Json:
    studies.resolve(store(), study, Resolution.model_validate_json(request.data).choice, actor(ADMINISTRATOR))
    return show(study)
