"""Pulling from a PACS that matches loosely, stops halfway or sends what it was not asked for."""

import threading
from copy import deepcopy
from datetime import date, timedelta
from functools import partial

import numpy as np
import pytest
from dbos import DBOS
from pydicom import uid
from sqlalchemy import select, update

from dicom_node.cli.pulling import Selection, run_pull
from dicom_node.errors import DeliveryError, InputError, SettingsError, StateError
from dicom_node.intake import spool
from dicom_node.intake.pull.earlier import find_earlier
from dicom_node.intake.pull.fetching import fetch
from dicom_node.intake.pull.finding import Search, find_studies
from dicom_node.intake.pull.sweep import sweep
from dicom_node.intake.scratch import receiving_into
from dicom_node.store import discards, pulls, studies
from dicom_node.store.folder import key_of
from dicom_node.store.tables import PullRow, RecordingRow
from dicom_node.work import dispatcher
from tests.peers.archives import LoosePacs, _receiving_into_files_ends  # noqa: F401
from tests.peers.processes import eventually, unused_port
from tests.quick_site import QuickSite
from tests.samples import short_study, write_dicom
from tests.site import READER, Site
from tests.visitor import Visitor


@pytest.fixture
def pacs():
    with LoosePacs() as peer:
        yield peer


@pytest.fixture
def site(pacs):
    with QuickSite() as site, receiving_into(site.store, "local", "taken"):
        yield site.restart(sources={"pacs": pacs.source})


def archive(site, pacs, study="1.1", part=1, patient="A", day="20200304", **attributes):
    identity = {
        "PatientID": patient,
        "StudyInstanceUID": study,
        "SeriesInstanceUID": f"{study}.1",
        "SOPInstanceUID": f"{study}.1.{part}",
        "InstanceNumber": part,
        "AccessionNumber": f"{study}-1",
        "StudyDate": day,
    }
    frames = np.random.default_rng(part).integers(0, 255, (120, 8, 8, 3), np.uint8)
    pacs.add(write_dicom(site.folder / "archived", frames, "native", **identity | attributes))


def pull(site, **search):
    selection = Selection([Search(**search or {"patient_id": "A"})], None, None, None)
    return run_pull(site.store, selection, READER, dry_run=False, again=False)


def open_pulls(site):
    with site.store.read() as session:
        return {each.study_uid: each for each in session.scalars(select(PullRow))}


def route(site, file):
    file.save_as(site.folder / "routed")
    spool.take_in(site.store, site.folder / "routed", site.store.settings.sender("PACS", "127.0.0.1"))


def as_unwanted_class(file):
    (copy := deepcopy(file)).SOPClassUID = uid.CTImageStorage
    return copy


def half_fetch(site, pacs):
    """Pull a study of two parts, of which the PACS fails to send the second."""
    archive(site, pacs)
    archive(site, pacs, part=2)
    pacs.sends = lambda file: file if file.InstanceNumber == 1 else as_unwanted_class(file)
    assert not pull(site)


def fail_for_good(site, pacs):
    half_fetch(site, pacs)
    for _ in range(2):
        with pytest.raises(DeliveryError):
            fetch(site.store, key_of("1.1"))
    with site.store.write() as session:
        session.execute(update(RecordingRow).values(quiet_at=0))
    return site.work().studies()["1.1"]


class FastClock:
    now = 0

    def monotonic(self):
        return self.now

    time = monotonic

    def sleep(self, seconds):
        self.now += 10


@pytest.mark.parametrize("value", ["*", "A?", "A\\B", "", " ", "A" * 65, "A\0"])
@pytest.mark.parametrize("key", ["patient_id", "accession"])
def test_a_key_that_would_match_others_is_refused(key, value):
    with pytest.raises(InputError, match="other patients"):
        Search(**{key: value})


def test_no_peer_is_asked_that_is_not_a_source(site):
    with pytest.raises(SettingsError, match="No PACS may be asked"):
        pull(site.restart())


def test_what_a_pacs_matches_loosely_is_not_fetched(site, pacs):
    archive(site, pacs)
    archive(site, pacs, "1.2", patient="a")
    archive(site, pacs, "1.3", patient="AB")
    archive(site, pacs, "1.4", day="20210101")
    archive(site, pacs, "1.5", day="")
    archive(site, pacs, "1.6", BodyPartExamined="STOMACH")
    assert pull(site, patient_id="A", until=date(2020, 12, 31))
    assert pacs.sent == ["1.1.1.1"]


def test_a_site_can_ask_for_words_in_the_description(site, pacs):
    archive(site, pacs)
    archive(site, pacs, "1.2", StudyDescription="DÜNNDARM-Video")
    settings = site.restart(sources={"pacs": pacs.source | {"descriptions": ["Dünndarm"]}}).store.settings
    assert [each.uid for each in find_studies(settings, "pacs", Search("A")).studies] == ["1.2"]


