"""Write a result to an EHR as a lone Observation. Such a server searches only within one patient."""

from contextlib import suppress
from functools import partial

from dicom_node.delivery.fhir import patients
from dicom_node.delivery.fhir.copies import Copies, Receipts, replaces, revision
from dicom_node.delivery.fhir.server import Server, token
from dicom_node.errors import BadRequestError
from dicom_node.settings.destinations import ObservationDestination
from reports import codes
from reports.ehr import fhir
from reports.result import Json

TOTALS = ("lewis-score", "estimate")


def send_observation(
    server: Server,
    receipts: Receipts,
    peer: ObservationDestination,
    ours: Json,
    wanted: patients.Wanted,
    patient: str | None,
) -> None:
    """Create or revise the Observation, and confirm that the server has it.

    Args:
        patient: "Patient/id". None for a withdrawal, which revises the copies that exist, whoever they are under.
    """
    copies = Copies(server, receipts, partial(_search, server, peer, wanted))
    existing = copies.of(ours)
    if patient and not existing:
        answer = server.create(ours, None if peer.vendor else fhir.search_for(ours))
        copies.record(ours, answer.reference)
        # A conditional create that meets a copy which the search missed stores nothing.
        existing = [] if answer.is_new else copies.of(ours)
    for copy in existing:
        if replaces(ours, copy):
            server.update(revision(ours, copy), copy)
    if patient or existing:
        copies.confirm(ours)


def search_within(server: Server, peer: ObservationDestination, patient: str) -> list[Json]:
    """Return the Observations of "Patient/id" that have any code under which this destination is sent a result."""
    tokens = [] if peer.vendor else [token(codes.FHIR_SYSTEM, code) for code in TOTALS]
    if peer.score_code:
        tokens.append(token(peer.score_code.system, peer.score_code.code))
    return server.search("Observation", {"patient": patient.removeprefix("Patient/"), "code": ",".join(tokens)})


def _search(server: Server, peer: ObservationDestination, wanted: patients.Wanted, ours: Json) -> list[Json]:
    records = patients.records_with_id(server, peer, wanted)
    if not (records or peer.vendor):
        # The ID is gone, and there is no receipt, as for a result of release 0.1.0. That release could write only
        # to a server which allows this search.
        with suppress(BadRequestError):
            return server.search("Observation", fhir.search_for(ours))
    return list({each["id"]: each for record in records for each in search_within(server, peer, record)}.values())
