"""`lewis-node serve` over real sockets."""

import re
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pydicom
import pytest
from pydicom import uid
from pynetdicom import AE, evt
from pynetdicom.sop_class import Verification

from dicom_node.recordings.formats import INPUT_CLASSES, PICTURE_SYNTAXES, STILL_CLASSES, SYNTAXES
from tests.peers.node import Node, c_store
from tests.peers.processes import eventually, program, unused_port
from tests.peers.scripted import HttpPeer, Pacs
from tests.samples import healthy_frames, read_json, short_study, write_dicom

SERIES = {"StudyInstanceUID": "1.2.840.99", "SeriesInstanceUID": "1.2.840.99.3"}
A_ASSOCIATE_AC = b"\x02"
A_ASSOCIATE_RJ = b"\x03"


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    senders = [{"ae_title": "SENDER", "address": "127.0.0.1"}, {"ae_title": "ELSEWHERE", "address": "127.0.0.9"}]
    dicom = {"max_associations": 4, "quiet_s": 2}
    with Node(tmp_path_factory.mktemp("node"), senders=senders, dicom=dicom, limits={"max_file_gib": 0.02}) as running:
        yield running


def associate(node, contexts, calling="SENDER", called="LEWIS", source="127.0.0.1"):
    entity = AE(calling)
    for context in contexts:
        entity.add_requested_context(*context)
    return entity.associate("127.0.0.1", node.dicom_port, ae_title=called, bind_address=(source, 0))


def study_of(node, patient_id):
    return eventually(
        lambda: next((row for row in node.studies() if row["patient_id"] == patient_id and row["version"]), None),
        what=node.log.read_text,
    )


class Relay:
    """Passes one connection on to the node, and stops after so many bytes until told to go on or to cut it."""

    def __init__(self, port, pause_after):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.target = port
        self.left = pause_after
        self.port = self.listener.getsockname()[1]
        self.paused = threading.Event()
        self.go_on = threading.Event()
        self.cut = False
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        with (
            self.listener,
            self.listener.accept()[0] as client,
            socket.create_connection(("127.0.0.1", self.target)) as server,
        ):
            threading.Thread(target=self._answer, args=(server, client), daemon=True).start()
            while (block := client.recv(65536)) and not self.cut:
                server.sendall(block)
                self.left -= len(block)
                if self.left < 0:
                    self.paused.set()
                    self.go_on.wait()
            for end in (server, client):
                with suppress(OSError):
                    end.shutdown(socket.SHUT_RDWR)

    def _answer(self, server, client):
        with suppress(OSError):
            while block := server.recv(65536):
                client.sendall(block)

    def send(self, path):
        self.sender = threading.Thread(target=c_store, args=(self.port, path), daemon=True)
        self.sender.start()
        assert self.paused.wait(60)


def test_each_class_is_accepted_in_the_syntaxes_that_it_can_hold_and_others_are_not(node):
    for sop_class in INPUT_CLASSES:
        offers = [(sop_class, syntax) for syntax in (*SYNTAXES, uid.DeflatedExplicitVRLittleEndian)]
        association = associate(node, [*offers, (uid.CTImageStorage,)])
        accepted = tuple(each.transfer_syntax[0] for each in association.accepted_contexts)
        association.release()
        assert accepted == (PICTURE_SYNTAXES if sop_class in STILL_CLASSES else SYNTAXES)


@pytest.mark.parametrize(
    ("sop_class", "other", "chosen"),
    [
        (uid.VideoEndoscopicImageStorage, uid.ExplicitVRLittleEndian, uid.MPEG4HP41),
        (uid.VLEndoscopicImageStorage, uid.MPEG4HP41, uid.JPEGBaseline8Bit),
        (uid.VLEndoscopicImageStorage, uid.JPEGBaseline8Bit, uid.ImplicitVRLittleEndian),
        (uid.MultiFrameTrueColorSecondaryCaptureImageStorage, uid.JPEG2000, uid.JPEG2000Lossless),
        (uid.BasicTextSRStorage, uid.MPEG4HP41, uid.ExplicitVRLittleEndian),
    ],
)
def test_video_is_chosen_where_it_fits_and_else_lossless_before_lossy(node, sop_class, other, chosen):
    association = associate(node, [(sop_class, [other, chosen])])
    (context,) = association.accepted_contexts
    association.release()
    assert context.transfer_syntax == [chosen]