def test_a_period_with_too_many_studies_is_halved_and_a_day_with_too_many_is_an_error(site, pacs):
    for day in range(1, 6):
        archive(site, pacs, f"1.{day}", day=f"2020030{day}")
    pacs.limit = 2
    pacs.matches = lambda query, file: (
        "StudyDate" not in query or query.StudyDate[:8] <= file.StudyDate <= query.StudyDate[9:]
    )
    march = Search(since=date(2020, 3, 1), until=date(2020, 3, 31))
    assert len(find_studies(site.store.settings, "pacs", march).studies) == 5
    archive(site, pacs, "1.6", day="20200301")
    archive(site, pacs, "1.7", day="20200301")
    with pytest.raises(DeliveryError, match="cut its answer short"):
        find_studies(site.store.settings, "pacs", march)


def test_a_series_whose_files_are_not_all_listed_is_fetched_whole(site, pacs):
    archive(site, pacs)
    archive(site, pacs, part=2)
    pacs.limit = 1
    assert pull(site)
    assert pacs.sent == ["1.1.1.1", "1.1.1.2"]


@pytest.mark.parametrize(
    "change", [{"PatientID": "B"}, {"PatientBirthDate": "19500101"}, {"StudyInstanceUID": "1.2", "PatientID": "B"}]
)
def test_a_file_of_another_patient_is_not_kept(site, pacs, change):
    def swapped(file):
        (other := deepcopy(file)).update(change)
        return other

    archive(site, pacs)
    pacs.sends = swapped
    assert not pull(site)
    assert site.studies() == {}
    assert list(site.store.folder.root.rglob("*.dcm")) == []


def test_an_old_study_reaches_the_ehr_only_when_signed_and_a_recent_one_at_once(site, pacs):
    archive(site, pacs)
    archive(site, pacs, "1.2", day=f"{date.today() - timedelta(3):%Y%m%d}")
    assert pull(site)
    assert site.work().states() == {"pacs": "sent"}
    assert site.states("1.2") == {"pacs": "sent", "ehr": "sent"}
    assert site.sign().work().states() == {"pacs": "sent", "ehr": "sent", "interface": "sent"}


def test_half_a_study_is_not_scored_and_the_same_command_fetches_the_rest(site, pacs):
    half_fetch(site, pacs)
    assert site.work().studies()["1.1"]["state"] == "receiving"
    pacs.sends = lambda file: file
    pacs.sent.clear()
    assert pull(site)
    assert pacs.sent == ["1.1.1.2"]
    assert site.work().studies()["1.1"]["state"] == "awaiting review"
    assert pull(site)
    assert pacs.sent == ["1.1.1.2"]


def test_a_pull_that_keeps_failing_shows_and_can_be_retried(site, pacs):
    study = fail_for_good(site, pacs)
    assert study["state"] == "failed"
    assert study["problem"].startswith("Only a part of the study was fetched. PACS answered 0x")
    assert studies.retry(site.store, study["id"], READER) == "The rest of the study is being fetched."
    pacs.sends = lambda file: file
    assert [each.stage for each in dispatcher.find_work(site.store)] == [dispatcher.PULL]
    fetch(site.store, key_of("1.1"))
    assert site.work().studies()["1.1"]["state"] == "awaiting review"


def test_a_pull_that_fails_before_any_file_counts_as_failed_on_the_worklist(site, pacs, cli):
    archive(site, pacs)
    archive(site, pacs, "1.2")
    for found in find_studies(site.store.settings, "pacs", Search("A")).studies:
        pulls.request(site.store, found, READER)
    pacs.files.clear()
    with pytest.raises(DeliveryError):
        fetch(site.store, key_of("1.1"))
    page = Visitor(site.store, "reader", "reader").get("/?view=failed").text
    assert "Failed <b>1</b>" in page
    assert "no longer has this study" in page
    assert "1.2-1" not in page
    listed = partial(cli, "studies", "list", "--data", site.store.settings.data)
    assert listed().splitlines()[0] == "Not fetched from pacs: A  1.1-1"
    assert "no longer has this study" in listed("--state", "failed")
    assert listed("--state", "held") == ""


def test_half_a_study_whose_source_has_left_the_settings_fails_and_does_not_wait_for_ever(site, pacs):
    half_fetch(site, pacs)
    pulls.retry(site.restart().store, key_of("1.1"), READER)
    assert [each.stage for each in dispatcher.find_work(site.store)] == [dispatcher.PULL]
    with pytest.raises(DeliveryError):
        fetch(site.store, key_of("1.1"))
    study = site.studies()["1.1"]
    assert study["state"] == "failed"
    assert 'without the source "pacs"' in study["problem"]


