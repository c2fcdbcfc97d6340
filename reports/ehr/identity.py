"""The identifier that every edition of a result shares, so that a later one replaces the earlier."""

import uuid

from reports.codes import FHIR_SYSTEM
from reports.report import Report
from reports.subject import patient_of, text_of


def result_id(report: Report, part: str = "") -> uuid.UUID:
    """The patient is part of it: a recording that moves to another patient must not revise the first one's result."""
    header = report.source.header
    names = (text_of(header, "StudyInstanceUID"), text_of(header, "SeriesInstanceUID"), *patient_of(header).key, part)
    return uuid.uuid5(uuid.UUID(FHIR_SYSTEM), "\\".join(names))
