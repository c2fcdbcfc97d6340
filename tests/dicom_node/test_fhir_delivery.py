import json
import uuid
from dataclasses import replace
from datetime import timedelta

import pytest
from pydantic import TypeAdapter, ValidationError

from dicom_node.delivery import fhir
from dicom_node.errors import DeliveryError, RefusedError
from dicom_node.settings.destinations import Destination
from dicom_node.store.receipts import StoredReceipts
from lewis_model.scoring.assessment import ScoreKind
from lewis_model.scoring.review import Review
from reports.report import Status
from tests.peers import fhir_habits as habits
from tests.peers.real import MRN
from tests.peers.scripted import HttpPeer, forwarding_to
from tests.reports.cases import INFERENCES
from tests.samples import header, make_report
from tests.site import Site

destination = TypeAdapter(Destination).validate_python
BOTH_KINDS = pytest.mark.parametrize("kind", ["fhir", "fhir-observation"])
NO_ULCER = Review(rejected=frozenset({"U500"}))
ORACLE = {
    "kind": "fhir-observation",
    "vendor": "oracle-health",
    "score_code": {"system": "https://fhir.cerner.com/tenant/codeSet/72", "code": "123"},
}


@pytest.fixture
def patient(medplum):
    value = f"MRN,&{uuid.uuid4().hex[:8]}"
    return value, medplum.add_patient(value)


def send_fhir(settings, report, folder, receipts=None):
    """Without `receipts`, the node knows nothing of what it wrote before, as after release 0.1.0."""
    peer = destination(settings)
    (folder / "payload.json").write_bytes(fhir.payload(report, b"%PDF", peer))
    fhir.send(peer, folder / "payload.json", {} if receipts is None else receipts, lambda _: None)


@BOTH_KINDS
def test_retries_make_no_copy_and_a_late_one_never_replaces_a_signed_result(medplum, patient, tmp_path, kind):
    dataset = header(PatientID=patient[0])
    settings = medplum.destination | {"kind": kind}
    first = make_report(INFERENCES["mild"], dataset=dataset)
    signed = make_report(INFERENCES["mild"], Review(rejected=frozenset({"U500"})), Status.FINAL, 2, dataset=dataset)
    seen = []
    for report in (
        first,
        first,
        signed,
        first,
        signed,
        make_report(INFERENCES["mild"], None, Status.WITHDRAWN, 3, dataset=dataset),
        signed,
    ):
        send_fhir(settings, report, tmp_path)
        (observation,) = medplum.find("Observation", subject=patient[1])
        seen.append((observation["status"], observation.get("valueQuantity", {}).get("value")))
    assert seen == [("preliminary", 135)] * 2 + [("final", 0)] * 3 + [("entered-in-error", None)] * 2
    assert medplum.problems(observation) == []
    if kind == "fhir":
        (report,) = medplum.find("DiagnosticReport", subject=patient[1])
        (study,) = medplum.find("ImagingStudy", subject=patient[1])
        assert report["status"] == "entered-in-error"
        assert study["status"] == "entered-in-error"
        assert report["result"][0]["reference"] == f"Observation/{observation['id']}"
        assert observation["partOf"] == [{"reference": f"ImagingStudy/{study['id']}"}]
        assert medplum.http.get(observation["device"]["reference"]).json()["deviceName"][0]["name"] == "lewis-node"
        assert len(medplum.find("Provenance", target=f"Observation/{observation['id']}")) == 3
    else:
        assert medplum.find("DiagnosticReport", subject=patient[1]) == []


@BOTH_KINDS
def test_a_revision_fails_if_the_server_changed_the_result_meanwhile(medplum, patient, tmp_path, kind):
    dataset = header(PatientID=patient[0])
    forward = forwarding_to(medplum)
    send_fhir(medplum.destination | {"kind": kind}, make_report(INFERENCES["mild"], dataset=dataset), tmp_path)

    def racing(method, *request):
        if method != "GET":
            (existing,) = medplum.find("Observation", subject=patient[1])
            medplum.http.put(f"/Observation/{existing['id']}", json=existing | {"status": "cancelled"})
        return forward(method, *request)

    with HttpPeer(racing) as proxy, pytest.raises(DeliveryError, match="412"):
        send_fhir(
            medplum.destination | {"kind": kind, "url": proxy.url},
            make_report(INFERENCES["mild"], None, Status.FINAL, 2, dataset=dataset),
            tmp_path,
        )
    assert medplum.find("Observation", subject=patient[1])[0]["status"] == "cancelled"


