"""`result.json`: the result for programs."""

from dataclasses import asdict
from typing import Any

from lewis_model.findings import Lesion
from lewis_model.scoring.assessment import Assessment
from lewis_model.scoring.table import Stenosis, Ulcers, Villi
from reports import wording
from reports.report import Report, Status
from reports.subject import patient_of, text_of

Json = dict[str, Any]


def build_result(report: Report) -> Json:
    header = report.source.header
    version = report.version
    patient = patient_of(header)
    result = {
        "status": version.status,
        "version": version.number,
        "issued_at": version.issued_at.isoformat(timespec="seconds"),
        "signed_by": version.signer and version.signer.name,
        "conclusion": " ".join(wording.conclusion(report)),
        "patient": {"id": patient.id, "issuer": patient.issuer},
        "accession_number": text_of(header, "AccessionNumber"),
        "study_instance_uid": text_of(header, "StudyInstanceUID"),
        "series_instance_uid": text_of(header, "SeriesInstanceUID"),
    }
    if version.status is Status.WITHDRAWN:
        return {"lewis_score": None, "reason": "The result is withdrawn.", **result}
    return {**describe(report.assessment), **result}


def describe(assessment: Assessment, *, detections: bool = False) -> Json:
    return {
        "lewis_score": assessment.lewis_score,
        "reason": assessment.reason,
        "score_kind": assessment.score_kind,
        "band": assessment.band,
        "band_is_minimum": assessment.band_is_minimum,
        "upper_bound": assessment.upper_bound,
        "not_assessed": assessment.not_assessed,
        "stenosis_suspected": assessment.stenosis_suspected,
        "sequence_score": assessment.sequence_score,
        "frames_read": assessment.frames_read,
        "visible_share": round(assessment.visible_share, 4),
        "span": assessment.span and asdict(assessment.span),
        "tertiles_by": "time" if assessment.timed else "frame-count",
        "transit_s": assessment.transit_s,
        "tertiles": [
            {
                **asdict(tertile),
                "villi": _part(tertile.villi),
                "ulcers": _part(tertile.ulcers),
                "points": tertile.points,
            }
            for tertile in assessment.tertiles
        ],
        "stenosis": _part(assessment.stenosis),
        "lesions": [_lesion(lesion, detections) for lesion in assessment.lesions],
        "model": asdict(assessment.model),
    }


def _part(part: Villi | Ulcers | Stenosis | None) -> Json | None:
    return None if part is None else {**asdict(part), "points": part.points}


def _lesion(lesion: Lesion, with_detections: bool) -> Json:
    fields = ("id", "kind", "first_frame", "last_frame", "counted", "confidence", "tertile", "decision")
    key = lesion.key_detection
    return {
        **{name: getattr(lesion, name) for name in fields},
        "key_frame": key.frame_number,
        "area_share": key.area_share,
        "outline": key.outline,
        **({"outlines": {each.frame_number: each.outline for each in lesion.detections}} if with_detections else {}),
    }
