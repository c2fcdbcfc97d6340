"""The identifiers by which an EHR knows that a later report version replaces an earlier one."""

import uuid

from reports.codes import FHIR_SYSTEM
from reports.report import Report


def result_id(report: Report, part: str = "") -> uuid.UUID:
    """Return a UUID that is the same for every version of an examination's result, and differs for each `part`.

    It depends on the patient, so a recording that moves to another patient does not revise the first one's result.
    EHRs store these, so the derivation must never change.
    """
    source = report.source
    series_uid = report.first_series_uid or source.series_instance_uid
    names = (source.study.instance_uid, series_uid, *source.patient.key, part)
    return uuid.uuid5(uuid.UUID(FHIR_SYSTEM), "\\".join(names))
