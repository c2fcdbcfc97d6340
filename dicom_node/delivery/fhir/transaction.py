"""Write a result to a FHIR store in one transaction, which holds only what the store lacks."""

import json
from datetime import datetime

from dicom_node.delivery.fhir import patients
from dicom_node.delivery.fhir.copies import REVISED, WITHDRAWN, Copies, Receipts, replaces, revision
from dicom_node.delivery.fhir.server import Server, etag_of, reference_to
from dicom_node.errors import RefusedError
from reports.ehr import fhir
from reports.result import Json

NOT_THERE = {"display": "Not on this server"}


def send_bundle(server: Server, receipts: Receipts, entries: list[Json], patient: str | None) -> None:
    """Create or revise a Bundle's resources, and confirm that the server has them.

    Args:
        patient: "Patient/id". None for a withdrawal, which revises the copies that exist, whoever they are under.
    """
    copies = Copies(server, receipts, lambda ours: server.search(ours["resourceType"], fhir.search_for(ours)))
    resources = _by_kind(entries)
    # A conditional create that meets a copy which the search missed stores nothing. The second round revises that.
    for _ in range(2):
        changes = _changes(server, copies, entries, patient)
        answers = server.transact(changes) if changes else []
        created = [pair for pair in zip(changes, answers, strict=True) if pair[0]["request"]["method"] == "POST"]
        for change, answer in created:
            copies.record(change["resource"], answer.reference)
        if all(answer.is_new for _, answer in created):
            break
    for kind in REVISED:
        copies.confirm(resources[kind])
    if patient is None:
        _retract_study(server, copies, resources["ImagingStudy"], resources["Observation"])


def _changes(server: Server, copies: Copies, entries: list[Json], patient: str | None) -> list[Json]:
    """Return the transaction's entries, which refer to the server's copies where it has them."""
    resources = _by_kind(entries)
    found = {kind: copies.of(ours) for kind, ours in resources.items()}
    if patient is None and not any(found[kind] for kind in REVISED):
        return []
    is_news = all(replaces(resources["Observation"], copy) for copy in found["Observation"])
    changes = []
    links = {}
    for entry in entries:
        ours = entry["resource"]
        kind = ours["resourceType"]
        existing = found[kind]
        if kind == "Provenance" and existing and not any(_is_same_moment(each, ours) for each in existing):
            # The version's number was used before, by a node that has since been restored from a backup.
            changes.append({**entry, "request": {"method": "POST", "url": kind}})
        elif not existing and patient is None and "subject" in ours:
            links[entry["fullUrl"]] = NOT_THERE
        elif not existing:
            changes.append(entry)
        elif kind == "ImagingStudy" and patient:
            study = _study_for(server, ours, existing, patient)
            links[entry["fullUrl"]] = {"reference": reference_to(study)}
            is_in_place = study.get("status") != WITHDRAWN and server.patient_in(study.get("subject", {})) == patient
            if is_news and not is_in_place and _is_ours(study, ours):
                changes.append(_update(ours, study))
        else:
            links[entry["fullUrl"]] = {"reference": reference_to(existing[0])}
            changes += [_update(ours, copy) for copy in existing if kind in REVISED and replaces(ours, copy)]
    return list(json.loads(json.dumps(changes), object_hook=lambda node: links.get(node.get("reference"), node)))


def _update(ours: Json, copy: Json) -> Json:
    request = {"method": "PUT", "url": reference_to(copy), "ifMatch": etag_of(copy)}
    return {"resource": revision(ours, copy), "request": request}


def _study_for(server: Server, ours: Json, studies: list[Json], patient: str) -> Json:
    """Return the ImagingStudy to refer to. One of our own may be under another patient, and is then moved."""
    for study in studies:
        subject = study.get("subject", {})
        if _is_ours(study, ours) or "reference" not in subject or patients.is_same_patient(server, subject, patient):
            return study
    raise RefusedError("The server files this imaging study under another patient.")


def _retract_study(server: Server, copies: Copies, ours: Json, observation: Json) -> None:
    """Mark our own ImagingStudy as entered in error once no valid result is part of it."""
    for study in copies.of(ours):
        if _is_ours(study, ours) and study["status"] != WITHDRAWN:
            results = copies.of(observation)
            # The index may lag behind the withdrawal, so the copies that were read by id come last and win.
            parts = [*server.search("Observation", {"part-of": reference_to(study)}), *results]
            statuses = {each["id"]: each.get("status") for each in parts}
            if set(statuses.values()) == {WITHDRAWN}:
                server.update(study | {"status": WITHDRAWN}, study)


def _is_ours(study: Json, ours: Json) -> bool:
    """Return whether the node made an ImagingStudy, and no other system has added to it."""
    written = {*ours, "id", "meta", "text", "started", "basedOn"}
    return study.keys() <= written and study.get("procedureCode") == ours["procedureCode"]


def _by_kind(entries: list[Json]) -> dict[str, Json]:
    return {entry["resource"]["resourceType"]: entry["resource"] for entry in entries}


def _is_same_moment(theirs: Json, ours: Json) -> bool:
    return datetime.fromisoformat(theirs["recorded"]) == datetime.fromisoformat(ours["recorded"])
