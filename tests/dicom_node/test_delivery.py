import gzip
import json
import socket
import threading
import time
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from urllib.parse import parse_qs

import hl7
import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, RSAKey
from pydantic import TypeAdapter
from pydicom import FileMetaDataset, uid
from pynetdicom import build_context
from pynetdicom.dimse_primitives import C_ECHO
from pynetdicom.sop_class import Verification

from dicom_node.delivery import dimse, mllp, routes
from dicom_node.errors import DeliveryError, RefusedError
from dicom_node.settings.destinations import Destination
from dicom_node.settings.values import Tls
from dicom_node.store.tables import DeliveryRow
from reports.outputs import Outputs
from reports.report import Status
from tests.builders import make_lesion
from tests.peers.scripted import Hl7Receiver, HttpPeer, Pacs
from tests.reports.cases import INFERENCES, written
from tests.samples import header, make_report, short_study
from tests.site import Site

destination = TypeAdapter(Destination).validate_python
METADATA = (200, {}, b'{"resourceType": "Bundle", "fhirVersion": "4.0.1", "access_token": "granted"}')


def probe(settings, **outputs):
    routes.probe("LEWIS", destination(settings), Outputs(**outputs))


def outcome_of(settings, path):
    """The state in which one attempt leaves a delivery."""
    try:
        routes.send("LEWIS", destination(settings), [path], lambda _: None, {})
    except DeliveryError as error:
        return "refused" if isinstance(error, RefusedError) else "pending"
    return "sent"


def test_redirects_and_proxies_lead_nowhere(monkeypatch):
    with (
        HttpPeer(lambda *_: METADATA) as elsewhere,
        HttpPeer(lambda *_: (307, {"Location": elsewhere.url}, b"")) as peer,
    ):
        monkeypatch.setenv("HTTP_PROXY", elsewhere.url)
        with pytest.raises(RefusedError, match="307"):
            probe({"kind": "fhir", "url": peer.url})
    assert elsewhere.requests == []


def test_bearer_token_over_mutual_tls(certificates, monkeypatch):
    monkeypatch.setenv("TOKEN", "s3cret")
    with HttpPeer(lambda *_: METADATA, Tls(**certificates["peer"]).context(server=True)) as peer:
        settings = {"kind": "fhir", "url": peer.url, "token": {"env": "TOKEN"}}
        for tls in (certificates["stranger"], {}):
            with pytest.raises(DeliveryError):
                probe(settings | {"tls": tls})
        probe(settings | {"tls": certificates["node"]})
    assert {request[2]["Authorization"] for request in peer.requests} == {"Bearer s3cret"}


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
        probe({"kind": "fhir", "url": peer.url, "smart": smart})
    token = jwt.decode(parse_qs(peer.requests[0][3].decode())["client_assertion"][0], key, [algorithm])
    assert token.header["kid"] == "k1"
    assert token.claims["iss"] == "lewis"
    assert token.claims["sub"] == "lewis"
    assert token.claims["aud"] == smart["token_url"]
    assert token.claims["jti"]
    assert 0 < token.claims["exp"] - time.time() <= 300
    assert peer.requests[1][2]["Authorization"] == "Bearer granted"


def test_hl7_gets_signed_results_only_in_order_and_acknowledgements_are_honoured(tmp_path):
    with Hl7Receiver("MSA|AR|{}\rERR|||207", "other", "AE") as ehr:
        site = Site(tmp_path, destinations={"ehr": ehr.destination})
        assert site.receive(short_study(tmp_path / "a.dcm")).settle()["deliveries"] == []
        seen = [each["deliveries"][0] for each in (site.sign(), site.retry(), site.retry(), site.retry())]
        site.sign("A comment")
        site.withdraw()
    assert [each["state"] for each in seen] == ["pending", "pending", "refused", "sent"]
    assert "Reason from the peer" in seen[2]["reason"]
    assert len(set(ehr.messages[:4])) == 1
    assert [hl7.parse(message)["OBX.11"] for message in ehr.messages[3:]] == ["F", "C", "W"]


def test_a_later_version_replaces_an_earlier_one_that_is_still_pending(tmp_path):
    ehr = Hl7Receiver()
    site = Site(tmp_path, destinations={"ehr": ehr.destination | {"send": "preliminary"}})
    site.receive(short_study(tmp_path / "a.dcm")).settle()
    assert [(each["version"], each["state"]) for each in site.sign()["deliveries"]] == [(2, "pending")]
    with ehr:
        site.retry()
    assert [hl7.parse(message)["OBX.11"] for message in ehr.messages] == ["F"]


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


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n"])
def test_a_server_that_drips_bytes_gets_no_more_than_the_timeout(start):
    def drip(listener):
        with listener.accept()[0] as connection, suppress(OSError):
            connection.sendall(start)
            for _ in range(200):
                connection.sendall(b" ")
                time.sleep(0.05)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, args=(listener,), daemon=True).start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(DeliveryError, match=r"no whole answer within 0\.5 s"):
            probe({"kind": "fhir", "url": url, "timeout_s": 0.5})


