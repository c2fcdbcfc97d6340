"""A PACS changes a recording's patient, study or details after it has sent it."""

import pytest
from sqlalchemy import event, update

from dicom_node.errors import StateError
from dicom_node.operations.retention import apply_retention
from dicom_node.store import studies
from dicom_node.store.states import Disposition
from dicom_node.store.tables import InstanceRow, RecordingRow
from tests.peers.in_memory import Result
from tests.quick_site import QuickSite
from tests.site import READER

MOVES = {
    "same UIDs": {"patient": "B"},
    "new study": {"patient": "B", "study": "1.2"},
    "new series and instance": {"patient": "B", "instance": 2},
}
SIGNED_FOR_A = ("1.1", Result("A", "signed", 135, "1.1-1"))


@pytest.fixture
def site():
    """With patient A's recording signed and delivered, after the reader rejected its stenosis."""
    with QuickSite() as site:
        yield site.receive().work().correct("S50").sign().work()


def charts(site):
    return {name: sorted(peer.results()) for name, peer in site.peers.items()}


def everywhere(*results):
    return {name: list(results) for name in ("pacs", "ehr", "interface")}


@pytest.mark.parametrize("opens_new_row", [False, True])
@pytest.mark.parametrize("move", MOVES.values(), ids=MOVES)
def test_latest_moves_the_result_to_the_right_patient(site, move, opens_new_row):
    study = move.get("study", "1.1")
    assert {each["state"] for each in site.receive(**move).work().studies().values()} == {"held"}
    assert site.studies()["1.1"]["problem"].endswith("ID B.")
    site.resolve("latest", study if opens_new_row else "1.1").work()
    assert site.interface.statuses() == [("A", "F"), ("A", "W")]
    site.sign(study=study).work()
    assert charts(site) == everywhere((study, Result("B", "signed", 331, f"{study}-1")))
    assert site.ehr.valid("ImagingStudy") == ["B"]


@pytest.mark.parametrize("opens_new_row", [False, True])
@pytest.mark.parametrize("move", MOVES.values(), ids=MOVES)
def test_first_keeps_the_first_patient_in_whichever_row_it_is_chosen(site, move, opens_new_row):
    site.receive(**move).resolve("first", move.get("study", "1.1") if opens_new_row else "1.1").work()
    assert charts(site) == everywhere(SIGNED_FOR_A)
    assert [each["state"] for each in site.studies().values() if each["state"] != "ignored"] == ["signed"]


@pytest.mark.parametrize("settles_between", [False, True])
@pytest.mark.parametrize("move", MOVES.values(), ids=MOVES)
def test_a_recording_that_moves_back_ends_with_its_first_patient(site, move, settles_between):
    site.receive(**move)
    if settles_between:
        site.resolve("latest").work().sign(study=move.get("study", "1.1")).work()
    assert site.receive().studies()["1.1"]["state"] == "held"
    site.resolve("latest").work().correct("S50").sign().work()
    assert charts(site) == everywhere(SIGNED_FOR_A)


def test_content_that_was_turned_down_is_dropped_and_content_that_was_replaced_is_held(site):
    assert site.receive(shade=1).resolve("first").receive(shade=1).work().studies()["1.1"]["state"] == "signed"
    assert site.receive(shade=2).resolve("latest").work().receive().studies()["1.1"]["state"] == "held"


def test_a_study_that_lost_its_recording_cannot_be_scored_again(site):
    site.receive(**MOVES["new study"]).resolve("latest").work()
    with pytest.raises(StateError, match="not here"):
        studies.rescore(site.store, site.row().id, READER)


def test_a_study_that_lost_its_recording_takes_another_after_retention(site):
    apply_retention(site.receive(**MOVES["new study"]).resolve("latest").work().restart(retention_days=0).store)
    assert site.row().purged
    assert site.receive(instance=2).work().studies()["1.1"]["state"] == "awaiting review"


def test_a_discarded_study_that_comes_for_another_patient_is_held(site):
    site.receive(shade=1).resolve("discard").work()
    assert site.receive("B").studies()["1.1"]["state"] == "held"
    assert [result.patient for _, result in site.resolve("latest").work().ehr.results()] == ["B"]


def test_a_discarded_recording_that_moves_and_comes_back_is_not_given_to_the_other_patient(site):
    site.receive(shade=1).resolve("discard").receive(**MOVES["new study"]).receive()
    assert charts(site.resolve("latest", "1.2").work()) == everywhere()


def test_discarding_the_newcomer_lets_the_first_study_go_on(site):
    site.receive(**MOVES["new study"]).resolve("discard", "1.2").work()
    assert site.studies()["1.1"]["state"] == "signed"
    assert charts(site) == everywhere(SIGNED_FOR_A)


@pytest.mark.parametrize(("choice", "patient"), [("first", "A"), ("latest", "B")])
def test_two_patients_rows_from_format_1_are_settled_together(site, choice, patient):
    site.receive("B", "1.2", 2)
    with site.store.write() as session:
        session.execute(update(RecordingRow).values(study_key="one study", hold_reason="Two patients."))
    site.resolve(choice, "1.2").work()
    assert [result.patient for _, result in site.ehr.results()] == [patient]


@pytest.mark.parametrize("is_from_format_1", [False, True])
def test_corrected_details_keep_the_readers_work_and_go_out_with_the_next_signature(site, is_from_format_1):
    if is_from_format_1:
        with site.store.write() as session:
            session.execute(update(InstanceRow).values(details=None))
    assert site.receive().work().studies()["1.1"]["state"] == "signed"
    study = site.receive(order=2, PatientName="Married^One").work().studies()["1.1"]
    assert study["state"] == "awaiting review"
    assert study["patient_name"] == "Married, One"
    assert study["lewis_score"] == 135
    assert charts(site) == everywhere(SIGNED_FOR_A)
    site.sign(note="").work()
    assert charts(site) == everywhere(("1.1", Result("A", "signed", 135, "1.1-2")))
    assert {str(each.PatientName) for each in site.pacs.shown()} == {"Married^One"}
    assert site.interface.statuses() == [("A", "F"), ("A", "C")]
    assert site.row().revision == 1


def test_corrected_details_revise_a_preliminary_result_without_the_readers_draft():
    with QuickSite() as site:
        site.receive().work().correct("S50").receive(order=2).work()
        assert site.ehr.results() == [("1.1", Result("A", "preliminary", 331, "1.1-2"))]
        assert site.sign().work().ehr.results() == [("1.1", Result("A", "signed", 135, "1.1-2"))]


def test_two_archives_that_disagree_make_one_new_version_and_a_spelling_none(site):
    site.receive(PatientName="Testpatient^One^^^").work()
    for _ in range(3):
        site.receive(order=2, sender="OTHER").work().receive().work()
    assert site.studies()["1.1"]["version"] == 3


def test_a_file_that_returns_after_retention_loads_none_of_the_others(site):
    def note(file, _):
        loaded.append(file)

    loaded = []
    apply_retention(site.restart(retention_days=0).store)
    with site.store.write() as session:
        columns = {"patient_key": "", "digest": "", "sender": "", "received_at": 0, "recording_id": site.row().id}
        session.add_all(InstanceRow(uid_key=str(n), disposition=Disposition.ACCEPTED, **columns) for n in range(50))
    event.listen(InstanceRow, "load", note)
    site.callback(event.remove, InstanceRow, "load", note)
    assert site.receive().row().purged
    assert len(loaded) == 1