@pytest.mark.parametrize(
    ("others", "attributes", "systems", "cause"),
    [
        ([], {"PatientID": "nobody"}, True, "0 patients"),
        ([{}], {}, True, "2 patients"),
        ([], {"PatientBirthDate": "19800518"}, True, "another birth date"),
        ([], {"PatientBirthDate": None}, True, "no birth date"),
        ([], {"IssuerOfPatientID": "ELSEWHERE"}, True, "not in this destination"),
        ([{"system": "https://other.example/mrn"}], {}, False, "2 patients"),
        ([], {"PatientName": "Other^One"}, False, "another family name"),
    ],
)
def test_anything_but_one_matching_patient_refuses_the_result(medplum, tmp_path, others, attributes, systems, cause):
    value = uuid.uuid4().hex
    subjects = [medplum.add_patient(value, **each) for each in ({}, *others)]
    settings = medplum.destination if systems else {"kind": "fhir", "url": medplum.url}
    with pytest.raises(RefusedError, match=cause):
        send_fhir(settings, make_report(INFERENCES["mild"], **{"PatientID": value} | attributes), tmp_path)
    assert [each for subject in subjects for each in medplum.find("Observation", subject=subject)] == []


def test_a_server_that_ignores_the_search_does_not_get_the_result(tmp_path):
    anyone = {
        "resourceType": "Bundle",
        "entry": [
            {
                "resource": {
                    "resourceType": "Patient",
                    "id": "1",
                    "birthDate": "1980-05-17",
                    "identifier": [{"value": "X"}],
                }
            }
        ],
    }
    with (
        HttpPeer(lambda *_: (200, {}, json.dumps(anyone).encode())) as peer,
        pytest.raises(RefusedError, match="does not carry"),
    ):
        send_fhir({"kind": "fhir", "url": peer.url}, make_report(INFERENCES["mild"]), tmp_path)
    assert [request[0] for request in peer.requests] == ["GET"]


class Result:
    """One recording's result, sent version by version: 0 without the ulcer, else 135."""

    def __init__(self, medplum, folder, **settings):
        self.medplum = medplum
        self.folder = folder
        self.settings = medplum.destination | settings
        self.receipts = {}
        self.dataset = header(PatientID=uuid.uuid4().hex)
        self.patient = medplum.add_patient(self.dataset.PatientID)
        self.number = 0

    def next_report(self, status, review=None):
        self.number += 1
        return make_report(INFERENCES["mild"], review, Status(status), self.number, dataset=self.dataset)

    def send(self, status, review=None):
        send_fhir(self.settings, self.next_report(status, review), self.folder, self.receipts)

    def chart(self, patient=None):
        found = self.medplum.find("Observation", subject=patient or self.patient)
        return [(each["status"], each.get("valueQuantity", {}).get("value")) for each in found]

    def change(self, reference, **elements):
        resource = self.medplum.http.get(f"/{reference}").json() | elements
        self.medplum.http.put(f"/{reference}", json=resource).raise_for_status()

    def merge(self, keeps_id):
        survivor = self.medplum.add_patient(uuid.uuid4().hex)
        self.change(self.patient, active=False, link=[{"type": "replaced-by", "other": {"reference": survivor}}])
        if not keeps_id:
            self.change(self.patient, identifier=[{"system": MRN, "value": uuid.uuid4().hex}])
        return survivor


@BOTH_KINDS
@pytest.mark.parametrize(
    ("habit", "keeps_receipts"), [(habits.paging, False), (habits.unindexed, True), (habits.compressing, True)]
)
def test_an_amendment_and_a_withdrawal_arrive_whatever_a_search_shows(medplum, tmp_path, kind, habit, keeps_receipts):
    with HttpPeer(habit(forwarding_to(medplum))) as peer:
        result = Result(medplum, tmp_path, kind=kind, url=peer.url)
        seen = []
        for version in (("final", NO_ULCER), ("amended",), ("withdrawn",)):
            result.send(*version)
            seen += result.chart()
            if not keeps_receipts:
                result.receipts.clear()
    assert seen == [("final", 0), ("amended", 135), ("entered-in-error", None)]


