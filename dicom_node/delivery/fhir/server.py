"""FHIR's RESTful interactions: read, search over all pages, create, update and transaction."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlencode

import httpx

from dicom_node.delivery.http import checked, connected, failure, outcome_text
from dicom_node.errors import DeliveryError, RefusedError
from dicom_node.settings.destinations import FhirDestination
from reports.result import Json

HEADERS = {"Accept": "application/fhir+json", "Content-Type": "application/fhir+json", "Cache-Control": "no-cache"}
ID = r"(?!\.+(?:/|$))[A-Za-z0-9.-]+"
MAX_PAGES = 200


class Written(NamedTuple):
    """A server's answer to a create or an update.

    Attributes:
        is_new: It answered 201. After a conditional create, any other success means that it stored nothing.
        reference: The resource as "Kind/id", if the server named it.
    """

    is_new: bool
    reference: str | None


class Server:
    """A FHIR server. Each method raises `DeliveryError`, or `RefusedError` where a retry is unlikely to help."""

    def __init__(self, client: httpx.Client) -> None:
        self.client = client
        self.base = client.base_url

    def capabilities(self) -> Json:
        """Return its CapabilityStatement."""
        return _json(self.client.get("metadata"))

    def read(self, reference: str) -> Json | None:
        """Return the resource "Kind/id", or None if the server has none or deleted it."""
        response = self.client.get(reference)
        if response.status_code in (404, 410):
            return None
        resource = _json(response)
        if f"{resource.get('resourceType')}/{resource.get('id')}" != reference:
            raise RefusedError(f"The server answered with another resource than {reference}.")
        return resource

    def search(self, kind: str, parameters: Mapping[str, str]) -> list[Json]:
        """Return the resources of this kind from every page of a search. A page may be empty and not the last."""
        found: dict[str, Json] = {}
        response = self.client.get(kind, params=parameters)
        for _ in range(MAX_PAGES):
            page = _json(response)
            found |= {reference_to(each): each for each in _resources_in(page) if each.get("resourceType") == kind}
            link = next((each.get("url") for each in page.get("link", []) if each.get("relation") == "next"), None)
            if not link:
                return list(found.values())
            url = response.url.join(link)
            if (url.scheme, url.netloc, url.userinfo) != (self.base.scheme, self.base.netloc, b""):
                raise RefusedError(f"The search's next page is at {url.scheme}://{url.netloc.decode()}, not at `url`.")
            response = self.client.get(url)
        raise RefusedError(f"A search for {kind} has more than {MAX_PAGES} pages.")

    def create(self, resource: Json, unless: Mapping[str, str] | None) -> Written:
        """Create a resource, unless the search with the parameters `unless` finds one."""
        kind = resource["resourceType"]
        headers = {"If-None-Exist": urlencode(unless)} if unless else {}
        response = checked(self.client.post(kind, json=resource, headers=headers))
        return _written(kind, response.status_code, response.headers.get("Location", ""))

    def update(self, resource: Json, copy: Json) -> None:
        """Replace the server's `copy`, unless that has changed since it was read."""
        checked(self.client.put(reference_to(copy), json=resource, headers={"If-Match": etag_of(copy)}))

    def transact(self, entries: list[Json]) -> list[Written]:
        """Post a transaction, and return the answer to each entry."""
        bundle = {"resourceType": "Bundle", "type": "transaction", "entry": entries}
        answers = [entry.get("response", {}) for entry in _json(self.client.post("", json=bundle)).get("entry", [])]
        if len(answers) != len(entries):
            raise RefusedError("The server's answer to the transaction does not account for every resource.")
        written = []
        for entry, answer in zip(entries, answers, strict=True):
            if (status := int(answer.get("status", "500")[:3])) >= 300:
                raise failure(status, outcome_text(answer.get("outcome", {})))
            written.append(_written(entry["resource"]["resourceType"], status, answer.get("location", "")))
        return written

    def remove_label(self, resource: Json, label: Json) -> None:
        """Remove a security label with `$meta-delete`, as a server may keep a resource's labels across updates."""
        parameter = {"name": "meta", "valueMeta": {"security": [label]}}
        body = {"resourceType": "Parameters", "parameter": [parameter]}
        checked(self.client.post(f"{reference_to(resource)}/$meta-delete", json=body))

    def patient_in(self, reference: Json) -> str | None:
        """Return "Patient/id" for a Reference to a patient on this server, relative or absolute; else None."""
        url = reference.get("reference", "").removeprefix(str(self.base))
        match = re.fullmatch(rf"(Patient/{ID})(/_history/{ID})?", url)
        return match[1] if match else None


@contextmanager
def opened(peer: FhirDestination) -> Iterator[Server]:
    """Yield a destination's server, with the errors of `connected`."""
    with connected(peer) as client:
        client.headers.update(HEADERS)
        yield Server(client)


def reference_to(resource: Json) -> str:
    """Return "Kind/id" for a resource from the server, or raise `RefusedError` if its id is not valid."""
    if not re.fullmatch(ID, str(resource.get("id", ""))):
        raise RefusedError(f"The server gave a {resource['resourceType']} without a valid id.")
    return f"{resource['resourceType']}/{resource['id']}"


def etag_of(resource: Json) -> str:
    """Return the value of `If-Match` for a resource from the server, or raise `RefusedError` if it has no version."""
    if not (version := resource.get("meta", {}).get("versionId")):
        raise RefusedError("The server keeps no versions, so a result on it cannot be revised safely.")
    return f'W/"{version}"'


def token(system: str | None, value: str) -> str:
    """Return the value of a token search parameter, escaped."""
    return "|".join(re.sub(r"([\\,|$])", r"\\\1", part) for part in (system, value) if part)


def _resources_in(page: Json) -> list[Json]:
    """Return a search page's resources. A page that reports a failure must not pass for an empty one."""
    if page.get("resourceType") != "Bundle":
        raise RefusedError("The server's answer to a search is not a Bundle.")
    resources = [entry.get("resource", {}) for entry in page.get("entry", [])]
    for outcome in resources:
        if any(issue.get("severity") in ("error", "fatal") for issue in outcome.get("issue", [])):
            raise DeliveryError(f"The server could not finish a search. {outcome_text(outcome).strip()}")
    return resources


def _written(kind: str, status: int, location: str) -> Written:
    match = re.search(rf"(?:^|/)({kind}/{ID})(?:/_history/[^/]+)?$", location)
    return Written(status == 201, match[1] if match else None)


def _json(response: httpx.Response) -> Json:
    try:
        return dict(checked(response).json())
    except (ValueError, TypeError) as error:
        raise RefusedError("The server's answer is not FHIR JSON.") from error