def test_an_answer_past_the_limit_is_refused():
    answer = (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(65 * 2**20), 1))
    with HttpPeer(lambda *_: answer) as peer, pytest.raises(RefusedError, match="64 MiB"):
        probe({"kind": "fhir", "url": peer.url})


@pytest.mark.parametrize("line_end", ["\r", "\r\n", "\n"])
def test_hl7_acknowledgements_are_told_apart(tmp_path, line_end):
    expected = {
        "MSA|AA|{}": "sent",
        "MSA|CA|{} |Fine\r": "sent",
        "MSA|AA|another": "pending",
        "MSA|AR|{}": "refused",
        "MSA|AR|{}|Unsupported version\rERR||MSH^1^12|203^Unsupported version id^HL70357|E": "refused",
        "MSA|CR|{}\rERR|MSH^1^9^200&Unsupported message type&HL70357": "refused",
        "MSA|AE|": "refused",
        "MSA|AR|{}\rERR|||0\rERR|||207^Application internal error^HL70357|E": "pending",
        "MSA|AR|{}\rERR|^^^206&Application record locked&HL70357": "pending",
        "MSA|AR|{}||||207^Application internal error": "pending",
        "NTE|1": "pending",
    }
    with Hl7Receiver(*expected, line_end=line_end) as ehr:
        message = mllp.payload(make_report(INFERENCES["mild"]), b"", destination(ehr.destination), None)
        (tmp_path / "message").write_bytes(message)
        assert {answer: outcome_of(ehr.destination, tmp_path / "message") for answer in expected} == expected


def test_hl7_ids_fit_their_fields_and_a_reused_version_number_has_a_new_control_id():
    peer = destination(Hl7Receiver().destination)
    before = make_report(INFERENCES["mild"], None, Status.FINAL, 2)
    after = replace(before, version=replace(before.version, issued_at=before.version.issued_at + timedelta(seconds=1)))
    first, second = (hl7.parse(mllp.payload(report, b"", peer, None).decode()) for report in (before, after))
    assert first["MSH.10"] != second["MSH.10"]
    assert len(first["MSH.10"]) <= 20
    assert first["OBR.3"] == second["OBR.3"]
    assert len(str(first.segment("OBR")[3])) <= 22


@pytest.mark.parametrize("kind", ["dicom", "stow"])
def test_an_archives_failures_are_told_apart(tmp_path, kind):
    image = uid.SecondaryCaptureImageStorage
    note = uid.KeyObjectSelectionDocumentStorage
    expected = {
        (image, 0x0111): "sent",
        (image, 45070): "sent",
        (note, 0xA770): "sent",
        (image, 0xA770): "refused",
        (note, 0xA772): "refused",
        (image, 0xA779): "refused",
        (image, 0xC000): "refused",
        (image, 0xA700): "pending",
        (image, 0x0213): "pending",
    } | ({(image, 45071): "pending"} if kind == "stow" else {})
    statuses = iter(status for _, status in expected)

    def conflict(*_):
        failed = {"00081197": {"vr": "US", "Value": [next(statuses)]}}
        return 409, {}, json.dumps({"00081198": {"vr": "SQ", "Value": [failed]}}).encode()

    for sop_class in (image, note):
        dataset = header(SOPClassUID=sop_class)
        dataset.file_meta = FileMetaDataset()
        dataset.save_as(tmp_path / sop_class, implicit_vr=True, enforce_file_format=True)
    with Pacs(lambda _: next(statuses)) if kind == "dicom" else HttpPeer(conflict) as peer:
        settings = peer.destination if kind == "dicom" else {"kind": "stow", "url": peer.url}
        assert {case: outcome_of(settings, tmp_path / case[0]) for case in expected} == expected


def test_a_web_page_is_not_an_archive(tmp_path):
    with HttpPeer(lambda *_: (200, {"Content-Type": "text/html"}, b"<title>Log in</title>")) as peer:
        settings = {"kind": "stow", "url": peer.url}
        assert outcome_of(settings, short_study(tmp_path / "a.dcm")) == "refused"
        with pytest.raises(RefusedError, match="web page"):
            probe(settings)


def test_check_names_the_outputs_that_a_pacs_does_not_accept(tmp_path):
    objects = written(make_report(INFERENCES["mild"]), tmp_path, video_segmentation=True)
    assert {each.SOPClassUID for each in objects.values()} == set(routes.OUTPUT_CLASSES.values())
    with Pacs(without=[uid.SegmentationStorage, uid.KeyObjectSelectionDocumentStorage]) as pacs:
        probe(pacs.destination, segmentation=False)
        with pytest.raises(RefusedError, match="accept Key Object Selection Document Storage, Segmentation"):
            probe(pacs.destination | {"retire_earlier": True})
