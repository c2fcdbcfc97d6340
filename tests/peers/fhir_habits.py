"""Habits of real FHIR servers. Each wraps the `answer` of an `HttpPeer` that forwards to Medplum."""

import gzip
import json
from urllib.parse import parse_qs, urlsplit

from tests.peers.scripted import forwarding_to

EMPTY = {"resourceType": "Bundle", "type": "searchset"}
ORACLE_FIELDS = {
    *("resourceType", "id", "status", "category", "code", "subject", "encounter", "effectiveDateTime", "issued"),
    *("performer", "valueQuantity", "valueCodeableConcept", "valueString", "interpretation", "note", "referenceRange"),
}


def reply(resource, status=200):
    return status, {}, json.dumps(resource).encode()


def refusal(text, status=400):
    return reply({"resourceType": "OperationOutcome", "issue": [{"severity": "error", "diagnostics": text}]}, status)


def query_of(path):
    return {name: values[0] for name, values in parse_qs(urlsplit(path).query).items()}


def paging(forward):
    """Every search starts with an empty page, as Azure's may."""

    def answer(method, path, headers, body):
        if "?" in path and not path.endswith("&ct=2"):
            return reply(EMPTY | {"link": [{"relation": "next", "url": f"http://{headers['Host']}{path}&ct=2"}]})
        return forward(method, path.removesuffix("&ct=2"), headers, body)

    return answer


def unindexed(forward):
    """Searches do not yet find anything but patients."""
    return lambda method, path, *rest: (
        reply(EMPTY) if "?" in path and not path.startswith("/Patient") else forward(method, path, *rest)
    )


def compressing(forward):
    def answer(*request):
        status, headers, body = forward(*request)
        return status, headers | {"Content-Encoding": "gzip"}, gzip.compress(body)

    return answer


def ignoring_writes(forward):
    def answer(method, path, headers, body):
        if method == "GET":
            return forward(method, path, headers, body)
        return reply({"entry": [{"response": {"status": "200"}} for _ in json.loads(body).get("entry", [])]})

    return answer


def forbidding(start):
    return lambda forward: (
        lambda method, path, *rest: refusal("No scope", 403) if path.startswith(start) else forward(method, path, *rest)
    )


def keeping_labels(medplum, can_delete=True):
    """An update keeps the resource's security labels, as R4 recommends. Only `$meta-delete` removes one."""
    forward = forwarding_to(medplum)

    def answer(method, path, headers, body):
        if path.endswith("/$meta-delete"):
            if not can_delete:
                return refusal("Unknown operation")
            url = path.removesuffix("/$meta-delete")
            resource = medplum.http.get(url).json()
            unwanted = json.loads(body)["parameter"][0]["valueMeta"]["security"]
            labels = [each for each in resource.pop("meta")["security"] if each not in unwanted]
            medplum.http.put(url, json=resource | ({"meta": {"security": labels}} if labels else {})).raise_for_status()
            return reply({"resourceType": "Parameters"})
        if method == "GET":
            return forward(method, path, headers, body)
        content = json.loads(body)
        for resource in [entry["resource"] for entry in content.get("entry", [])] or [content]:
            if "id" in resource:
                stored = medplum.http.get(f"/{resource['resourceType']}/{resource['id']}").json()
                if labels := stored["meta"].get("security"):
                    resource["meta"] = {"security": labels}
        return forward(method, path, headers, json.dumps(content).encode())

    return answer


def like_epic(forward):
    """Epic's published rule for searches: a known patient, and a code or a category. Writes are not modelled."""

    def answer(method, path, headers, body):
        query = query_of(path)
        if method == "GET" and path.startswith("/Observation?"):
            if "patient" not in query or not query.keys() & {"code", "category"}:
                return refusal("Required search parameter missing from request")
            if forward("GET", f"/Patient/{query['patient']}", {}, b"")[0] != 200:
                return refusal("Required search parameter has an invalid value")
        return forward(method, path, headers, body)

    return answer


def like_oracle_health(forward):
    """Oracle Health Millennium's published rules for Observation. It drops other fields, and answers without a body."""
    interactions = [{"code": code} for code in ("read", "search-type", "create", "update")]
    resources = [{"type": kind, "interaction": interactions} for kind in ("Patient", "Observation")]

    def answer(method, path, headers, body):
        query = query_of(path)
        if path == "/metadata":
            return reply({"fhirVersion": "4.0.1", "rest": [{"mode": "server", "resource": resources}]})
        if not path.startswith(("/Patient", "/Observation")):
            return refusal("Not found", 404)
        if path.startswith("/Observation?") and not {"patient"} <= query.keys() <= {"patient", "code", "category"}:
            return refusal("patient or subject is required")
        if method == "GET":
            return forward(method, path, headers, body)
        kept = {name: value for name, value in json.loads(body).items() if name in ORACLE_FIELDS}
        if broken := [rule for rule, holds in _oracle_rules(method, headers, kept).items() if not holds]:
            return refusal(", ".join(broken), 422)
        status, answered, _ = forward(method, path, headers, json.dumps(kept).encode())
        return status, answered, b""

    return answer


def _oracle_rules(method, headers, observation):
    systems = [each["system"] for each in observation["code"]["coding"]]
    flags = [each["system"] for concept in observation.get("interpretation", []) for each in concept["coding"]]
    return {
        "status": method == "PUT" or observation["status"] in ("final", "amended", "corrected"),
        "If-Match": method == "POST" or "If-Match" in headers,
        "category": [each["coding"][0]["code"] for each in observation["category"]] == ["laboratory"],
        "code": all(each.endswith(("/codeSet/72", "loinc.org", "snomed.info/sct")) for each in systems),
        "subject": observation["subject"]["reference"].startswith("Patient/"),
        "effective": "effectiveDateTime" in observation,
        "value": any(name.startswith("value") for name in observation),
        "performer": all("Practitioner/" in each.get("reference", "") for each in observation.get("performer", [])),
        "interpretation": all(each.endswith("v3-ObservationInterpretation") for each in flags),
    }