def test_a_retry_does_not_undo_an_administrators_cancellation(site, pacs):
    half_fetch(site, pacs)
    pulls.cancel(site.store, key_of("1.1"), READER)
    with pytest.raises(StateError, match="Cancelled by Test Reader"):
        pulls.retry(site.store, key_of("1.1"), READER)


def test_a_person_can_take_what_was_fetched_as_the_whole(site, pacs):
    fail_for_good(site, pacs)
    assert site.resolve("parts").work().studies()["1.1"]["state"] == "awaiting review"
    assert open_pulls(site) == {}


def test_half_a_study_that_is_discarded_and_brought_back_still_waits_for_the_rest(site, pacs):
    study = fail_for_good(site, pacs)
    site.resolve("discard")
    discards.restore(site.store, study["id"], READER)
    assert site.work(but=[dispatcher.PULL]).studies()["1.1"]["state"] == "receiving"


def test_a_half_fetched_study_is_whole_when_routing_brings_the_rest_and_not_before(site, pacs):
    fail_for_good(site, pacs)
    first, second = pacs.files
    route(site, first)
    assert site.work(but=[dispatcher.PULL]).studies()["1.1"]["state"] == "receiving"
    route(site, second)
    pacs.sent.clear()
    fetch(site.store, key_of("1.1"))
    assert pacs.sent == []
    assert site.work().studies()["1.1"]["state"] == "awaiting review"


def test_a_late_file_that_does_not_name_its_move_is_still_old(site, pacs):
    archive(site, pacs)
    pacs.sends = as_unwanted_class
    assert not pull(site)
    pulls.cancel(site.store, key_of("1.1"), READER)
    route(site, pacs.files[0])
    fetch(site.store, key_of("1.1"))
    assert site.work().states() == {"pacs": "sent"}


def test_a_pull_that_never_began_holds_up_no_rescore(site, pacs):
    archive(site, pacs)
    (found,) = find_studies(site.store.settings, "pacs", Search("A")).studies
    study = site.receive().work().row().id
    pulls.request(site.store, found, READER)
    pulls.cancel(site.store, found.key, READER)
    studies.rescore(site.store, study, READER)
    assert site.work().studies()["1.1"]["version"] == 2


def test_the_unlisted_files_of_a_series_are_waited_for_by_their_count(site, pacs, monkeypatch):
    for part in (1, 2):
        archive(site, pacs, part=part, NumberOfSeriesRelatedInstances=2)
    pacs.limit = 1
    pacs.sends = lambda file: file if file.InstanceNumber == 1 else None
    with monkeypatch.context() as patched:
        patched.setattr("dicom_node.intake.pull.fetching.time", FastClock())
        assert not pull(site)
    pacs.sends = lambda file: file
    assert pull(site)


def test_a_pull_that_is_cancelled_halfway_takes_no_more_files(site, pacs):
    archive(site, pacs)
    archive(site, pacs, part=2)
    (found,) = find_studies(site.store.settings, "pacs", Search("A")).studies
    pulls.request(site.store, found, READER)
    with pytest.raises(StateError, match="Cancelled by Test Reader"):
        fetch(site.store, found.key, lambda share: pulls.cancel(site.store, found.key, READER))
    assert site.work().studies()["1.1"]["state"] == "failed"
    assert len(list(site.store.folder.received("").rglob("*.dcm"))) == 1


def test_a_success_without_the_files_is_a_failure(site, pacs, monkeypatch, capsys):
    archive(site, pacs)
    pacs.sends = lambda file: None
    monkeypatch.setattr("dicom_node.intake.pull.fetching.time", FastClock())
    assert not pull(site)
    assert "reported success, but 1 of a series' files did not arrive" in capsys.readouterr().out


def test_a_damaged_file_ends_the_pull_and_fails_the_study_as_a_routed_one_would(site, pacs):
    archive(site, pacs)
    archive(site, pacs, part=2, Rows=0)
    assert pull(site)
    assert "a part was refused" in site.work().studies()["1.1"]["problem"]


def test_room_is_left_for_routed_studies(site, pacs):
    archive(site, pacs)
    with pytest.raises(DeliveryError, match="kept for routed studies"):
        pull(site.restart(sources={"pacs": pacs.source | {"keep_free_gib": 10**9}}))
    assert pacs.sent == []


