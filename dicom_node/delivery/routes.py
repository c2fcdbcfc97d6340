"""Choose the files and the sender for each kind of destination."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pydicom import uid

from dicom_node.delivery import dimse, fhir, mllp, stow
from dicom_node.recordings.header import read_header
from dicom_node.settings.destinations import Destination, DicomDestination, FhirDestination, StowDestination
from reports.dicom.structured import build_rejection_note
from reports.outputs import PDF_FILE, Outputs
from reports.report import Report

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


def prepare(
    name: str, peer: Destination, report: Report, folder: Path, objects: list[str], last_given: Path | None
) -> list[str]:
    """Write the files that only this destination gets, under `to/` in the report version's folder.

    Args:
        name: The destination's name in the settings.
        objects: The names of the version's DICOM files.
        last_given: The folder of the version that the destination was last given, if any.

    Returns:
        All the files to send it, in order and relative to `folder`.
    """
    (folder / "to").mkdir(exist_ok=True)
    if isinstance(peer, DicomDestination | StowDestination):
        earlier = sorted(last_given.glob("*.dcm")) if last_given and peer.retire_earlier else []
        if not earlier:
            return objects
        retired = [read_header(path)[0] for path in earlier]
        build_rejection_note(report, retired).save_as(folder / f"to/{name}.dcm", enforce_file_format=True)
        return [*objects, f"to/{name}.dcm"]
    pdf = (folder / PDF_FILE).read_bytes()
    if isinstance(peer, FhirDestination):
        file = f"to/{name}.json"
        content = fhir.payload(report, pdf, peer)
    else:
        file = f"to/{name}.hl7"
        content = mllp.payload(report, pdf, peer, last_given / file if last_given else None)
    (folder / file).write_bytes(content)
    return [file]


def send(
    ae_title: str, peer: Destination, paths: Sequence[Path], on_sent: Callable[[Path], None], receipts: fhir.Receipts
) -> None:
    """Send the files that `prepare` named, and raise `DeliveryError` unless all arrive.

    `on_sent` is called with each DICOM file that arrived, so that a retry can leave it out. `receipts` are those of
    the study's earlier deliveries.
    """
    if isinstance(peer, DicomDestination):
        dimse.store_files(ae_title, peer, paths, on_sent)
    elif isinstance(peer, StowDestination):
        stow.store_files(peer, paths, on_sent)
    elif isinstance(peer, FhirDestination):
        fhir.send(peer, paths[0], receipts)
    else:
        mllp.send(peer, paths[0])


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