@BOTH_KINDS
def test_a_conditional_create_that_stores_nothing_is_followed_by_a_revision(medplum, tmp_path, kind):
    with HttpPeer(habits.unindexed(forwarding_to(medplum))) as peer:
        result = Result(medplum, tmp_path, kind=kind, url=peer.url)
        result.send("final", NO_ULCER)
        result.receipts.clear()
        result.send("amended")
    assert result.chart() == [("amended", 135)]


@BOTH_KINDS
def test_a_success_that_changed_nothing_is_not_sent(medplum, tmp_path, kind):
    forward = forwarding_to(medplum)
    with HttpPeer(forward) as peer:
        result = Result(medplum, tmp_path, kind=kind, url=peer.url)
        result.send("final", NO_ULCER)
        peer.answer = habits.ignoring_writes(forward)
        for status in ("amended", "withdrawn"):
            with pytest.raises(RefusedError, match="not this version"):
                result.send(status)


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ({"resourceType": "OperationOutcome"}, "not a Bundle"),
        ({"link": [{"relation": "next", "url": "Observation?page=2"}]}, "more than 200 pages"),
        ({"entry": [{"resource": {"issue": [{"severity": "error", "diagnostics": "Timed out"}]}}]}, "Timed out"),
    ],
)
def test_an_unfinished_search_does_not_pass_for_an_empty_one(tmp_path, page, cause):
    answer = (200, {}, json.dumps({"resourceType": "Bundle"} | page).encode())
    with HttpPeer(lambda *_: answer) as peer, pytest.raises(DeliveryError, match=cause):
        send_fhir({"kind": "fhir", "url": peer.url}, make_report(INFERENCES["mild"], None, Status.WITHDRAWN), tmp_path)


def test_a_next_page_elsewhere_is_not_followed(tmp_path):
    with HttpPeer(lambda *_: (200, {}, b"{}")) as elsewhere:
        page = json.dumps({"resourceType": "Bundle", "link": [{"relation": "next", "url": elsewhere.url}]}).encode()
        with HttpPeer(lambda *_: (200, {}, page)) as peer, pytest.raises(RefusedError, match="next page is at"):
            send_fhir({"kind": "fhir", "url": peer.url}, make_report(INFERENCES["mild"]), tmp_path)
    assert elsewhere.requests == []


@BOTH_KINDS
def test_a_signed_result_loses_our_label_and_keeps_the_sites(medplum, tmp_path, kind):
    restricted = {"system": "http://terminology.hl7.org/CodeSystem/v3-Confidentiality", "code": "R"}
    with HttpPeer(habits.keeping_labels(medplum)) as peer:
        result = Result(medplum, tmp_path, kind=kind, url=peer.url)
        result.send("preliminary")
        (observation,) = medplum.find("Observation", subject=result.patient)
        labels = [*observation["meta"]["security"], restricted]
        result.change(f"Observation/{observation['id']}", meta={"security": labels})
        result.send("final")
    assert medplum.find("Observation", subject=result.patient)[0]["meta"]["security"] == [restricted]
    assert "AIAST" not in json.dumps(medplum.find("DiagnosticReport", subject=result.patient))
    assert any(request[1].endswith("$meta-delete") for request in peer.requests)


def test_a_label_that_cannot_be_removed_is_reported(medplum, tmp_path):
    with HttpPeer(habits.keeping_labels(medplum, can_delete=False)) as peer:
        result = Result(medplum, tmp_path, kind="fhir", url=peer.url)
        result.send("preliminary")
        with pytest.raises(RefusedError, match="still labelled AIAST"):
            result.send("final")
    assert result.chart() == [("final", 135)]