def test_the_sweep_queues_what_routing_missed_and_nothing_twice(site, pacs):
    yesterday = f"{date.today() - timedelta(1):%Y%m%d}"
    for study in ("1.1", "1.2", "1.3", "1.4"):
        archive(site, pacs, study, day=yesterday)
    archive(site, pacs, "1.5")
    sweep(site.store)
    assert pacs.queries == []
    site.restart(sources={"pacs": pacs.source | {"sweep_days": 7}}).receive()
    sweep(site.store)
    assert sorted(open_pulls(site)) == ["1.2", "1.3", "1.4"]
    assert dispatcher.PULL not in {each.stage for each in dispatcher.find_work(site.store)}
    site.receive(study="1.2", instance=2)
    pulls.cancel(site.store, key_of("1.3"), READER)
    sweep(site.store)
    assert {name: each.state for name, each in open_pulls(site).items()} == {"1.3": "cancelled", "1.4": "waiting"}
    assert site.studies()["1.2"]["pulled_from"] is None


def test_a_failed_sweep_shows_until_one_succeeds(site, pacs):
    for turn, (port, failed) in enumerate(((pacs.port, 0), (unused_port(), 1), (pacs.port, 0))):
        site.restart(sources={"pacs": pacs.source | {"sweep_days": 7, "port": port}})
        sweep(site.store)
        reader = Visitor(site.store, f"reader{turn}", "reader")
        assert reader.get("/").text.count("The last sweep of pacs failed") == failed
        assert f"lewis_failed_sweeps {failed}.0" in reader.get("/metrics").text


def test_only_earlier_studies_that_are_surely_the_patients_are_offered(site, pacs):
    site.receive().work()
    archive(site, pacs, "1.1", day="20260304")
    archive(site, pacs, "1.2")
    archive(site, pacs, "1.3", day="20270101")
    archive(site, pacs, "1.4", PatientBirthDate="19500101")
    archive(site, pacs, "1.5", IssuerOfPatientID="ELSEWHERE")
    archive(site, pacs, "1.6", IssuerOfPatientID=None, PatientBirthDate=None)
    earlier = find_earlier(site.store, site.row().id, READER)
    assert [each.uid for each in earlier.studies] == ["1.2"]
    assert earlier.unsure == 3


def test_an_earlier_study_whose_files_have_another_issuer_than_the_answer_is_refused(site, pacs):
    def elsewhere(file):
        (copy := deepcopy(file)).IssuerOfPatientID = "ELSEWHERE"
        return copy

    site.receive().work()
    archive(site, pacs, "1.2", IssuerOfPatientID=None)
    pacs.sends = elsewhere
    earlier = find_earlier(site.store, site.row().id, READER)
    pulls.request(site.store, earlier.studies[0], READER, owner=earlier.patient)
    with pytest.raises(DeliveryError, match="another patient"):
        fetch(site.store, key_of("1.2"))
    assert list(site.studies()) == ["1.1"]


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"IssuerOfPatientID": None, "PatientBirthDate": None}, "no other is surely theirs"),
        ({"PatientID": "*"}, "other patients"),
    ],
)
def test_a_patient_who_cannot_be_told_from_others_is_not_looked_for(site, pacs, attributes, cause):
    site.receive(**attributes).work(but=["deliver"])
    with pytest.raises((StateError, InputError), match=cause):
        find_earlier(site.store, site.row().id, READER)
    assert pacs.queries == []


def test_a_patient_in_dispute_is_not_looked_for(site, pacs):
    site.receive().work().receive("B")
    with pytest.raises(StateError, match="dispute"):
        find_earlier(site.store, site.row().id, READER)


def test_a_routed_study_overtakes_pulled_ones_that_are_already_queued(tmp_path, monkeypatch):
    """The real queue: the first pulled study is being read, and two more wait, when the routed one comes."""
    site = Site(tmp_path)
    order = []
    gate = threading.Event()

    def infer(store, recording_id, stopping):
        row = site.row(recording_id)
        if not row.ignore_reason:  # A stage may be queued once more just as it ends.
            order.append(row.accession)
            gate.wait(120)
            discards.cancel(store, recording_id, READER)

    monkeypatch.setattr(dispatcher, "infer", infer)
    site.receive(*(short_study(tmp_path / f"{each}.dcm", AccessionNumber="pulled") for each in range(3)))
    with site.store.write() as session:
        session.execute(update(RecordingRow).values(pulled_from="pacs"))
    Site.running = dispatcher.Dispatcher(site.store)
    Site.running.start()

    def has_queued(count):
        Site.running.wake().result()
        return order and len(DBOS.list_queued_workflows(queue_name=dispatcher.INFER)) == count

    eventually(partial(has_queued, 3))
    site.receive(short_study(tmp_path / "routed.dcm", AccessionNumber="routed"))
    eventually(partial(has_queued, 4))
    gate.set()
    site.settle()
    assert order == ["pulled", "routed", "pulled", "pulled"]
