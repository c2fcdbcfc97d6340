"""A study as the worklist, the API and the command line show it."""

from datetime import UTC, datetime
from typing import Any

from dicom_node.store.tables import OPEN, EditionRow, RecordingRow
from reports import wording
from reports.report import Status

Json = dict[str, Any]


def summary_of(row: RecordingRow) -> Json:
    latest = row.latest
    edition = edition_summary(latest) if latest else {}
    still_open = [
        each
        for earlier in row.editions[:-1]
        for each in edition_summary(earlier)["deliveries"]
        if each["state"] in OPEN
    ]
    fields = (
        "id",
        "state",
        "progress",
        "problem",
        "patient_id",
        "patient_name",
        "birth_date",
        "accession",
        "recorded_on",
    )
    return {
        **{name: getattr(row, name) for name in fields},
        "received_at": _moment(row.received_at),
        **{name: edition.get(name) for name in ("version", "lewis_score", "score_kind", "band", "alert")},
        "headline": edition.get("headline", ""),
        "deliveries": [*still_open, *edition.get("deliveries", [])],
    }


def edition_summary(edition: EditionRow) -> Json:
    score = "No score" if edition.score is None else f"{wording.score_name(edition.score_kind)} {edition.score}"
    return {
        **{
            name: getattr(edition, name)
            for name in ("version", "status", "note", "score_kind", "band", "alert", "built")
        },
        "issued_at": _moment(edition.issued_at),
        "signed_by": edition.signer_name,
        "lewis_score": edition.score,
        "headline": "Withdrawn" if edition.status == Status.WITHDRAWN else score,
        "deliveries": [
            {
                "version": edition.version,
                **{name: getattr(each, name) for name in ("destination", "state", "attempts", "reason")},
            }
            for each in edition.deliveries
        ],
    }


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
