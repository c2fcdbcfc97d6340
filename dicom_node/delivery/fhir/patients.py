"""Find a recording's patient on a FHIR server, also after records were merged there."""

from dataclasses import dataclass

from dicom_node.delivery.fhir.server import Server, reference_to, token
from dicom_node.errors import RefusedError
from dicom_node.settings.destinations import FhirDestination
from reports.result import Json

MAX_MERGES = 10


@dataclass(frozen=True)
class Wanted:
    """The details to match a patient by. Payloads store them under these names.

    Attributes:
        born: The birth date as YYYY-MM-DD, or "".
        families: The family name in each of the name's scripts.
    """

    id: str
    issuer: str
    born: str
    families: list[str]


def match(server: Server, peer: FhirDestination, wanted: Wanted) -> str:
    """Return "Patient/id" for the one active patient with this ID and birth date, or raise `RefusedError`.

    A merged record stands for the one that replaced it. With no identifier systems configured, the family name must
    agree too.
    """
    system = peer.patient_systems.get(wanted.issuer)
    if not (wanted.id and wanted.born):
        raise RefusedError("The recording has no patient ID or no birth date, so its patient cannot be matched.")
    if peer.patient_systems and not system:
        raise RefusedError(f'The issuer "{wanted.issuer}" is not in this destination\'s patient_systems.')
    found = server.search("Patient", {"identifier": token(system, wanted.id)})
    # A server may ignore a search parameter, or match more loosely than was asked.
    carriers = [each for each in found if _carries(each, system, wanted.id)]
    if found and not carriers:
        raise RefusedError("The server's patient does not carry this ID.")
    survivors = [merges_of(server, each)[-1] for each in carriers]
    if any(map(_replacement_of, survivors)):
        raise RefusedError("The server's patient with this ID was merged into one that cannot be found.")
    active = {reference_to(each): each for each in survivors if each.get("active", True)}
    if survivors and not active:
        raise RefusedError("The server's patient with this ID is inactive.")
    if len(active) != 1:
        raise RefusedError(f"{len(active)} patients on the server have this ID, and exactly one must.")
    reference, patient = active.popitem()
    if patient.get("birthDate") != wanted.born:
        raise RefusedError("The server's patient with this ID has another birth date.")
    families = {name.get("family", "").casefold() for name in patient.get("name", [])} - {""}
    if not system and not families.intersection(map(str.casefold, wanted.families)):
        raise RefusedError("The server's patient has another family name. Set patient_systems to match by ID alone.")
    return reference


def records_with_id(server: Server, peer: FhirDestination, wanted: Wanted) -> list[str]:
    """Return "Patient/id" for every record that has this ID, whatever its details, or that replaced such a one."""
    system = peer.patient_systems.get(wanted.issuer)
    found = server.search("Patient", {"identifier": token(system, wanted.id)}) if wanted.id else []
    records = [record for each in found if _carries(each, system, wanted.id) for record in merges_of(server, each)]
    return list(dict.fromkeys(map(reference_to, records)))


def is_same_patient(server: Server, subject: Json, patient: str) -> bool:
    """Return whether the Reference `subject` leads to "Patient/id", directly or through merges."""
    reference = server.patient_in(subject)
    if reference in (None, patient):
        return reference == patient
    record = server.read(reference)
    return record is not None and reference_to(merges_of(server, record)[-1]) == patient


def merges_of(server: Server, patient: Json) -> list[Json]:
    """Return a patient's record, then each that replaced the one before, as far as the server has them."""
    records = [patient]
    while len(records) <= MAX_MERGES:
        reference = server.patient_in(_replacement_of(records[-1]))
        if not (record := reference and server.read(reference)):
            break
        records.append(record)
    return records


def _replacement_of(patient: Json) -> Json:
    return next((link["other"] for link in patient.get("link", []) if link.get("type") == "replaced-by"), {})


def _carries(patient: Json, system: str | None, value: str) -> bool:
    identifiers = patient.get("identifier", [])
    return any(each.get("value") == value and system in (None, each.get("system")) for each in identifiers)
