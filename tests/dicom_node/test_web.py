import json
import re
import shutil
import ssl
from io import BytesIO
from pathlib import Path

import httpx
import numpy as np
import pytest
from PIL import Image
from werkzeug import Request

from dicom_node.operations.retention import apply_retention
from dicom_node.store import users
from dicom_node.store.audit import NODE
from dicom_node.store.database import WORKFLOWS_FILE, Store
from dicom_node.store.previews import preview_path
from dicom_node.web.server import create_app
from tests.builders import make_lesion
from tests.peers.node import Node
from tests.samples import index_of, numbered_frames, short_study, write_dicom
from tests.site import Site

PASSWORD = "a long password"
LESIONS = [make_lesion("ulcer", 10, 12), make_lesion("ulcer", 20), make_lesion("ulcer", 110, counted=False)]


class User:
    def __init__(self, site, login, *roles):
        if roles:
            users.save_user(site.store, NODE, login, f"Name of {login}", roles, PASSWORD)
        self.http = create_app(site.store, {}, lambda: None).test_client()
        self.login = login
        self.api = f"/api/studies/{site.study['id']}"
        if roles:
            assert self.log_in().status_code == 200

    def log_in(self, password=PASSWORD):
        return self.post("/api/session", login=self.login, password=password)

    def post(self, path, **body):
        return self.http.post(
            path, json=body, headers={"X-CSRFToken": self.http.get("/api/session").json["csrf_token"]}
        )

    def change(self, what="corrections", **body):
        return self.post(
            f"{self.api}/{what}", **{"draft_version": self.http.get(self.api).json["draft_version"]} | body
        )


@pytest.fixture(scope="module")
def scored_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scored")
    Site(folder).receive(short_study(folder / "a.dcm")).settle(LESIONS)
    Site.stop()
    return folder


@pytest.fixture
def site(scored_once, tmp_path):
    shutil.copytree(scored_once, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(f"{WORKFLOWS_FILE}*"))
    return Site(tmp_path)


def test_nothing_is_served_without_a_login_and_every_api_route_is_documented(site):
    stranger = User(site, "stranger")
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text()
    values = {
        "study": site.study["id"],
        "number": 1,
        "first": 1,
        "last": 2,
        "version": 1,
        "name": "report.pdf",
        "verb": "sign",
        "token": "x",
        "key": "x",
        "file": "x",
        "filename": "style.css",
    }
    served = set()
    for rule in stranger.http.application.url_map.iter_rules():
        path = rule.build({name: values[name] for name in rule.arguments})[1]
        for response in (stranger.http.get(path), stranger.post(path)):
            assert not re.search(rb"Testpatient|MRN-4711|ACC-0815", response.data)
            served |= {rule.endpoint} if response.status_code == 200 else set()
        if path.startswith("/api"):
            assert re.sub(r"<any.*>", "sign", rule.rule).replace("int:", "") in manual
    assert served == {"static", "login.log_in", "login.api_session", "health.health", "health.metrics"}


def test_changes_need_the_csrf_token_and_the_role(site):
    reader = User(site, "reader", "reader")
    administrator = User(site, "admin", "administrator")
    assert reader.http.post(f"{reader.api}/sign", json={"draft_version": 1}).status_code == 400
    assert administrator.change("sign").status_code == 403
    assert reader.change("rescore").status_code == 403
    assert reader.http.get("/users").status_code == 403
    assert administrator.http.get("/users").status_code == 200
    assert site.study["version"] == 1


def test_failed_logins_are_limited_and_a_session_ends_with_its_user(site):
    reader = User(site, "reader", "reader")
    guesser = User(site, "reader")
    assert [guesser.log_in("guess").status_code for _ in range(6)] == [401] * 5 + [429]
    assert guesser.log_in().status_code == 429
    stolen = reader.http.get_cookie("lewis-8080").value
    reader.post("/logout")
    reader.http.set_cookie("lewis-8080", stolen)
    assert reader.http.get(reader.api).status_code == 401


