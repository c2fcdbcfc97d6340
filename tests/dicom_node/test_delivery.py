import json
import time
import uuid
from urllib.parse import parse_qs

import hl7
import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, RSAKey
from pydantic import TypeAdapter
from pydicom import uid
from pynetdicom import build_context
from pynetdicom.dimse_primitives import C_ECHO
from pynetdicom.sop_class import Verification

from dicom_node.delivery import dimse, fhir, routes
from dicom_node.errors import DeliveryError, RefusedError
from dicom_node.settings.destinations import Destination
from dicom_node.settings.values import Tls
from dicom_node.store.tables import DeliveryRow
from lewis_model.scoring.review import Review
from reports.report import Status
from tests.builders import make_lesion
from tests.peers.scripted import Hl7Receiver, HttpPeer, Pacs, forwarding_to
from tests.reports.cases import INFERENCES
from tests.samples import header, make_report, short_study
from tests.site import Site

destination = TypeAdapter(Destination).validate_python
METADATA = (200, {}, b'{"fhirVersion": "4.0.1", "access_token": "granted"}')


@pytest.fixture
def patient(medplum):
    value = f"MRN,&{uuid.uuid4().hex[:8]}"
    return value, medplum.add_patient(value)


def send_fhir(settings, report, folder):
    peer = destination(settings)
    (folder / "payload.json").write_bytes(fhir.payload(report, b"%PDF", peer))
    fhir.send(peer, folder / "payload.json")


@pytest.mark.parametrize("kind", ["fhir", "fhir-observation"])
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
        assert report["result"][0]["reference"] == f"Observation/{observation['id']}"
        assert observation["partOf"] == [{"reference": f"ImagingStudy/{study['id']}"}]
        assert medplum.http.get(observation["device"]["reference"]).json()["deviceName"][0]["name"] == "lewis-node"
        assert len(medplum.find("Provenance", target=f"Observation/{observation['id']}")) == 3
    else:
        assert medplum.find("DiagnosticReport", subject=patient[1]) == []


@pytest.mark.parametrize("kind", ["fhir", "fhir-observation"])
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
        "entry": [
            {
                "resource": {
                    "resourceType": "Patient",
                    "id": "1",
                    "birthDate": "1980-05-17",
                    "identifier": [{"value": "X"}],
                }
            }
        ]
    }
    with (
        HttpPeer(lambda *_: (200, {}, json.dumps(anyone).encode())) as peer,
        pytest.raises(RefusedError, match="does not carry"),
    ):
        send_fhir({"kind": "fhir", "url": peer.url}, make_report(INFERENCES["mild"]), tmp_path)
    assert [request[0] for request in peer.requests] == ["GET"]


def test_redirects_and_proxies_lead_nowhere(monkeypatch):
    with (
        HttpPeer(lambda *_: METADATA) as elsewhere,
        HttpPeer(lambda *_: (307, {"Location": elsewhere.url}, b"")) as peer,
    ):
        monkeypatch.setenv("HTTP_PROXY", elsewhere.url)
        with pytest.raises(RefusedError, match="307"):
            routes.probe("LEWIS", destination({"kind": "fhir", "url": peer.url}))
    assert elsewhere.requests == []


def test_bearer_token_over_mutual_tls(certificates, monkeypatch):
    monkeypatch.setenv("TOKEN", "s3cret")
    with HttpPeer(lambda *_: METADATA, Tls(**certificates["peer"]).context(server=True)) as peer:
        settings = {"kind": "fhir", "url": peer.url, "token": {"env": "TOKEN"}}
        for tls in (certificates["stranger"], {}):
            with pytest.raises(DeliveryError):
                routes.probe("LEWIS", destination(settings | {"tls": tls}))
        routes.probe("LEWIS", destination(settings | {"tls": certificates["node"]}))
    assert [request[2]["Authorization"] for request in peer.requests] == ["Bearer s3cret"]


@pytest.mark.parametrize("algorithm", ["RS384", "ES384"])
def test_smart_backend_services(tmp_path, algorithm):
    key = RSAKey.generate_key(2048) if algorithm == "RS384" else ECKey.generate_key("P-384")
    (tmp_path / "key.pem").write_bytes(key.as_pem(private=True))
    with HttpPeer(lambda *_: METADATA) as peer:
        smart = {
            "token_url": f"{peer.url}/token",
            "client_id": "lewis",
            "private_key": {"file": tmp_path / "key.pem"},
            "key_id": "k1",
            "algorithm": algorithm,
        }
        routes.probe("LEWIS", destination({"kind": "fhir", "url": peer.url, "smart": smart}))
    token = jwt.decode(parse_qs(peer.requests[0][3].decode())["client_assertion"][0], key, [algorithm])
    assert token.header["kid"] == "k1"
    assert token.claims["iss"] == "lewis"
    assert token.claims["sub"] == "lewis"
    assert token.claims["aud"] == smart["token_url"]
    assert token.claims["jti"]
    assert 0 < token.claims["exp"] - time.time() <= 300
    assert peer.requests[1][2]["Authorization"] == "Bearer granted"


