"""Find a server's copies of our resources, and tell whether they are the version that is being sent."""

import json
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Protocol

from dicom_node.delivery.fhir.server import Server, reference_to
from dicom_node.errors import DeliveryError, RefusedError
from reports.ehr import fhir
from reports.result import Json

REVISED = ("Observation", "DiagnosticReport")
SIGNED = ("final", "amended", "corrected")
WITHDRAWN = "entered-in-error"


class Receipts(Protocol):
    """Where a server put each of a result's resources. It outlives a delivery, and a dict will do."""

    def get(self, key: str, /) -> str | None:
        """Return the "Kind/id" that was recorded under this key, if any."""

    def update(self, references: Mapping[str, str], /) -> None:
        """Record these durably."""


class Copies:
    """A server's copies of our resources.

    One that the node wrote or saw before is read by its id, which no merge, corrected patient or slow search index
    can hide. Any other is looked for with `search`, which may return more than was asked for.
    """

    def __init__(self, server: Server, receipts: Receipts, search: Callable[[Json], list[Json]]) -> None:
        self.server = server
        self.receipts = receipts
        self.search = search

    def of(self, ours: Json) -> list[Json]:
        """Return the copies of one of our resources: usually one or none."""
        reference = self.receipts.get(self._key(ours))
        if reference and (copy := self.server.read(reference)):
            if _is_copy(copy, ours):
                return [copy]
            if ours["resourceType"] in REVISED:
                raise RefusedError(f"The server's {reference} has lost our identifier, so it cannot be revised safely.")
        found = [each for each in self.search(ours) if _is_copy(each, ours)]
        if len(found) == 1:
            self.record(ours, reference_to(found[0]))
        return found

    def record(self, ours: Json, reference: str | None) -> None:
        """Keep a receipt, if the server said where one of our resources is."""
        if reference and ours["resourceType"] != "Provenance":
            self.receipts.update({self._key(ours): reference})

    def confirm(self, ours: Json) -> None:
        """Read a result back, and raise `DeliveryError` unless the server has this version or a later one.

        A signed result loses the label `AIAST` here, if the server kept it. Nothing need be there of a withdrawn one.
        """
        kind = ours["resourceType"]
        copies = self.of(ours)
        if not copies and ours["status"] != WITHDRAWN:
            raise DeliveryError(f"The server took the {kind}, but does not show it.")
        for copy in copies:
            is_this_version = fhir.version_of(copy) == fhir.version_of(ours)
            if _outcome(copy) != _outcome(ours) if is_this_version else replaces(ours, copy):
                raise RefusedError(f"The server answered with success, but {reference_to(copy)} is not this version.")
            if copy["status"] in SIGNED and any(map(_is_algorithm_label, copy.get("meta", {}).get("security", []))):
                self._remove_algorithm_label(copy)

    def _remove_algorithm_label(self, copy: Json) -> None:
        try:
            self.server.remove_label(copy, fhir.ALGORITHM_LABEL)
        except RefusedError as error:
            advice = 'If it has no $meta-delete, set send = "signed".'
            raise RefusedError(f"The signed result arrived, but is still labelled AIAST. {advice} {error}") from error

    def _key(self, ours: Json) -> str:
        return f"{self.server.base} {_mark_of(ours)}"


def replaces(ours: Json, copy: Json) -> bool:
    """Return whether our version of a result is to replace the server's. A preliminary never replaces a signed one.

    A reader's version counts as later by its time too, in case a restored node uses a number again.
    """
    has_higher_number = fhir.version_of(ours) > fhir.version_of(copy)
    if ours["status"] == "preliminary":
        return has_higher_number and copy.get("status") not in SIGNED
    return has_higher_number or _is_later(ours["issued"], copy.get("issued"))


def revision(ours: Json, copy: Json) -> Json:
    """Return the resource that replaces `copy`. It keeps the labels and tags that others put on that.

    A withdrawal stays under the patient that the copy is under, and a result that replaces a signed one is amended.
    """
    theirs = copy.get("meta", {})
    labels = [each for each in theirs.get("security", []) if not _is_algorithm_label(each)]
    meta = {"security": labels + ours.get("meta", {}).get("security", []), "tag": theirs.get("tag")}
    revised = {**ours, "id": copy["id"]}
    if any(meta.values()):
        revised["meta"] = {name: codings for name, codings in meta.items() if codings}
    if ours["status"] == WITHDRAWN:
        revised["subject"] = copy.get("subject", ours["subject"])
    if ours["status"] == "final" and copy.get("status") in SIGNED:
        revised["status"] = "amended"
    return revised


def _mark_of(ours: Json) -> str:
    return next(iter(fhir.search_for(ours).values())).rpartition("|")[2]


def _is_copy(theirs: Json, ours: Json) -> bool:
    mark = _mark_of(ours)
    return f'"{mark}"' in json.dumps(theirs) or fhir.versioned_id_of(theirs).startswith(f"{mark.rpartition(':')[2]}/")


def _outcome(resource: Json) -> tuple[object, ...]:
    status = resource.get("status")
    return status in SIGNED, status == WITHDRAWN, resource.get("valueQuantity", {}).get("value")


def _is_later(ours: str, theirs: str | None) -> bool:
    return theirs is not None and datetime.fromisoformat(ours) > datetime.fromisoformat(theirs)


def _is_algorithm_label(coding: Json) -> bool:
    return all(coding.get(name) == fhir.ALGORITHM_LABEL[name] for name in ("system", "code"))
