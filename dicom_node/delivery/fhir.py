"""Send results to a FHIR server. A result goes only to the one matching patient, and never replaces a later one."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode

import httpx

from dicom_node.delivery.http import checked, connected, failure, outcome_text
from dicom_node.errors import RefusedError
from dicom_node.settings.destinations import FhirDestination, ObservationDestination
from reports.codes import Concept
from reports.ehr import fhir
from reports.report import Report
from reports.result import Json

HEADERS = {"Accept": "application/fhir+json", "Content-Type": "application/fhir+json", "Cache-Control": "no-cache"}
REVISED = ("Observation", "DiagnosticReport")


def payload(report: Report, pdf: bytes, peer: FhirDestination) -> bytes:
    """Return the JSON that `send` takes: the Bundle or Observation, and the details to match its patient by."""
    patient = report.source.patient
    code = peer.score_code
    site_code = Concept(code.code, code.system, code.display) if code else None
    names = fhir.FhirNames(peer.patient_systems.get(patient.issuer), peer.accession_system, site_code)
    if isinstance(peer, ObservationDestination):
        body = {name: value for name, value in fhir.build_observation(report, names).items() if name != "component"}
    else:
        body = fhir.build_bundle(report, names, pdf)
    families = [form.partition("^")[0] for form in patient.name.split("=")]
    wanted = {"id": patient.id, "issuer": patient.issuer, "born": str(patient.birth_date or ""), "families": families}
    return json.dumps({"patient": wanted, "body": body}).encode()


def probe(peer: FhirDestination) -> None:
    """Read the server's CapabilityStatement, and raise `DeliveryError` unless it is of FHIR R4."""
    with connected(peer) as client:
        version = str(_json(client.get("metadata", headers=HEADERS)).get("fhirVersion"))
    if not version.startswith("4."):
        raise RefusedError(f"The server speaks FHIR {version}, not R4.")


def send(peer: FhirDestination, path: Path) -> None:
    """Find the patient on the server, then create or revise the resources in a file from `payload`.

    Raises:
        RefusedError: The patient does not match exactly once, or the server rejected the resources.
        DeliveryError: The server cannot be reached, or asked for a later try.
    """
    content = json.loads(path.read_bytes())
    body = content["body"]
    with connected(peer) as client:
        client.headers.update(HEADERS)
        subject = _match(client, peer, content["patient"])
        for resource in [entry["resource"] for entry in body.get("entry", [])] or [body]:
            if "subject" in resource:
                resource["subject"]["reference"] = subject
        if "entry" in body:
            _send_bundle(client, body, subject)
        else:
            _send_observation(client, body)


def _match(client: httpx.Client, peer: FhirDestination, wanted: Json) -> str:
    """Return a reference to the one patient with this ID and birth date.

    If no identifier systems are configured, the family name must agree too.
    """
    system = peer.patient_systems.get(wanted["issuer"])
    if not (wanted["id"] and wanted["born"]):
        raise RefusedError("The recording has no patient ID or no birth date, so its patient cannot be matched.")
    if peer.patient_systems and not system:
        raise RefusedError(f'The issuer "{wanted["issuer"]}" is not in this destination\'s patient_systems.')
    token = "|".join(re.sub(r"([\\,|$])", r"\\\1", part) for part in (system, wanted["id"]) if part)
    found = _search(client, "Patient", {"identifier": token})
    if len(found) != 1:
        raise RefusedError(f"{len(found)} patients on the server have this ID, and exactly one must.")
    patient = found[0]
    # A server may ignore a search parameter, or match more loosely than was asked.
    if not any(
        each.get("value") == wanted["id"] and system in (None, each.get("system"))
        for each in patient.get("identifier", [])
    ):
        raise RefusedError("The server's patient does not carry this ID.")
    if patient.get("birthDate") != wanted["born"]:
        raise RefusedError("The server's patient with this ID has another birth date.")
    if any(link.get("type") == "replaced-by" for link in patient.get("link", [])):
        raise RefusedError("The server's patient with this ID was merged into another.")
    families = {name.get("family", "").casefold() for name in patient.get("name", [])} - {""}
    if not system and not families.intersection(map(str.casefold, wanted["families"])):
        raise RefusedError("The server's patient has another family name. Set patient_systems to match by ID alone.")
    return f"Patient/{patient['id']}"