@pytest.mark.parametrize(("calling", "answer"), [(b"SENDER", A_ASSOCIATE_AC), (b"OTHER", A_ASSOCIATE_RJ)])
def test_titles_may_be_padded_with_nul(node, calling, answer):
    sent = []
    entity = AE("SENDER")
    entity.add_requested_context(Verification)
    handlers = [(evt.EVT_DATA_SENT, lambda event: sent.append(event.data))]
    entity.associate("127.0.0.1", node.dicom_port, ae_title="LEWIS", evt_handlers=handlers).release()
    request = sent[0][:10] + b"LEWIS".ljust(16, b"\0") + calling.ljust(16, b"\0") + sent[0][42:]
    with socket.create_connection(("127.0.0.1", node.dicom_port), timeout=30) as connection:
        connection.sendall(request)
        assert connection.recv(1) == answer


@pytest.mark.parametrize(
    ("who", "admitted"),
    [
        ({}, True),
        ({"calling": "OTHER"}, False),
        ({"called": "OTHER"}, False),
        ({"calling": "ELSEWHERE"}, False),
        ({"source": "127.0.0.5"}, False),
    ],
)
def test_only_a_listed_title_at_its_address_is_admitted(node, who, admitted):
    association = associate(node, [(Verification,)], **who)
    assert (association.is_established and association.send_c_echo().Status == 0) is admitted
    association.release()


def test_bad_input_gets_its_status_and_the_next_study_is_not_held_up(node, tmp_path):
    content = short_study(tmp_path / "a.dcm", PatientID="BAD").read_bytes()
    (tmp_path / "cut.dcm").write_bytes(content[:-999])
    (tmp_path / "empty.dcm").write_bytes(content[: content.index(b"\xe0\x7f\x10\x00")])
    (tmp_path / "noise.dcm").write_bytes(
        content[: content.index(b"\x08\x00\x05\x00")] + b"\x08\x00\x16\x00UI\xff\x7f" + bytes(99)
    )
    huge = write_dicom(tmp_path / "huge.dcm", healthy_frames() * 8, "native", PatientID="HUGE")
    files = [tmp_path / f"{name}.dcm" for name in ("cut", "empty", "noise")]
    assert node.send(*files, huge, short_study(tmp_path / "b.dcm", PatientID="NEXT")) == [0xC000] * 3 + [0xA700, 0]
    assert study_of(node, "NEXT")["lewis_score"] == 0
    assert [(row["state"], row["version"]) for row in node.studies() if row["patient_id"] in ("BAD", "HUGE")] == [
        ("failed", None)
    ]
    assert len(list(node.store.folder.received("refused").iterdir())) == 3


def test_a_part_that_there_is_no_room_for_is_logged_and_its_study_is_incomplete(node, tmp_path):
    series = {"StudyInstanceUID": "1.2.840.98", "SeriesInstanceUID": "1.2.840.98.3", "PatientID": "NO-ROOM"}
    first = short_study(tmp_path / "a.dcm", **series)
    second = write_dicom(tmp_path / "b.dcm", healthy_frames() * 4, "native", InstanceNumber=2, **series)
    logged = node.log.read_text().count("past the limit")
    assert node.send(second, first) == [0xA700, 0]
    (study,) = eventually(
        lambda: [row for row in node.studies() if (row["patient_id"], row["state"]) == ("NO-ROOM", "failed")]
    )
    assert "incomplete" in study["problem"]
    assert study["version"] is None
    assert node.log.read_text().count("past the limit") == logged + 1