def test_each_correction_changes_the_score_at_once_and_can_be_undone(site, cli):
    reader = User(site, "reader", "reader")
    steps = [
        ({"action": "merge", "lesions": ["U10", "U20"]}, 135),
        ({"action": "reject", "lesion": "U10"}, 0),
        ({"action": "confirm", "lesion": "U110"}, 135),
        ({"action": "add", "kind": "ulcer", "frame": 60, "box": [0.1, 0.1, 0.9, 0.9]}, 270),
        ({"action": "add", "kind": "edema", "frame": 80, "first_frame": 41}, 610),
        ({"action": "villi", "tertile": 2, "value": {"edematous": False}}, 270),
        ({"action": "ulcers", "tertile": 1, "value": {"number": "few", "extent": "long"}}, 450),
        ({"action": "stenosis", "value": {"number": "single"}}, 646),
        ({"action": "stenosis", "value": None}, 450),
    ]
    scores = [score for _, score in steps]
    assert [reader.change(**body).json["draft"]["lewis_score"] for body, _ in steps] == scores
    assert reader.http.get(f"/studies/{site.study['id']}").status_code == 200
    assert [reader.change("undo").json["draft"]["lewis_score"] for _ in steps] == [*scores[-2::-1], 225]
    assert reader.change("undo").status_code == 409
    assert reader.change("redo").json["said"].startswith("Redid: Merged")
    actions = [
        json.loads(line)["action"]
        for line in cli("audit", "--config", site.config, "--study", site.study["id"]).splitlines()
    ]
    assert actions.count("correct") == 9
    assert actions.count("undo") == 9
    assert "view study" in actions


@pytest.mark.parametrize(
    "body",
    [
        {"action": "explode"},
        {"action": "reject", "lesion": "U9"},
        {"action": "add", "kind": "ulcer", "frame": 0},
        {"action": "landmarks", "first_duodenal_frame": 90, "first_cecal_frame": 9},
    ],
)
def test_a_correction_that_does_not_fit_changes_nothing(site, body):
    reader = User(site, "reader", "reader")
    before = reader.http.get(reader.api).json
    assert reader.change(**body).status_code in (400, 422)
    assert reader.http.get(reader.api).json == before


def test_two_readers_cannot_overwrite_each_other_unnoticed(site):
    one = User(site, "one", "reader")
    two = User(site, "two", "reader")
    seen = two.http.get(two.api).json["draft_version"]
    one.change(action="reject", lesion="U10")
    for answer in (
        two.change("sign", draft_version=seen),
        two.change(action="confirm", lesion="U110", draft_version=seen),
    ):
        assert answer.status_code == 409
        assert "Name of one changed" in answer.json["error"]


def test_a_program_written_for_0_1_0_corrects_and_signs_after_another_reader(site):
    User(site, "other", "reader").change(action="reject", lesion="U20")
    program = User(site, "program", "reader", "administrator")
    assert program.change("sign", acknowledged=0).status_code == 409
    for body in (
        {"action": "landmarks", "first_duodenal_frame": 2, "first_cecal_frame": None},
        {"action": "add", "kind": "stenosis", "frame": 60, "first_frame": 50},
        {"action": "villi", "tertile": 1, "value": {"edematous": True, "extent": "short", "distribution": "single"}},
        {"action": "assessed", "value": True},
    ):
        study = program.change(**body).json
    assert study["draft"]["not_assessed"] == []
    assert list(study["draft"]["lesions"][0]["outlines"]) == ["11"]
    assert program.change("sign", note="Read").json["editions"][-1]["lewis_score"] == 135 + 8 + 196
    assert program.post(f"{program.api}/rescore").json.keys() >= {"editions", "history", "review", "draft"}


def test_every_version_stays_and_earlier_scores_are_listed(site, tmp_path):
    reader = User(site, "reader", "reader")
    reader.change("sign")
    assert reader.change("sign").status_code == 409
    reader.change(action="reject", lesion="U10")
    reader.change("sign", note="One was debris")
    site.receive(short_study(tmp_path / "b.dcm", StudyDate="20270101")).settle()
    assert [each["lewis_score"] for each in reader.http.get(f"/api/studies/{site.study['id']}").json["history"]] == [
        135
    ]
    assert reader.change("withdraw").status_code == 409
    versions = reader.change("withdraw", note="Wrong recording").json["editions"]
    assert [(each["status"], each["lewis_score"], each["signed_by"]) for each in versions] == [
        ("preliminary", 225, None),
        ("final", 225, "Name of reader"),
        ("amended", 135, "Name of reader"),
        ("withdrawn", None, "Name of reader"),
    ]
    assert [
        reader.http.get(f"{reader.api}/versions/{number}/result.json").json["lewis_score"] for number in (1, 2, 3)
    ] == [225, 225, 135]


