"""The Observation for an EHR that takes no other resource, and no components."""

from lewis_model.scoring.assessment import ScoreKind
from reports import measures
from reports.ehr import fhir
from reports.report import Report, Status
from reports.result import Json

ORACLE_HEALTH_ELEMENTS = ("resourceType", "identifier", "status", "subject", "effectiveDateTime", "issued", "note")
"""Those that go as they are. The server ignores `identifier`, by which the sender knows the result."""


def build(report: Report, names: fhir.FhirNames) -> Json:
    """Return the Observation without components. Its note ends with its id and version, as an EHR may keep no more."""
    observation = {name: value for name, value in fhir.build_observation(report, names).items() if name != "component"}
    observation["note"][0]["text"] += f" {fhir.NOTE_MARK}{fhir.versioned_id_of(observation)}"
    return observation


def build_for_oracle_health(report: Report, names: fhir.FhirNames) -> Json:
    """Return the Observation as Oracle Health Millennium takes one: a laboratory result under the site's code alone.

    A value is required there, so anything but a valid Lewis score, an estimate too, is a text that refers to the note.
    """
    assert names.score_code
    full = build(report, names)
    observation = {name: full[name] for name in ORACLE_HEALTH_ELEMENTS if name in full}
    observation["subject"] = {"type": "Patient"}
    observation["category"] = [{"coding": [{"system": f"{fhir.HL7}observation-category", "code": "laboratory"}]}]
    observation["code"] = fhir.codeable_concept(names.score_code)
    if report.version.status is Status.WITHDRAWN:
        return observation | {"valueString": "Withdrawn"}
    if "valueQuantity" not in full or report.assessment.score_kind is not ScoreKind.LEWIS_SCORE:
        return observation | {"valueString": "No Lewis score; see the comment"}
    flag = {"system": f"{fhir.HL7}v3-ObservationInterpretation", "code": measures.flag_of(report.assessment)}
    numbers = {name: full[name] for name in ("valueQuantity", "referenceRange")}
    return observation | numbers | {"interpretation": [{"coding": [flag]}]}
