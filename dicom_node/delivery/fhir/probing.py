"""Try a FHIR destination as a delivery would, without writing anything."""

from dicom_node.delivery.fhir.copies import REVISED
from dicom_node.delivery.fhir.observation import search_within
from dicom_node.delivery.fhir.server import Server, opened, token
from dicom_node.errors import BadRequestError, RefusedError
from dicom_node.settings.destinations import FhirDestination, ObservationDestination
from reports.ehr import fhir
from reports.result import Json

NOBODY = "00000000-0000-0000-0000-000000000000"


def probe(peer: FhirDestination) -> None:
    """Check the server's CapabilityStatement, and make each kind of search that a delivery makes.

    Raises:
        DeliveryError: The server cannot be reached, is not of FHIR R4, or does not allow what a delivery does.
    """
    with opened(peer) as server:
        statement = server.capabilities()
        if not (version := str(statement.get("fhirVersion"))).startswith("4."):
            raise RefusedError(f"The server speaks FHIR {version}, not R4.")
        if lacking := _lacking(statement, peer):
            raise RefusedError(f"The server does not offer {', '.join(lacking)}. See the other kinds of destination.")
        for system in set(peer.patient_systems.values()) or {""}:
            server.search("Patient", {"identifier": token(system, NOBODY)})
        if isinstance(peer, ObservationDestination):
            _search_observations(server, peer)
        else:
            for kind in fhir.RESOURCES:
                server.search(kind, {"_tag" if kind == "Provenance" else "identifier": token(fhir.URI, NOBODY)})


def _lacking(statement: Json, peer: FhirDestination) -> list[str]:
    """Return the interactions that a delivery needs and the statement leaves out, if it lists any."""
    rest = next((each for each in statement.get("rest", []) if each.get("mode") == "server"), None)
    if rest is None:
        return []
    offered = {each["code"] for each in rest.get("interaction", [])}
    for resource in rest.get("resource", []):
        offered |= {f"{resource['type']} {each['code']}" for each in resource.get("interaction", [])}
    is_lone = isinstance(peer, ObservationDestination)
    needed = ["Patient search-type", *([] if is_lone else ["transaction"])]
    for kind in ("Observation",) if is_lone else fhir.RESOURCES:
        needed += [f"{kind} search-type", f"{kind} create"]
        needed += [f"{kind} read", f"{kind} update"] if kind in REVISED else []
    return [each for each in needed if each not in offered]


def _search_observations(server: Server, peer: ObservationDestination) -> None:
    try:
        search_within(server, peer, peer.test_patient or NOBODY)
    except BadRequestError as error:
        advice = "" if peer.test_patient else " If it refuses an unknown patient, set test_patient."
        raise RefusedError(f"A search for Observations failed.{advice} {error}") from error
