"""A report version's payload for a FHIR destination, and its delivery."""

import json
from dataclasses import asdict
from pathlib import Path

from dicom_node.delivery.fhir import patients
from dicom_node.delivery.fhir.copies import WITHDRAWN, Receipts
from dicom_node.delivery.fhir.observation import send_observation
from dicom_node.delivery.fhir.server import opened
from dicom_node.delivery.fhir.transaction import send_bundle
from dicom_node.delivery.progress import Fate, OnProgress, Progress
from dicom_node.errors import RefusedError
from dicom_node.settings.destinations import FhirDestination, ObservationDestination
from reports.codes import Concept
from reports.ehr import fhir, lone_observation
from reports.report import Report


def payload(report: Report, pdf: bytes, peer: FhirDestination) -> bytes:
    """Return the JSON that `send` takes: the Bundle or Observation, and the details to match its patient by."""
    patient = report.source.patient
    code = peer.score_code
    site_code = Concept(code.code, code.system, code.display) if code else None
    names = fhir.FhirNames(peer.patient_systems.get(patient.issuer), peer.accession_system, site_code)
    if not isinstance(peer, ObservationDestination):
        body = fhir.build_bundle(report, names, pdf)
    elif peer.vendor == "oracle-health":
        body = lone_observation.build_for_oracle_health(report, names)
    else:
        body = lone_observation.build(report, names)
    families = [form.partition("^")[0] for form in patient.name.split("=")]
    wanted = patients.Wanted(patient.id, patient.issuer, str(patient.birth_date or ""), families)
    return json.dumps({"patient": asdict(wanted), "body": body}).encode()


def send(peer: FhirDestination, path: Path, receipts: Receipts, on_progress: OnProgress) -> None:
    """Bring the server's copy of a result up to the version in a file from `payload`, and read it back.

    A withdrawal needs no matching patient: it retracts what the node wrote, and creates no result. The file is
    never reported as declined, as a server may refuse one request after it took another.

    Raises:
        RefusedError: The patient does not match exactly once, or the server rejected or ignored the resources.
        DeliveryError: The server cannot be reached, or asked for a later try.
    """
    content = json.loads(path.read_bytes())
    body = content["body"]
    wanted = patients.Wanted(**content["patient"])
    resources = [entry["resource"] for entry in body.get("entry", [])] or [body]
    is_withdrawal = any(each.get("status") == WITHDRAWN for each in resources)
    with opened(peer) as server:
        patient = None if is_withdrawal else patients.match(server, peer, wanted)
        for resource in resources:
            if patient and "subject" in resource:
                resource["subject"]["reference"] = patient
        on_progress(Progress(path, Fate.OFFERED))
        if "entry" in body:
            send_bundle(server, receipts, body["entry"], patient)
        elif isinstance(peer, ObservationDestination):
            send_observation(server, receipts, peer, body, wanted, patient)
        else:
            raise RefusedError('This version was issued for kind = "fhir-observation".')