@pytest.mark.parametrize("codec", ["h264", "mpeg2-bare", "jpeg"])
def test_any_frame_is_served_in_any_order(tmp_path, codec):
    site = Site(tmp_path)
    site.receive(write_dicom(tmp_path / "a.dcm", numbered_frames(250), codec)).settle([])
    reader = User(site, "reader", "reader")
    numbers = [200, 201, 199, 250, 1, 2, 30, 140, 100, 249]
    shown = [
        np.asarray(Image.open(BytesIO(reader.http.get(f"{reader.api}/frames/{number}").data))) for number in numbers
    ]
    assert [index_of(frame) + 1 for frame in shown] == numbers
    assert [reader.http.get(f"{reader.api}/frames/{number}").status_code for number in (0, 251)] == [404, 404]

    def batch(path):
        response = reader.http.get(f"{reader.api}/{path}")
        assert response.headers["Cache-Control"] == "no-store"
        form = Request.from_values(method="POST", data=response.data, content_type=response.content_type).files
        return {int(name): index_of(np.asarray(Image.open(file))) + 1 for name, file in form.items()}

    for wanted in (range(100, 124), range(124, 148), range(76, 100), range(150, 250, 9), [250, 1, 1]):
        assert batch(f"frames?numbers={','.join(map(str, wanted))}") == {each: each for each in wanted}
    strip = batch("strip/11/250")
    assert list(strip) == list(strip.values())
    assert len(strip) == 20
    refused = {
        "frames": 400,
        "frames?numbers=1,x": 400,
        f"frames?numbers={'1,' * 64}1": 400,
        "frames?numbers=1,251": 404,
        "frames/1?camera=1": 404,
        "frames/1?camera=-1": 400,
        "strip/9/8": 404,
    }
    assert {path: reader.http.get(f"{reader.api}/{path}").status_code for path in refused} == refused


def test_a_held_study_shows_both_patients_and_an_administrator_settles_it(tmp_path):
    site = Site(tmp_path)
    same = {"StudyInstanceUID": "1.2", "SeriesInstanceUID": "1.2.3"}
    site.receive(*(short_study(tmp_path / f"{name}.dcm", PatientID=f"ID-{name}", **same) for name in "AB"))
    administrator = User(site, "admin", "administrator")
    page = administrator.http.get(f"/studies/{site.study['id']}").text
    assert "ID-A" in page
    assert "ID-B" in page
    assert "Go on with" in page
    assert administrator.post(f"{administrator.api}/resolve", choice="latest").json["patient_id"] == "ID-B"


def test_the_page_is_served_over_tls(tmp_path, certificates):
    files = certificates["node"]
    with Node(tmp_path, web={"tls": {"certificate": files["certificate"], "key": files["key"]}}) as node:
        trust = ssl.create_default_context(cafile=files["ca"])
        response = httpx.get(f"{node.url.replace('http', 'https')}/login", verify=trust, trust_env=False)
    assert response.status_code == 200
    assert "Secure" in response.headers["Set-Cookie"]


def test_retention_deletes_the_previews_and_the_page_still_opens(site):
    preview = preview_path(site.store.folder.inference(site.study["id"], 1), 11, 0)
    preview.write_bytes(b"saved")
    reader = User(site, "reader", "reader")
    assert reader.http.get(f"{reader.api}/frames/11?camera=0").data == b"saved"
    site.sign()
    apply_retention(Store(site.store.settings.model_copy(update={"retention_days": 0})))
    assert not preview.exists()
    assert reader.http.get(f"{reader.api}/frames/11?camera=0").status_code == 404
    assert "past retention" in reader.http.get(f"/studies/{site.study['id']}").text


def test_a_recording_whose_frames_were_not_read_can_be_scored_by_hand(tmp_path):
    site = Site(tmp_path)
    site.receive(write_dicom(tmp_path / "a.dcm", numbered_frames(120), stream=b"not a video!")).settle()
    reader = User(site, "reader", "reader")
    page = f"/studies/{site.study['id']}"
    assert "Score by hand" in reader.http.get(page).text
    reader.change(action="by-hand", value=True)
    assert "Ulcers in tertile 2" in reader.http.get(page).text