def test_hl7_gets_signed_results_only_in_order_and_acknowledgements_are_honoured(tmp_path):
    with Hl7Receiver("AR", "other", "AE") as ehr:
        site = Site(tmp_path, destinations={"ehr": ehr.destination})
        assert site.receive(short_study(tmp_path / "a.dcm")).settle()["deliveries"] == []
        seen = [each["deliveries"][0] for each in (site.sign(), site.retry(), site.retry(), site.retry())]
        site.sign("A comment")
        site.withdraw()
    assert [each["state"] for each in seen] == ["pending", "pending", "refused", "sent"]
    assert "Reason from the peer" in seen[2]["reason"]
    assert len(set(ehr.messages[:4])) == 1
    assert [hl7.parse(message)["OBX.11"] for message in ehr.messages[3:]] == ["F", "C", "W"]


def test_a_later_version_waits_for_an_earlier_one_that_is_still_pending(tmp_path):
    ehr = Hl7Receiver()
    site = Site(tmp_path, destinations={"ehr": ehr.destination | {"send": "preliminary"}})
    site.receive(short_study(tmp_path / "a.dcm")).settle()
    assert [each["attempts"] > 0 for each in site.sign()["deliveries"]] == [True, False]
    with ehr:
        site.retry()
    assert [hl7.parse(message)["OBX.11"] for message in ehr.messages] == ["P", "F"]


def test_a_refused_kind_of_object_delays_only_itself_and_is_sent_again_unchanged(tmp_path):
    with Pacs(lambda dataset: 0xA900 * (dataset.Modality == "SEG"), without=[uid.EncapsulatedPDFStorage]) as pacs:
        site = Site(tmp_path, destinations={"pacs": pacs.destination})
        (delivery,) = site.receive(short_study(tmp_path / "a.dcm")).settle([make_lesion("ulcer", 50)])["deliveries"]
        assert {each.Modality for each in pacs.stored} == {"ES", "SR", "OT"}
        assert delivery["state"] == "refused"
        assert "0xA900" in delivery["reason"]
        assert "does not accept Encapsulated PDF" in delivery["reason"]
        pacs.answer = lambda dataset: 0
        offered = len(pacs.offered)
        site.retry()
    assert len(pacs.offered) == offered + 1
    assert pacs.offered[-1] in pacs.offered[:-1]


def test_an_answer_that_comes_before_the_sender_waits_for_it_is_not_lost():
    request = C_ECHO()
    request.MessageID = 7
    request.AffectedSOPClassUID = Verification
    with Pacs() as pacs:
        peer = TypeAdapter(Destination).validate_python(pacs.destination | {"timeout_s": 5})
        with dimse.associated("LEWIS", peer, [build_context(Verification)]) as association:
            association.dimse.send_msg(request, association.accepted_contexts[0].context_id)
            time.sleep(0.5)
            _, answer = association.dimse.get_msg(block=True)
    assert answer.MessageIDBeingRespondedTo == 7
    assert answer.Status == 0


def test_a_pacs_without_jpeg_gets_native_pixels_and_a_note_retires_the_earlier_set(tmp_path):
    with Pacs(syntaxes=[uid.ImplicitVRLittleEndian]) as pacs:
        site = Site(tmp_path, destinations={"pacs": pacs.destination | {"retire_earlier": True}})
        site.receive(short_study(tmp_path / "a.dcm")).settle([make_lesion("ulcer", 50)])
        earlier = {each.SOPInstanceUID for each in pacs.stored}
        assert site.sign()["deliveries"][0]["state"] == "sent"
    assert len(earlier) == 7
    assert pacs.stored[0].pixel_array.shape == (128, 128, 3)
    assert pacs.stored[0].PhotometricInterpretation == "RGB"
    note = pacs.stored[-1]
    assert note.Modality == "KO"
    assert note.ConceptNameCodeSequence[0].CodeValue == "113037"
    assert {item.ReferencedSOPSequence[0].ReferencedSOPInstanceUID for item in note.ContentSequence} == earlier


def test_retries_back_off_and_honour_retry_after(tmp_path):
    answers = [(503, {}, b"Maintenance")] * 2 + [(429, {"Retry-After": "900"}, b"")]
    with HttpPeer(lambda *_: answers.pop(0)) as peer:
        site = Site(
            tmp_path,
            destinations={"web": {"kind": "stow", "url": peer.url}},
            limits={"first_retry_s": 100, "longest_retry_s": 600},
        )
        assert "Maintenance" in site.receive(short_study(tmp_path / "a.dcm")).settle()["deliveries"][0]["reason"]
        waits = []
        for _ in range(3):
            with site.store.read() as session:
                waits.append(session.query(DeliveryRow).one().next_attempt_at - time.time())
            site.retry() if answers else site.settle()
    assert 60 < waits[0] <= 100
    assert 100 < waits[1] <= 200
    assert waits[2] > 800
    assert len(peer.requests) == 3
    assert len({request[3] for request in peer.requests}) == 1


def test_shadow_mode_scores_and_sends_nothing_even_later(tmp_path):
    with Pacs() as pacs:
        site = Site(tmp_path, destinations={"pacs": pacs.destination}, shadow=True)
        assert site.receive(short_study(tmp_path / "a.dcm")).settle()["lewis_score"] == 0
        site.sign()
        Site(tmp_path, destinations={"pacs": pacs.destination}).settle()
    assert pacs.offered == []
