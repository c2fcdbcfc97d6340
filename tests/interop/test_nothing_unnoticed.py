"""Nothing in a draft changes without the reader seeing it, tried in a browser."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from dicom_node.store import logins
from dicom_node.store.audit import Actor
from lewis_model.findings import Kind, Span
from tests.builders import MODEL, make_inference, make_lesion
from tests.peers.browser import new_page
from tests.peers.reader import log_in
from tests.reading_room import reading_room

pytestmark = pytest.mark.browser
LESIONS = (make_lesion("ulcer", 100), make_lesion("ulcer", 1000, confidence=0.8))
INFERENCE = replace(
    make_inference(*LESIONS, frames=1200, model=replace(MODEL, scored_kinds=(Kind.ULCER,))), span=Span(1, 1200)
)


@pytest.fixture(scope="module")
def page():
    with new_page(webgl=False) as page:
        yield page


@pytest.fixture
def room(page):
    with reading_room(page, INFERENCE) as room:
        yield room.open()


def test_undo_is_ones_own_and_others_changes_appear_and_are_named_before_signing(page, room):
    page.keyboard.press("r")
    expect(room.said).to_contain_text("Rejected ulcer U100")
    room.other_corrects(action="add", kind="stenosis", frame=600)
    expect(page.locator("#news")).to_contain_text("Reader B: Added stenosis R1")
    expect(room.total).to_have_text("Lewis score 331")
    page.keyboard.press("z")
    expect(room.said).to_contain_text("Undid: Rejected ulcer U100")
    expect(page.locator("#undo")).to_be_disabled()
    page.keyboard.press("z")
    expect(page.locator("#message")).to_have_text("You have nothing to undo.")
    page.keyboard.press("y")
    expect(room.said).to_contain_text("Redid: Rejected ulcer U100")
    expect(room.total).to_have_text("Lewis score 331")

    page.keyboard.press("s")
    seen = page.get_by_label("I have seen these changes")
    seen.check()
    page.get_by_label("Comment").fill("Typed meanwhile")
    room.other_corrects(action="reject", lesion="U1000")
    expect(page.locator("#others")).to_contain_text("Reader B: Rejected ulcer U1000")
    expect(seen).not_to_be_checked()
    page.get_by_role("button", name="Sign as").click()
    assert room.site.row().signed_version is None
    seen.check()
    page.get_by_role("button", name="Sign as").click()
    expect(page.locator("#result .state.signed")).to_be_visible()
    assert room.site.row().signed_version.note == "Typed meanwhile"


def test_a_shortcut_never_edits_a_control_and_each_part_is_vouched_for_by_name(page, room):
    page.keyboard.press("3")
    ulcers = page.get_by_label("Ulcers in tertile 1", exact=True)
    ulcers.focus()
    ulcers.select_option("multiple")
    expect(room.total).to_have_text("Lewis score 450")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("s")
    expect(page.locator("#sign")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#vouch-villi input").check()
    expect(room.said).to_contain_text("villi")
    page.keyboard.press("Space")
    expect(page.locator("#player")).to_have_attribute("data-playing", "1")
    expect(page.locator("#vouch-villi input")).to_be_checked()
    expect(page.locator("#vouch-stenosis input")).not_to_be_checked()
    expect(ulcers).to_have_value("multiple")
    assert room.review.assessed == {Kind.EDEMA}


def test_an_override_is_shown_and_must_be_answered_for_once_the_landmarks_move(page, room):
    page.keyboard.press("3")
    page.get_by_label("Ulcers in tertile 2", exact=True).select_option("few")
    room.go(50)
    page.keyboard.press("d")
    expect(page.locator("#working .question")).to_contain_text("The landmarks have moved")
    page.keyboard.press("s")
    page.get_by_role("button", name="Sign as").click()
    expect(page.locator("#sign .problem")).to_contain_text("Answer")
    page.locator("#sign").get_by_role("button", name="Keep").click()
    expect(page.locator("#sign .question")).to_have_count(0)
    expect(page.locator("#sign .notes")).to_contain_text("The reader set the ulcers of tertile 2 to few")


def test_adding_a_lesion_where_the_reader_had_set_none_gives_one_state(page, room):
    page.keyboard.press("3")
    ulcers = page.get_by_label("Ulcers in tertile 1", exact=True)
    ulcers.select_option("none")
    expect(page.locator("#finding-U100")).to_contain_class("rejected")
    room.go(200)
    page.keyboard.press("u")
    expect(page.locator("#finding-R1")).to_contain_text("added")
    expect(ulcers).to_have_value("single")


def test_a_merge_is_seen_first_and_a_double_click_is_one_click(page, room):
    page.keyboard.press("m")
    expect(page.locator("#merge figcaption")).to_contain_text(["U100", "U1000"])
    expect(page.locator("#merge")).to_contain_text("They lie in different places")
    assert room.review.merged == ()
    page.locator("#merge").get_by_role("button", name="Merge").click()
    expect(page.locator(".tile")).to_have_count(1)

    page.get_by_role("button", name="Stenosis T").dblclick()
    expect(page.locator(".tile")).to_have_count(2)
    page.locator("#finding-U1000 label").dblclick()
    expect(page.locator("#finding-U1000")).to_contain_class("confirmed")
    page.keyboard.press("s")
    expect(page.locator("#sign")).to_be_visible()
    assert len(room.review.added) == 1
    assert room.review.confirmed == {"U1000"}


def test_a_change_that_is_not_saved_leaves_the_screen(page, room):
    page.context.set_offline(True)
    page.locator("#finding-U100 input").click()
    expect(page.locator("#message")).to_contain_text("cannot be reached")
    expect(page.locator("#finding-U100 input")).not_to_be_checked()
    page.keyboard.press("3")
    ulcers = page.get_by_label("Ulcers in tertile 1", exact=True)
    ulcers.select_option("multiple")
    expect(ulcers).to_have_value("single")
    page.context.set_offline(False)

    page.keyboard.press("1")
    page.get_by_label("First duodenal frame").fill("1200")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("must come after")
    expect(page.get_by_label("First duodenal frame")).to_have_value("1")


def test_typed_text_outlasts_a_session_an_amendment_keeps_the_comment_and_a_withdrawal_shows(page, room):
    room.go(77)
    page.keyboard.press("s")
    page.get_by_label("Comment").fill("First comment")
    page.get_by_label("Recommendation").fill("Half a sent")
    logins.end_sessions(room.site.store, Actor("a", "Reader A"))
    expect(page.get_by_role("heading", name="Log in")).to_be_visible()
    log_in(page, "a")
    room.shows(77)
    expect(page.get_by_label("Recommendation")).to_have_value("Half a sent")
    page.get_by_role("button", name="Sign as").click()
    expect(page.get_by_role("link", name="Next study")).to_be_visible()
    assert room.review.texts == {"recommendation": "Half a sent"}
    assert "Half" not in page.evaluate("JSON.stringify(sessionStorage)")

    page.keyboard.press("s")
    expect(page.locator("#sign")).to_be_visible()
    expect(page.get_by_label("Comment")).to_have_value("First comment")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Withdraw…").click()
    page.get_by_label("Reason").fill("Wrong recording")
    page.keyboard.press("Enter")
    expect(room.total).to_have_text("Withdrawn")
    expect(page.locator("#band")).to_contain_text("Wrong recording")
    expect(page.locator("#result")).not_to_contain_text("135")


def test_a_rescore_keeps_decisions_and_typed_text_and_is_named_before_signing(page, room):
    page.keyboard.press("c")
    room.shows(1000)
    room.go(77)
    page.keyboard.press("s")
    page.get_by_label("Comment").fill("Typed before")
    page.get_by_label("Recommendation").fill("Half a sent")
    room.rescore(replace(INFERENCE, lesions=(LESIONS[1], make_lesion("ulcer", 150))))
    expect(page.locator("#others")).to_contain_text("Lewis score 135 became Lewis score 225")
    expect(page.locator("#news")).to_contain_text("read the recording again")
    expect(page.locator("#finding-U100")).to_contain_class("confirmed")
    room.shows(77)
    page.get_by_label("I have seen these changes").check()
    page.get_by_role("button", name="Sign as").click()
    expect(page.locator("#result .state.signed")).to_be_visible()
    expect(page.locator("#news")).to_be_hidden()
    signed = room.site.row().signed_version
    assert (signed.score, signed.note, room.review.texts) == (225, "Typed before", {"recommendation": "Half a sent"})