def test_a_cut_transfer_leaves_nothing_behind_and_its_resend_is_scored(node, tmp_path):
    path = write_dicom(tmp_path / "a.dcm", healthy_frames(), "native", PatientID="CUT")
    relay = Relay(node.dicom_port, 3_000_000)
    scratch = node.store.folder.scratch("local")
    relay.send(path)
    eventually(lambda: list(scratch.glob("*.dcm")))
    relay.cut = True
    relay.go_on.set()
    eventually(lambda: not list(scratch.glob("*.dcm")), 20)
    assert node.send(path) == [0]
    assert study_of(node, "CUT")["version"] == 1


def test_a_second_part_that_is_slower_than_the_quiet_timer_still_joins(node, tmp_path):
    second = write_dicom(
        tmp_path / "b.dcm", healthy_frames(130), "native", PatientID="SLOW", InstanceNumber=2, **SERIES
    )
    relay = Relay(node.dicom_port, 2_000_000)
    assert node.send(short_study(tmp_path / "a.dcm", PatientID="SLOW", **SERIES)) == [0]
    relay.send(second)
    time.sleep(6)
    relay.go_on.set()
    result = node.store.folder.version(study_of(node, "SLOW")["id"], 1) / "result.json"
    eventually(result.exists)
    assert read_json(result)["frames_read"] == 250


def test_idle_and_stalled_peers_do_not_use_up_the_slots(node, tmp_path):
    with ExitStack() as stack:
        idle = [associate(node, [(Verification,)]) for _ in range(4)]
        time.sleep(1.2)
        for number in range(12):
            stack.enter_context(socket.create_connection(("127.0.0.1", node.dicom_port))).sendall(
                b"\x01\x00\x00\x00\x10\x00abc"[: number % 10]
            )
        assert node.send(short_study(tmp_path / "a.dcm")) == [0]
        for association in idle:
            association.abort()


def test_pydicoms_sample_files_cause_no_traceback_and_no_score(tmp_path):
    sent = []
    with Node(tmp_path, model={"require_capsule_images": True}) as node:
        for path in sorted((Path(pydicom.__file__).parent / "data").glob("*_files/**/*.dcm")):
            with suppress(pydicom.errors.InvalidDicomError, AttributeError, ValueError):
                sent += node.send(path)
        eventually(
            lambda: not {row["state"] for row in node.studies()} & {"receiving", "queued", "reading"},
            what=node.log.read_text,
        )
    assert sent.count(0) > 25
    assert {row["lewis_score"] for row in node.studies()} == {None}
    assert not re.search('Traceback|"error"|It failed with', node.log.read_text())


def test_a_full_disk_is_out_of_resources_and_not_ready(tmp_path):
    with Node(tmp_path, limits={"min_free_gib": 1e9}) as node:
        assert node.send(short_study(tmp_path / "a.dcm")) == [0xA700]
        assert node.get("/health").status_code == 200
        assert node.get("/ready").status_code == 503
        assert node.studies() == []
        assert "disk is nearly full" in node.log.read_text()


def test_sigterm_stops_cleanly_and_the_work_goes_on_after_a_restart(tmp_path):
    with Pacs() as pacs, Node(tmp_path, destinations={"pacs": pacs.destination}) as node:
        second = subprocess.run(node.command, capture_output=True, text=True)
        assert second.returncode == 1
        assert second.stderr.strip() == 'Error: A node named "local" already uses this data folder.'
        assert node.send(short_study(tmp_path / "a.dcm")) == [0]
        node.process.send_signal(signal.SIGTERM)
        assert node.process.wait(30) == 0
        node.start().delivered()
    assert sorted(each.Modality for each in pacs.stored) == ["DOC", "OT", "SR"]


def test_a_slow_or_absent_destination_delays_only_itself(tmp_path):
    release = threading.Event()
    with Pacs() as pacs, HttpPeer(lambda *_: release.wait(120) and (503, {}, b"")) as slow:
        peers = {
            "a-slow": {"kind": "stow", "url": slow.url},
            "b-down": pacs.destination | {"port": unused_port()},
            "c-pacs": pacs.destination,
        }
        with Node(tmp_path, destinations=peers) as node:
            assert node.send(*(short_study(tmp_path / f"{number}.dcm") for number in range(4))) == [0] * 4
            eventually(lambda: len(pacs.stored) == 12, 50)
            assert {each["state"] for row in node.studies() for each in row["deliveries"][:2]} == {"pending"}
        release.set()