@BOTH_KINDS
def test_a_result_follows_a_merge(medplum, tmp_path, kind):
    result = Result(medplum, tmp_path, kind=kind)
    result.send("final", NO_ULCER)
    survivor = result.merge(keeps_id=True)
    result.receipts.clear()
    result.send("amended")
    assert result.chart() == []
    assert result.chart(survivor) == [("amended", 135)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda result: result.change(result.patient, active=False), "inactive"),
        (lambda result: result.change(result.merge(keeps_id=True), birthDate="1999-01-01"), "another birth date"),
        (lambda result: result.medplum.http.delete(f"/{result.merge(keeps_id=True)}"), "cannot be found"),
    ],
)
def test_a_new_result_needs_an_active_patient_who_matches(medplum, tmp_path, change, cause):
    result = Result(medplum, tmp_path)
    change(result)
    with pytest.raises(RefusedError, match=cause):
        result.send("final")


@BOTH_KINDS
@pytest.mark.parametrize("keeps_receipts", [True, False])
@pytest.mark.parametrize(
    "change",
    [
        lambda result: result.change(result.patient, birthDate="1999-01-01"),
        lambda result: result.change(result.patient, active=False),
        lambda result: result.merge(keeps_id=True),
        lambda result: result.merge(keeps_id=False),
    ],
)
def test_a_withdrawal_retracts_what_was_written_whatever_became_of_the_patient(
    medplum, tmp_path, kind, keeps_receipts, change
):
    result = Result(medplum, tmp_path, kind=kind)
    result.send("final")
    change(result)
    if not keeps_receipts:
        result.receipts.clear()
    result.send("withdrawn")
    assert result.chart() == [("entered-in-error", None)]
    for other in ("DiagnosticReport", "ImagingStudy") if kind == "fhir" else ():
        assert [each["status"] for each in medplum.find(other, subject=result.patient)] == ["entered-in-error"]


@pytest.mark.parametrize("settings", [{"kind": "fhir"}, {"kind": "fhir-observation"}, ORACLE])
def test_a_withdrawal_of_what_never_arrived_writes_nothing_and_is_done(medplum, tmp_path, settings):
    forward = forwarding_to(medplum)
    with HttpPeer(forward if settings["kind"] == "fhir" else habits.like_epic(forward)) as peer:
        withdrawal = make_report(INFERENCES["mild"], None, Status.WITHDRAWN, 2, PatientID="nobody")
        send_fhir(medplum.destination | settings | {"url": peer.url}, withdrawal, tmp_path)
    assert {request[0] for request in peer.requests} == {"GET"}


@pytest.mark.parametrize("withdraws_first", [True, False])
def test_our_imaging_study_moves_to_the_right_patient(medplum, tmp_path, withdraws_first):
    wrong = Result(medplum, tmp_path)
    right = Result(medplum, tmp_path)
    right.dataset.StudyInstanceUID = wrong.dataset.StudyInstanceUID
    wrong.send("final")
    for result, status in [(wrong, "withdrawn"), (right, "final")][:: 1 if withdraws_first else -1]:
        result.send(status)
    assert wrong.chart() == [("entered-in-error", None)]
    assert right.chart() == [("final", 135)]
    assert medplum.find("ImagingStudy", subject=wrong.patient) == []
    assert [each["status"] for each in medplum.find("ImagingStudy", subject=right.patient)] == ["available"]


def test_the_hospitals_own_imaging_study_is_never_changed(medplum, tmp_path):
    result = Result(medplum, tmp_path)
    study = {
        "resourceType": "ImagingStudy",
        "identifier": [{"system": "urn:dicom:uid", "value": f"urn:oid:{result.dataset.StudyInstanceUID}"}],
        "status": "available",
        "subject": {"reference": medplum.add_patient(uuid.uuid4().hex)},
    }
    reference = "ImagingStudy/" + medplum.http.post("/ImagingStudy", json=study).json()["id"]
    with pytest.raises(RefusedError, match="under another patient"):
        result.send("final")
    result.change(reference, subject={"reference": result.patient})
    before = medplum.http.get(f"/{reference}").json()
    result.send("amended")
    result.send("withdrawn")
    assert medplum.http.get(f"/{reference}").json() == before


