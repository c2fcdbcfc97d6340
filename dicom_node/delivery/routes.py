"""Choose the files and the sender for each kind of destination."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydicom import uid

from dicom_node.delivery import dimse, fhir, mllp, stow
from dicom_node.delivery.progress import UNSURE, OnProgress
from dicom_node.recordings.header import read_header
from dicom_node.settings.destinations import Destination, DicomDestination, FhirDestination, StowDestination
from reports.dicom.structured import build_rejection_note
from reports.outputs import PDF_FILE, Outputs
from reports.report import Report, Status

OUTPUT_CLASSES = {
    "key_frames": uid.VLEndoscopicImageStorage,
    "segmentation": uid.SegmentationStorage,
    "findings_report": uid.ComprehensiveSRStorage,
    "outlined_key_frames": uid.VLEndoscopicImageStorage,
    "summary_image": uid.SecondaryCaptureImageStorage,
    "score_report": uid.ComprehensiveSRStorage,
    "pdf": uid.EncapsulatedPDFStorage,
    "video_segmentation": uid.SegmentationStorage,
}


@dataclass(frozen=True)
class Earlier:
    """The last delivery of an earlier version to a destination.

    Attributes:
        folder: That version's.
        unsent: Its files that are not known to have arrived.
        unanswered: Those among them that may have.
        knows_signed: Whether the destination may have had any signed version of the result.
    """

    folder: Path
    unsent: list[str]
    unanswered: list[str]
    knows_signed: bool


def prepare(
    name: str, peer: Destination, report: Report, folder: Path, objects: list[str], earlier: Earlier | None
) -> list[str]:
    """Write the files that only this destination gets, under `to/` in the report version's folder.

    Args:
        name: The destination's name in the settings.
        objects: The names of the version's DICOM files.

    Returns:
        All the files to send it, in order and relative to `folder`.
    """
    (folder / "to").mkdir(exist_ok=True)
    if isinstance(peer, DicomDestination | StowDestination):
        return [*objects, *(_rejection_notes(name, report, folder, earlier) if earlier and peer.retire_earlier else [])]
    pdf = (folder / PDF_FILE).read_bytes()
    if isinstance(peer, FhirDestination):
        file = f"to/{name}.json"
        content = fhir.payload(report, pdf, peer)
    else:
        file = f"to/{name}.hl7"
        if report.version.status is Status.AMENDED and not (earlier and earlier.knows_signed):
            # HL7's "corrected" is only for a result that the receiver had as final.
            report = replace(report, version=replace(report.version, status=Status.FINAL))
        content = mllp.payload(report, pdf, peer, earlier.folder / file if earlier else None)
    (folder / file).write_bytes(content)
    return [file]


def _rejection_notes(name: str, report: Report, folder: Path, earlier: Earlier) -> list[str]:
    """Write the notes that retire the earlier delivery's objects, and return them after its own unsent notes.

    An archive refuses a whole note that names an object which it lacks, so one that may have arrived has its own.
    """
    objects = sorted(earlier.folder.glob("*.dcm"))
    notes = {f"to/{UNSURE}/{name}.{path.name}": [path] for path in objects if path.name in earlier.unanswered}
    if taken := [path for path in objects if path.name not in earlier.unsent]:
        notes[f"to/{name}.dcm"] = taken
    for file, paths in notes.items():
        (folder / file).parent.mkdir(exist_ok=True)
        note = build_rejection_note(report, [read_header(path)[0] for path in paths])
        note.save_as(folder / file, enforce_file_format=True)
    unsent_notes = [file for file in earlier.unsent if "/" in file and file.endswith(".dcm")]
    return [*(posixpath.normpath(f"../{earlier.folder.name}/{file}") for file in unsent_notes), *notes]


def send(
    ae_title: str, peer: Destination, paths: Sequence[Path], on_progress: OnProgress, receipts: fhir.Receipts
) -> None:
    """Send the files that `prepare` named, and raise `DeliveryError` unless all arrive.

    `receipts` are those of the study's earlier deliveries.
    """
    if not paths:  # The node stopped between the last file and the record of its success.
        return
    if isinstance(peer, DicomDestination):
        dimse.store_files(ae_title, peer, paths, on_progress)
    elif isinstance(peer, StowDestination):
        stow.store_files(peer, paths, on_progress)
    elif isinstance(peer, FhirDestination):
        fhir.send(peer, paths[0], receipts, on_progress)
    else:
        mllp.send(peer, paths[0], on_progress)


def probe(ae_title: str, peer: Destination, outputs: Outputs) -> None:
    """Contact a destination without any patient data, and raise a `LewisError` if that fails."""
    if isinstance(peer, DicomDestination):
        classes = {sop_class for output, sop_class in OUTPUT_CLASSES.items() if getattr(outputs, output)}
        notes = {uid.KeyObjectSelectionDocumentStorage} if peer.retire_earlier else set()
        dimse.probe(ae_title, peer, classes | notes)
    elif isinstance(peer, StowDestination):
        stow.probe(peer)
    elif isinstance(peer, FhirDestination):
        fhir.probe(peer)
    else:
        mllp.probe(peer)