def test_a_whole_run_contacts_only_its_peers_and_writes_no_patient_data_where_it_should_not(tmp_path):
    trace = tmp_path / "trace"
    prefix = [
        program("strace"),
        "-f",
        "--seccomp-bpf",
        "-qq",
        "-e",
        "trace=connect,sendto,sendmsg,sendmmsg",
        "-s",
        "0",
        "-o",
        trace,
    ]
    # OpenVINO's telemetry keeps quiet when it sees CI, which would hide what this test looks for.
    env = {"CI": "", "HOME": str(tmp_path)}
    with (
        Pacs() as pacs,
        HttpPeer(lambda _, path, *__: (400, {}, path.encode())) as ehr,
        Node(
            tmp_path, prefix, env, destinations={"pacs": pacs.destination, "ehr": {"kind": "fhir", "url": ehr.url}}
        ) as node,
    ):
        assert node.send(short_study(tmp_path / "a.dcm", SOPInstanceUID="1.2.840.99.4", **SERIES)) == [0]
        eventually(
            lambda: [each["state"] for row in node.studies() for each in row["deliveries"]] == ["refused", "sent"]
        )
        metrics = node.get("/metrics").text
        ready = node.get("/ready").status_code
        psutil.Process(node.process.pid).children()[0].terminate()
        node.process.wait(30)
    addresses = re.findall(r"sa_family=AF_INET6?, sin6?_port=htons\((\d+)\).*?\"([\d.:a-f]*)\"", trace.read_text())
    # Port 0 is the C library asking for a route to its own wildcard address, which sends nothing.
    assert {each for each in addresses if each[0] != "0"} == {
        (str(port), "127.0.0.1") for port in (pacs.port, ehr.port)
    }
    assert ready == 200
    assert node.store.folder.root.stat().st_mode & 0o777 == 0o700
    assert 'lewis_deliveries{destination="pacs",state="sent"} 1.0' in metrics
    assert "MRN-4711" in node.studies()[0]["deliveries"][0]["reason"]
    names = " ".join(map(str, node.store.folder.root.rglob("*")))
    workflows = b"".join(path.read_bytes() for path in node.store.folder.root.glob("workflows.sqlite*")).decode(
        "latin-1"
    )
    for text in (node.log.read_text(), metrics, names, workflows):
        assert not re.search(r"MRN-4711|Testpatient|ACC-0815|1980-?05-?17|1\.2\.840\.99", text)


def test_the_cpu_path_imports_no_torch_and_no_telemetry():
    script = """
import sys, dicom_node.service, dicom_node.offline.scoring, lewis_model.inference.openvino_engine
assert "torch" not in sys.modules
assert sys.modules["openvino_telemetry"] is None
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_another_pynetdicom_series_is_refused_in_one_sentence(tmp_path):
    script = "import pynetdicom; pynetdicom.__version__ = '3.1.0'; from dicom_node.cli.main import main; main()"
    ran = subprocess.run([sys.executable, "-c", script, "check"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stderr == "Error: lewis-node needs pynetdicom 3.0.x, and 3.1.0 is installed.\n"


def test_a_file_of_many_fragments_is_stored_byte_for_byte(node, tmp_path):
    path = write_dicom(tmp_path / "a.dcm", healthy_frames(), "native", PatientID="EXACT")
    subprocess.run(
        [program("storescu"), "-aet", "SENDER", "-aec", "LEWIS", "-R", "127.0.0.1", str(node.dicom_port), path],
        check=True,
    )
    (stored,) = node.store.folder.received(study_of(node, "EXACT")["id"]).iterdir()
    assert pydicom.dcmread(stored) == pydicom.dcmread(path)


@pytest.mark.parametrize("taken", ["dicom", "web"])
def test_a_node_whose_port_is_taken_says_so_and_exits(tmp_path, taken):
    with socket.create_server(("127.0.0.1", 0)) as other:
        node = Node(tmp_path, **{taken: {"port": other.getsockname()[1]}})
        ended = subprocess.run(node.command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert "cannot be opened" in ended.stderr
