"""Nothing lost, nothing twice. LEWIS_FULL_FAULT_TEST=1 runs the long form: 200 studies and 50 kills."""

import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.peers.node import Node
from tests.peers.processes import eventually
from tests.peers.real import postgres
from tests.peers.scripted import HttpPeer, Pacs, forwarding_to
from tests.samples import encoded_video, healthy_frames, read_json, short_study, write_dicom
from tests.site import Site

IS_FULL = bool(os.environ.get("LEWIS_FULL_FAULT_TEST"))
STUDIES = 200 if IS_FULL else 10
KILLS = 50 if IS_FULL else 5


def test_every_acknowledged_study_ends_with_one_set_of_results_for_its_patient(tmp_path, medplum):
    chance = random.Random(7)
    killing = threading.Event()
    names = [f"FAULT-{number}" for number in range(STUDIES)]
    files = [
        short_study(tmp_path / f"{name}.dcm", PatientID=name, StudyInstanceUID=f"1.2.7.{number}")
        for number, name in enumerate(names)
    ]
    subjects = [medplum.add_patient(name) for name in names]
    pacs = Pacs().start()
    ehr = HttpPeer(forwarding_to(medplum)).start()
    peers_up = {pacs: True, ehr: True}
    kills = []

    def send(number):
        # Spread over the kills, and sent until acknowledged, as a PACS does.
        eventually(lambda: len(kills) >= number * KILLS // STUDIES or killing.is_set(), 900)
        eventually(lambda: node.send(files[number], calling=f"SENDER{number % 8}") == [0], 900)

    with (
        Node(tmp_path, destinations={"pacs": pacs.destination, "ehr": medplum.destination | {"url": ehr.url}}) as node,
        ThreadPoolExecutor(8) as senders,
    ):
        sending = senders.map(send, range(STUDIES))
        try:
            for _ in range(KILLS):
                time.sleep(chance.uniform(0, 5))
                node.kill()
                kills.append(peer := chance.choice([pacs, ehr]))
                peer.stop() if peers_up[peer] else peer.start()
                peers_up[peer] = not peers_up[peer]
                node.start()
        finally:
            killing.set()
        for peer in (peer for peer, is_up in peers_up.items() if not is_up):
            peer.start()
        list(sending)
        rows = node.delivered(STUDIES, seconds=900)
    pacs.stop()
    ehr.stop()

    assert Counter((row["patient_id"], row["version"], row["state"]) for row in node.studies()) == Counter(
        (name, 1, "awaiting review") for name in names
    )
    objects = {each.SOPInstanceUID: (each.PatientID, each.StudyInstanceUID, each.Modality) for each in pacs.stored}
    assert Counter(objects.values()) == Counter(
        (name, f"1.2.7.{number}", kind) for number, name in enumerate(names) for kind in ("OT", "SR", "DOC")
    )
    assert len(set(pacs.offered)) == len(objects), "An object that was sent again had other bytes."
    scores = {row["patient_id"]: row["lewis_score"] for row in rows}
    for name, subject in zip(names, subjects, strict=True):
        (observation,) = medplum.find("Observation", subject=subject)
        assert observation["subject"]["identifier"]["value"] == name
        assert observation["valueQuantity"]["value"] == scores[name]
    assert list(node.store.folder.scratch("local").glob("*.dcm")) == []


def test_on_postgresql_another_worker_finishes_the_study_of_one_that_is_killed(tmp_path, cli):
    frames = healthy_frames() * 30
    video = write_dicom(
        tmp_path / "long.dcm", frames, "h264-ts", stream=encoded_video(healthy_frames(), container="mpegts") * 30
    )
    with postgres() as url, Pacs() as pacs:
        site = {
            "data": tmp_path / "shared",
            "database": url,
            "destinations": {"pacs": pacs.destination},
            "limits": {"takeover_s": 6},
        }
        receiver = Node(tmp_path / "receiver", name="receiver", roles=["receiver", "web"], **site)
        workers = {name: Node(tmp_path / name, name=name, roles=["worker"], **site) for name in ("one", "two")}
        with receiver, workers["one"], workers["two"]:
            assert receiver.send(video) == [0]
            eventually(lambda: receiver.studies()[0]["progress"])
            with receiver.store.read() as session:
                running = (
                    "SELECT executor_id FROM dbos.workflow_status WHERE status = 'PENDING' AND queue_name = 'read'"
                )
                victim = workers.pop(session.connection().exec_driver_sql(running).scalar_one())
                (survivor,) = workers.values()
            victim.kill()
            (study,) = receiver.delivered()
            assert '"inference"' not in victim.log.read_text()
            assert "took over" in survivor.log.read_text()
            assert receiver.get("/ready").status_code == 200
            cli("backup", tmp_path / "backup.tar", "--config", receiver.config)
    assert read_json(receiver.store.folder.version(study["id"], 1) / "result.json")["frames_read"] == len(frames)
    assert sorted(each.Modality for each in pacs.stored) == ["DOC", "OT", "SR"]
    on_sqlite = Site(tmp_path / "restored")
    cli("restore", tmp_path / "backup.tar", "--config", on_sqlite.config)
    assert on_sqlite.studies() == [study]
