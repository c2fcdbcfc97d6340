"""Each destination is sent the difference between what it may hold and what it should."""

import time
from types import SimpleNamespace

import pytest

from dicom_node.errors import InputError, StateError
from dicom_node.operations import backup
from dicom_node.operations.retention import apply_retention
from dicom_node.store import studies
from dicom_node.work import dispatcher, jobs
from tests.quick_site import Killed, QuickSite
from tests.site import READER

ALL_SENT = {"pacs": "sent", "ehr": "sent", "interface": "sent"}


@pytest.fixture
def site():
    with QuickSite() as site:
        yield site


def set_moods(site, mood):
    for peer in site.peers.values():
        peer.mood = mood


def scores(site):
    return [[(result.kind, result.score) for _, result in peer.results()] for peer in site.peers.values()]


def is_removed_by_retention(site, **settings):
    apply_retention(site.restart(retention_days=0, **settings).store)
    return site.row().purged


@pytest.mark.parametrize("choice", ["discard", "latest"])
def test_an_unsent_version_is_cancelled_and_needs_no_withdrawal(site, choice):
    set_moods(site, "down")
    site.receive().work().sign().work().receive("B").resolve(choice).recover()
    assert [each for peer in site.peers.values() for each in peer.arrivals if each[1] == "A"] == []
    assert is_removed_by_retention(site) == (choice == "discard")


def test_a_version_that_got_no_answer_is_withdrawn(site):
    set_moods(site, "mute")
    site.receive().work().sign().work()
    assert scores(site)[1:] == [[("signed", 331)]] * 2
    assert site.withdraw().recover().states() == ALL_SENT
    assert scores(site) == [[], [], []]


def test_a_refused_version_holds_up_no_later_one_and_is_not_withdrawn(site):
    site.interface.mood = "refusing"
    site.receive().work().sign().work()
    assert site.states()["interface"] == "refused"
    assert site.withdraw().work().states() == {"pacs": "sent", "ehr": "sent"}
    site.interface.mood = "up"
    site.sign().work()
    assert site.interface.statuses() == [("A", "F")]


def test_an_amendment_of_what_was_never_built_is_final_for_hl7(site):
    site.receive().work().sign().correct("S50").sign().work()
    assert site.interface.statuses() == [("A", "F")]
    assert scores(site) == [[("signed", 135)]] * 3


def test_a_withdrawal_during_a_delivery_stops_it(site):
    def withdraw():
        site.pacs.on_request = lambda: None
        site.withdraw()

    site.pacs.on_request = withdraw
    site.receive().work()
    assert [bool(result) for *_, result in site.pacs.arrivals] == [True, False, False]
    assert site.pacs.results() == set()


def test_a_studys_deliveries_to_one_destination_never_run_side_by_side(site):
    def keys():
        return {each.key for each in dispatcher.find_work(site.store) if each.queue == "to-pacs"}

    site.receive().work(but=["deliver"])
    (first,) = keys()
    site.sign().work(but=["deliver"])
    assert keys() == {first}


def test_a_rejection_note_names_only_what_the_pacs_took(site):
    site.pacs.refuses = lambda dataset: dataset.SeriesDescription == "Lewis report v1 preliminary"
    assert site.receive().work().states()["pacs"] == "refused"
    assert site.sign().work().states() == ALL_SENT
    assert scores(site) == [[("signed", 331)]] * 3


@pytest.mark.parametrize("has_stored", [False, True])
def test_an_object_that_was_on_its_way_at_a_kill_is_retired_if_it_arrived(site, has_stored):
    def kill():
        if bool(site.pacs.objects) == has_stored:
            raise Killed

    site.pacs.on_request = kill
    with pytest.raises(Killed):
        site.receive().work()
    site.pacs.on_request = lambda: None
    assert site.sign().work().states() == ALL_SENT
    assert scores(site) == [[("signed", 331)]] * 3


def test_the_note_of_a_version_that_was_replaced_still_goes(site):
    site.receive().work().pacs.mood = "down"
    site.sign().work().correct("S50").sign().work().recover()
    assert scores(site) == [[("signed", 135)]] * 3


def test_a_removed_destination_blocks_nothing_and_is_served_if_it_comes_back(site):
    site.interface.mood = "down"
    site.receive().work().sign().work()
    assert is_removed_by_retention(site, without=["interface"])
    assert site.states()["interface"] == "cancelled"
    assert site.restart().recover().states() == ALL_SENT


def test_an_administrator_gives_up_a_delivery_that_is_always_refused(site, cli):
    site.pacs.refuses = lambda dataset: "report" in dataset.SeriesDescription
    site.receive().work().sign().work()
    assert not is_removed_by_retention(site)
    cli("studies", "give-up", site.row().id, "pacs", "--data", site.store.folder.root)
    assert site.states() == ALL_SENT | {"pacs": "cancelled"}
    assert is_removed_by_retention(site)
    with pytest.raises(StateError, match="Nothing"):
        studies.give_up(site.store, site.row().id, "pacs", READER)
    assert site.withdraw().work().pacs.results() == set()


def test_a_withdrawal_in_shadow_mode_reaches_the_chart_afterwards(site):
    site.receive().work().sign().work().restart(shadow=True).withdraw().work()
    assert scores(site) == [[("signed", 331)]] * 3
    assert scores(site.restart().work()) == [[], [], []]


def test_a_version_that_cannot_be_built_does_not_hold_up_its_withdrawal(site, monkeypatch):
    def failing(report, *arguments):
        if report.version.number == 2:
            raise InputError("The video is damaged.")
        return write_results(report, *arguments)

    write_results = jobs.write_results
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "write_results", failing)
        assert site.receive().work().sign().work().studies()["1.1"]["state"] == "failed"
        assert site.withdraw().work().studies()["1.1"]["state"] == "withdrawn"
    assert scores(site) == [[], [], []]


@pytest.mark.parametrize("is_in_backup", [True, False])
def test_no_version_number_is_used_again_after_a_restore(site, monkeypatch, is_in_backup):
    archive = (site.receive().work() if is_in_backup else site).back_up()
    site.receive().work().sign().work()
    numbers = []
    for minutes, rejected, score in ((0, "S50", 135), (10, "U10", 196)):
        monkeypatch.setattr(backup, "time", SimpleNamespace(time=lambda minutes=minutes: time.time() + 60 * minutes))
        site.restore(archive).receive().work().correct(rejected).sign().work()
        numbers.append(site.studies()["1.1"]["version"])
        assert scores(site)[1:] == [[("signed", score)]] * 2
    assert 2 < numbers[0] < numbers[1]


def test_a_withdrawal_after_a_restore_reaches_what_the_backup_lacks(site):
    archive = site.receive().work().back_up()
    site.sign().work().restore(archive).withdraw().work()
    assert scores(site)[1:] == [[], []]


def test_a_receiver_that_does_not_know_a_result_has_nothing_to_withdraw(site):
    site.restore(site.receive().work().back_up()).withdraw().work()
    assert site.states() == ALL_SENT
    assert site.interface.messages == {}


def test_a_stored_result_that_is_cut_short_fails_only_its_study(site):
    site.receive().receive("B", "1.2", 2).work(4)
    path = site.store.folder.inference(site.row().id, 1) / "reading.npz"
    path.write_bytes(path.read_bytes()[:100])
    assert {study: each["state"] for study, each in site.work().studies().items()} == {
        "1.1": "failed",
        "1.2": "awaiting review",
    }
    studies.rescore(site.store, site.row().id, READER)
    assert site.work().states() == {"pacs": "sent", "ehr": "sent"}
