"""What each kind of destination is sent, and by which sender."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pydicom import Dataset

from dicom_node.delivery import dimse, fhir, mllp, stow
from dicom_node.results import PDF
from dicom_node.settings.destinations import Destination, DicomDestination, FhirDestination, StowDestination
from reports.dicom.structured import build_rejection_note
from reports.report import Report


def prepare(
    name: str, peer: Destination, report: Report, folder: Path, objects: list[str], sent_before: Iterable[Dataset]
) -> list[str]:
    """Write what only this destination gets into the edition's folder, and name all that it is to be sent."""
    (folder / "to").mkdir(exist_ok=True)
    if isinstance(peer, DicomDestination | StowDestination):
        if not (peer.retire_earlier and (retired := list(sent_before))):
            return objects
        build_rejection_note(report, retired).save_as(folder / f"to/{name}.dcm", enforce_file_format=True)
        return [*objects, f"to/{name}.dcm"]
    pdf = (folder / PDF).read_bytes()
    if isinstance(peer, FhirDestination):
        file = f"to/{name}.json"
        content = fhir.payload(report, pdf, peer)
    else:
        file = f"to/{name}.hl7"
        content = mllp.payload(report, pdf, peer)
    (folder / file).write_bytes(content)
    return [file]


def send(ae_title: str, peer: Destination, paths: Sequence[Path], on_sent: Callable[[Path], None]) -> None:
    if isinstance(peer, DicomDestination):
        dimse.store_files(ae_title, peer, paths, on_sent)
    elif isinstance(peer, StowDestination):
        stow.store_files(peer, paths, on_sent)
    elif isinstance(peer, FhirDestination):
        fhir.send(peer, paths[0])
    else:
        mllp.send(peer, paths[0])


def probe(ae_title: str, peer: Destination) -> None:
    """Reach the destination without sending it anything about a patient."""
    if isinstance(peer, DicomDestination):
        dimse.echo(ae_title, peer)
    elif isinstance(peer, StowDestination):
        stow.probe(peer)
    elif isinstance(peer, FhirDestination):
        fhir.probe(peer)
    else:
        mllp.probe(peer)