def _send_bundle(client: httpx.Client, bundle: Json, subject: str) -> None:
    entries = []
    links = {}
    for entry in bundle["entry"]:
        resource = entry["resource"]
        kind = resource["resourceType"]
        existing = _copy_of(client, resource)
        if existing is None:
            entries.append(entry)
            continue
        url = f"{kind}/{existing['id']}"
        links[entry["fullUrl"]] = url
        if kind == "ImagingStudy" and not existing.get("subject", {}).get("reference", subject).endswith(subject):
            raise RefusedError("The server files this imaging study under another patient.")
        if kind in REVISED and _replaces(resource, existing):
            request = {"method": "PUT", "url": url, "ifMatch": _etag(existing)}
            entries.append({"resource": {**resource, "id": existing["id"]}, "request": request})
    if not entries:
        return

    def linked(node: Json) -> Json:
        return {**node, "reference": links[node["reference"]]} if node.get("reference") in links else node

    transaction = json.loads(json.dumps({**bundle, "entry": entries}), object_hook=linked)
    answers = [entry.get("response", {}) for entry in _json(client.post("", json=transaction)).get("entry", [])]
    if len(answers) != len(entries):
        raise RefusedError("The server's answer to the transaction does not account for every resource.")
    for answer in answers:
        if (status := int(answer.get("status", "500")[:3])) >= 300:
            raise failure(status, outcome_text(answer.get("outcome", {})))


def _send_observation(client: httpx.Client, observation: Json) -> None:
    existing = _copy_of(client, observation)
    if existing is None:
        checked(
            client.post(
                "Observation", json=observation, headers={"If-None-Exist": urlencode(fhir.search_for(observation))}
            )
        )
    elif _replaces(observation, existing):
        revised = {**observation, "id": existing["id"]}
        checked(client.put(f"Observation/{existing['id']}", json=revised, headers={"If-Match": _etag(existing)}))


def _replaces(ours: Json, existing: Json) -> bool:
    if ours["status"] == "preliminary" and existing.get("status") in ("final", "amended", "corrected"):
        return False
    return fhir.version_of(ours) > fhir.version_of(existing)


def _copy_of(client: httpx.Client, resource: Json) -> Json | None:
    """Return the server's copy of one of our resources, or None if it has none."""
    search = fhir.search_for(resource)
    mark = next(iter(search.values())).rpartition("|")[2]
    found = [each for each in _search(client, resource["resourceType"], search) if f'"{mark}"' in json.dumps(each)]
    return found[0] if found else None


def _search(client: httpx.Client, kind: str, parameters: dict[str, str]) -> list[Json]:
    resources = [entry.get("resource", {}) for entry in _json(client.get(kind, params=parameters)).get("entry", [])]
    found = [resource for resource in resources if resource.get("resourceType") == kind]
    if not all(re.fullmatch(r"(?!\.+$)[A-Za-z0-9.-]+", str(resource.get("id", ""))) for resource in found):
        raise RefusedError(f"The server gave a {kind} without a valid id.")
    return found


def _etag(resource: Json) -> str:
    if not (version := resource.get("meta", {}).get("versionId")):
        raise RefusedError("The server keeps no versions, so a result on it cannot be revised safely.")
    return f'W/"{version}"'


def _json(response: httpx.Response) -> Json:
    try:
        return dict(checked(response).json())
    except (ValueError, TypeError) as error:
        raise RefusedError("The server's answer is not FHIR JSON.") from error
