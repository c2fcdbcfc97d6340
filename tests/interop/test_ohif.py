"""Our results in the OHIF viewer, from a real Orthanc, judged by the screen's pixels."""

import mimetypes
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from dicom_node.results import write_results
from lewis_model.findings import FrameKey
from lewis_model.frames import StillFrame
from reports.outputs import Outputs
from tests.builders import make_inference, make_lesion
from tests.peers.browser import new_page
from tests.peers.processes import eventually, missing_peer
from tests.peers.real import JS, Orthanc
from tests.peers.scripted import HttpPeer
from tests.samples import make_report, short_study

pytestmark = pytest.mark.browser
OHIF = JS / "node_modules/.ohif"
CONFIG = Path(__file__).parents[2] / "docker/ohif.js"
PLACES = {20: (0.15, 0.2), 60: (0.65, 0.25), 100: (0.4, 0.65)}
SIDE = 0.2


def picture(number):
    """Red, with a white square where this frame's lesion is."""
    image = np.full((320, 320, 3), (170, 40, 40), np.uint8)
    (x, y) = PLACES[number]
    image[int(320 * y) : int(320 * (y + SIDE)), int(320 * x) : int(320 * (x + SIDE))] = 230
    return image


def serving(orthanc):
    def answer(method, path, headers, body):
        if path.startswith("/dicom-web"):
            response = orthanc.http.get(path, headers={"Accept": headers["Accept"], "Host": headers["Host"]})
            return response.status_code, {"Content-Type": response.headers.get("Content-Type", "")}, response.content
        file = CONFIG if path == "/app-config.js" else OHIF / path.partition("?")[0].lstrip("/")
        file = file if file.is_file() else OHIF / "index.html"
        return 200, {"Content-Type": mimetypes.guess_type(file)[0] or ""}, file.read_bytes()

    return answer


def on_screen(page):
    """Where the picture is tinted by a mask, and where it shows an untinted lesion, each as a 100 x 100 map."""
    screen = np.asarray(
        Image.open(BytesIO(page.locator("canvas.cornerstone-canvas").first.screenshot())).convert("RGB")
    ).astype(int)
    red, green, blue = np.moveaxis(screen, 2, 0)
    ground = cv2.morphologyEx(((red > 120) & (red > 2 * green)).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5)))
    left, top, width, height = cv2.boundingRect(ground)
    if not width:
        return None
    inside = np.s_[top : top + height, left : left + width]
    maps = (
        (blue > red + 25) & (green > 90),
        (np.abs(red - blue) < 15) & (green > 180),
        (blue > red + 25) & (red > 100),
    )
    return [
        cv2.resize(each[inside].astype(np.float32), (100, 100), interpolation=cv2.INTER_AREA) > 0.8 for each in maps
    ]


def test_masks_lie_on_their_lesions_and_both_reports_open(tmp_path):
    if not OHIF.exists():
        missing_peer("OHIF (make peers)")
    outlines = {
        number: ((x, y), (x + SIDE, y), (x + SIDE, y + SIDE), (x, y + SIDE)) for number, (x, y) in PLACES.items()
    }
    inference = make_inference(
        *(make_lesion("ulcer", number, outline=outline) for number, outline in outlines.items()), frames=120
    )
    uids = {"StudyInstanceUID": "1.2.5", "SeriesInstanceUID": "1.2.5.1", "SOPInstanceUID": "1.2.5.1.1"}
    frames = {FrameKey(number): StillFrame(lambda number=number: picture(number)) for number in PLACES}
    write_results(make_report(inference, **uids), frames, lambda _: iter(()), Outputs(), tmp_path)
    short_study(tmp_path / "video.dcm", **uids)

    with Orthanc(tmp_path / "orthanc") as orthanc, HttpPeer(serving(orthanc)) as viewer, new_page() as page:
        for path in tmp_path.glob("*.dcm"):
            orthanc.upload(path)
        page.add_init_script("localStorage.setItem('shownTours', '[\"basicViewerTour\"]')")
        page.goto(f"{viewer.url}/viewer?StudyInstanceUIDs=1.2.5")

        def show(series):
            page.locator("[data-cy^=study-browser-thumbnail]", has_text=series).first.dblclick()

        def report_shows(series, words):
            """On a busy machine OHIF can draw the picture before the report's text, and then never again."""
            show(series)
            with suppress(AssertionError):
                expect(page.locator("svg.svg-layer").first).to_contain_text(words, ignore_case=True, timeout=15_000)
                return True
            page.reload()
            return False

        try:
            show("Lewis masks v1")
            page.locator("[data-cy=yes-hydrate-btn]").click()
            page.locator("canvas.cornerstone-canvas").first.click(position={"x": 5, "y": 200})
            page.keyboard.press("Home")
            seen = set()

            def lesion_under_mask():
                if maps := on_screen(page):
                    tinted, bare, on_lesion = maps
                    for number, (x, y) in PLACES.items():
                        square = np.zeros((100, 100), bool)
                        square[int(100 * y) : int(100 * (y + SIDE)), int(100 * x) : int(100 * (x + SIDE))] = True
                        fits = (on_lesion & square).sum() > 0.7 * square.sum() and (
                            tinted & ~square
                        ).sum() < 0.25 * square.sum()
                        if number not in seen and fits and bare.sum() < 20:
                            return number
                return None

            for step in range(3):
                seen.add(eventually(lesion_under_mask, 40))
                page.screenshot(path=tmp_path / f"mask-{step}.png")
                page.keyboard.press("ArrowDown")
            assert seen == set(PLACES)

            for series, words in (("Lewis findings v1", "counted ulcer"), ("Lewis whole-recording estimate v1", "135")):
                assert any(report_shows(series, words) for _ in range(3))
                page.screenshot(path=tmp_path / f"{series}.png")
            expect(page.get_by_text("Something went wrong")).to_have_count(0)
        finally:
            page.screenshot(path=tmp_path / "last.png")