@BOTH_KINDS
def test_a_version_whose_number_is_used_again_after_a_restore_arrives(medplum, tmp_path, kind):
    result = Result(medplum, tmp_path, kind=kind)
    for status in ("preliminary", "final", "amended"):
        result.send(status, None if status == "preliminary" else NO_ULCER)
    result.number = 1
    report = result.next_report("final")
    report = replace(report, version=replace(report.version, issued_at=report.version.issued_at + timedelta(days=1)))
    for _ in range(2):
        send_fhir(result.settings, report, tmp_path, result.receipts)
    assert result.chart() == [("amended", 135)]
    (observation,) = medplum.find("Observation", subject=result.patient)
    assert len(medplum.find("Provenance", target=f"Observation/{observation['id']}")) == 4 * (kind == "fhir")


@pytest.mark.parametrize("keeps_receipts", [True, False])
@pytest.mark.parametrize(
    ("vendor", "settings"), [(habits.like_epic, {"kind": "fhir-observation"}), (habits.like_oracle_health, ORACLE)]
)
def test_a_lone_observation_keeps_to_the_vendors_rules(medplum, tmp_path, vendor, settings, keeps_receipts):
    with HttpPeer(vendor(forwarding_to(medplum))) as peer:
        result = Result(medplum, tmp_path, **settings, url=peer.url)
        fhir.probe(destination(result.settings | {"test_patient": result.patient.removeprefix("Patient/")}))
        seen = []
        for version in (("final", NO_ULCER), ("amended",), ("withdrawn",)):
            report = result.next_report(*version)
            for _ in range(2):
                send_fhir(result.settings, report, tmp_path, result.receipts if keeps_receipts else None)
            seen += result.chart()
    assert seen == [("final", 0), ("amended", 135), ("entered-in-error", None)]


def test_oracle_health_gets_no_estimate_under_the_code_of_the_score(medplum, tmp_path):
    with HttpPeer(habits.like_oracle_health(forwarding_to(medplum))) as peer:
        result = Result(medplum, tmp_path, **ORACLE, url=peer.url)
        result.send("final")
        report = result.next_report("amended")
        estimate = replace(report.assessment, score_kind=ScoreKind.WHOLE_RECORDING_ESTIMATE)
        send_fhir(result.settings, replace(report, assessment=estimate), tmp_path, result.receipts)
    assert result.chart() == [("amended", None)]


@pytest.mark.parametrize("wrong", [{"score_code": None}, {"send": "preliminary"}])
def test_settings_that_oracle_health_would_refuse_are_invalid(wrong):
    with pytest.raises(ValidationError, match="Oracle Health"):
        destination(ORACLE | {"url": "https://ehr.example"} | wrong)


def test_a_receipt_never_leads_to_a_change_of_another_resource(medplum, tmp_path):
    result = Result(medplum, tmp_path, kind="fhir-observation")
    other = Result(medplum, tmp_path, kind="fhir-observation")
    result.send("final")
    other.send("final")
    result.receipts = dict(zip(result.receipts, other.receipts.values(), strict=True))
    with pytest.raises(RefusedError, match="lost our identifier"):
        result.send("withdrawn")
    assert other.chart() == [("final", 135)]


def test_receipts_outlive_the_node(tmp_path):
    for reference in ("Observation/1", "Observation/2"):
        StoredReceipts(Site(tmp_path).store, "study").update({"key": reference})
    assert StoredReceipts(Site(tmp_path).store, "study").get("key") == "Observation/2"
    assert StoredReceipts(Site(tmp_path).store, "another study").get("key") is None


@pytest.mark.parametrize(
    ("habit", "kind", "cause"),
    [
        (habits.like_oracle_health, "fhir", "does not offer transaction, Device search-type"),
        (habits.like_epic, "fhir-observation", "set test_patient"),
        (habits.forbidding("/Patient"), "fhir-observation", "403"),
        (habits.forbidding("/DiagnosticReport"), "fhir", "403"),
    ],
)
def test_check_fails_where_a_delivery_would(medplum, habit, kind, cause):
    fhir.probe(destination(medplum.destination | {"kind": kind}))
    with HttpPeer(habit(forwarding_to(medplum))) as peer, pytest.raises(RefusedError, match=cause):
        fhir.probe(destination(medplum.destination | {"kind": kind, "url": peer.url}))
    assert {request[0] for request in peer.requests} == {"GET"}
