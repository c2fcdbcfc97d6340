"""Serve any frame of a recording as a JPEG, quickly enough to play and to step backwards.

Feeds that are stored apart are served side by side, in panes of one size.
"""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from dicom_node.store.inferences import StoredInference
from lewis_model.findings import Detection, FrameKey, Outline
from lewis_model.frames import Frame

READ_AHEAD = 500
LOOK_BACK = 12
KEPT_FRAMES = 150
KEPT_BYTES = 100 * 2**20


class FrameServer:
    """Decodes one recording's frames on request, from any thread.

    It keeps its decoder's position and the latest frames, as a reader mostly moves a few frames at a time.
    """

    def __init__(self, stored: StoredInference) -> None:
        self.stored = stored
        self._key_pictures = stored.key_pictures()
        frame_bytes = sum(3 * feed.source.rows * feed.source.columns for feed in stored.feeds)
        self._kept_frames = max(LOOK_BACK + 1, min(KEPT_FRAMES, KEPT_BYTES // frame_bytes))
        self._recent: OrderedDict[int, list[Frame]] = OrderedDict()
        self._cursor: Iterator[tuple[int, list[Frame]]] = iter(())
        self._reachable = range(0)
        self._lock = threading.Lock()

    def jpeg(self, number: int, side: int | None = None) -> bytes:
        """Return a one-based frame as JPEG, shrunk to fit `side` pixels if that is given."""
        saved = self._key_pictures.get(FrameKey(number)) if len(self.stored.feeds) == 1 else None
        pictures = [frame.rgb() for frame in ([saved] if saved else self._frame(number))]
        rows, columns, _ = max(picture.shape for picture in pictures)
        image = Image.fromarray(np.hstack([cv2.resize(picture, (columns, rows)) for picture in pictures]))
        content = BytesIO()
        if side:
            image.thumbnail((side, side))
        image.save(content, "JPEG", quality=92, subsampling=0)
        return content.getvalue()

    def _frame(self, number: int) -> list[Frame]:
        with self._lock:
            if number not in self._recent:
                reachable = self._reachable
                self._reachable = range(0)
                if number not in reachable[: 3 * LOOK_BACK]:
                    reachable = range(
                        max(1, number - LOOK_BACK), min(self.stored.inference.frames_read, number + READ_AHEAD) + 1
                    )
                    self._cursor = self.stored.frames(reachable)
                for passed, frame in self._cursor:
                    self._recent[passed] = frame
                    self._recent.move_to_end(passed)
                    if passed == number:
                        break
                self._reachable = range(number + 1, reachable.stop)
                while len(self._recent) > self._kept_frames:
                    self._recent.popitem(last=False)
            return self._recent[number]


frame_server = lru_cache(4)(FrameServer)


def outline_as_served(detection: Detection, feed_count: int) -> Outline:
    """Return a detection's outline in shares of the served frame."""
    return tuple(((detection.feed + x) / feed_count, y) for x, y in detection.outline)
