"""Serve any frame of a recording as a JPEG, quickly enough to play and to step backwards."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

from PIL import Image

from dicom_node.store.inferences import StoredInference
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
        self._kept_frames = max(
            LOOK_BACK + 1, min(KEPT_FRAMES, KEPT_BYTES // (3 * stored.parts.rows * stored.parts.columns))
        )
        self._recent: OrderedDict[int, Frame] = OrderedDict()
        self._cursor: Iterator[tuple[int, Frame]] = iter(())
        self._reachable = range(0)
        self._lock = threading.Lock()

    def jpeg(self, number: int, side: int | None = None) -> bytes:
        """Return a one-based frame as JPEG, shrunk to fit `side` pixels if that is given."""
        image = Image.fromarray((self._key_pictures.get(number) or self._frame(number)).rgb())
        content = BytesIO()
        if side:
            image.thumbnail((side, side))
        image.save(content, "JPEG", quality=92, subsampling=0)
        return content.getvalue()

    def _frame(self, number: int) -> Frame:
        with self._lock:
            if number not in self._recent:
                reachable = self._reachable
                self._reachable = range(0)
                if number not in reachable[: 3 * LOOK_BACK]:
                    reachable = range(
                        max(1, number - LOOK_BACK), min(self.stored.inference.frames_read, number + READ_AHEAD) + 1
                    )
                    self._cursor = self.stored.fetch(reachable)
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
