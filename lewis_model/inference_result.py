"""What the network saw in a recording. It is stored, so that a correction never runs the network again."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lewis_model.field_of_view import WHOLE_FRAME, FieldOfView
from lewis_model.findings import Kind, Lesion, Span


@dataclass(frozen=True)
class ModelIdentity:
    """The bundle that read a recording. Findings outside `scored_kinds` are candidates at most."""

    name: str
    version: str
    weights_sha256: str
    scored_kinds: tuple[Kind, ...]


@dataclass(frozen=True, eq=False)
class InferenceResult:
    """Per-frame evidence and the lesions proposed from it.

    Attributes:
        probabilities: (frames, 3), in the order of `Kind`.
        usable: (frames,), whether the frame shows enough mucosa.
        colours: (frames, 3), each frame's mean RGB.
        elapsed_s: (frames,), capture time from the first frame; None without capture times.
        refusal: Why this recording can get no score, whatever a reader marks.
        span: The small bowel, where the sender stated it.
        sequence_score: The LSTM's estimate over that span, from a bundle trained on readers' scores.
    """

    model: ModelIdentity
    probabilities: NDArray[np.float32]
    usable: NDArray[np.bool_]
    colours: NDArray[np.uint8]
    elapsed_s: NDArray[np.float64] | None
    lesions: tuple[Lesion, ...]
    refusal: str | None = None
    view: FieldOfView = WHOLE_FRAME
    span: Span | None = None
    sequence_score: float | None = None

    @property
    def frames_read(self) -> int:
        return len(self.usable)

    @property
    def clock(self) -> NDArray[np.float64]:
        """Each frame's position: seconds where capture times exist, else its index."""
        return np.arange(self.frames_read, dtype=np.float64) if self.elapsed_s is None else self.elapsed_s

    @classmethod
    def refused(cls, model: ModelIdentity, refusal: str) -> "InferenceResult":
        """The reading of a recording whose frames were not read."""
        nothing = np.zeros((0, 3))
        return cls(model, nothing.astype(np.float32), np.zeros(0, bool), nothing.astype(np.uint8), None, (), refusal)
