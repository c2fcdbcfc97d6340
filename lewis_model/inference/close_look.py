"""Which frames get a close look after the screen, and what it makes of them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lewis_model.findings import Kind
from lewis_model.inference.engine import Engine, Floats, Images, sigmoid

WINDOW = 16
LOOKS_PER_WINDOW = {Kind.ULCER: 3, Kind.STENOSIS: 3, Kind.EDEMA: 1}
"""Neighbours in a video say much the same, so this bounds the work where lesions fill a recording."""
CLEARLY_PASSED = 2.0
"""Of frames that are less than this above the gate, the highest speaks for its window."""
STENOSIS = list(Kind).index(Kind.STENOSIS)
STENOSIS_GIVEN_INFLAMMATION = 0.017
"""The share of the public training set's ulcer frames that show a stenosis."""


class CloseLook(NamedTuple):
    """One frame's final logits (3,), and its boxes and masks as `Inspection` has them, upright."""

    logits: Floats
    box_logits: Floats
    boxes: Floats
    mask_logits: Floats


def worth_a_look(screened: Floats, gates: Floats, *, is_video: bool) -> list[int]:
    """The frames that pass a gate. In a video, only the highest few of each window."""
    passed = screened >= gates
    if is_video:
        windows = np.pad(screened, ((0, -len(screened) % WINDOW), (0, 0)), constant_values=-np.inf)
        order = (-windows).reshape(-1, WINDOW, len(Kind)).argsort(1, kind="stable")
        ranks = order.argsort(1).reshape(-1, len(Kind))[: len(screened)]
        passed &= ranks < np.where(screened >= gates + CLEARLY_PASSED, [LOOKS_PER_WINDOW[kind] for kind in Kind], 1)
    return list(map(int, np.flatnonzero(passed.any(1))))


def look_closely(engine: Engine, images: Images, screened: Floats) -> list[CloseLook]:
    # The encoder runs again for the heads, so it may as well see the frame upside down: a second opinion.
    turned = engine.inspect(np.ascontiguousarray(images[:, ::-1, ::-1]))
    logits = (screened + turned.logits) / 2
    logits[:, STENOSIS] = (2 * logits[:, STENOSIS] + turned.stenosis_logits) / 3
    box_logits, boxes = turned.box_logits, 1 - turned.boxes[..., [2, 3, 0, 1]]
    if engine.bundle.has_verifier:
        verified = engine.verify(images)
        logits = (logits + verified.logits) / 2
        box_logits = np.concatenate([box_logits, verified.box_logits], axis=2)
        boxes = np.concatenate([boxes, verified.boxes], axis=1)
    frames = zip(logits, box_logits, boxes, turned.mask_logits[..., ::-1, ::-1], strict=True)
    return [CloseLook(*(part.copy() for part in frame)) for frame in frames]


def settled_logits(screened: Floats, gates: Floats, close_looks: Mapping[int, CloseLook]) -> Floats:
    """A frame that passed a gate without a close look moves as far as those of its window did."""
    logits, windows = screened.copy(), np.arange(len(screened)) // WINDOW
    looked = np.array(list(close_looks), int)
    final = np.reshape([look.logits for look in close_looks.values()], (-1, len(Kind)))
    shifts = np.zeros((windows[-1] + 1, len(Kind)), np.float32)
    np.add.at(shifts, windows[looked], final - screened[looked])
    shifts /= np.bincount(windows[looked], minlength=len(shifts)).clip(1)[:, None]
    passed: NDArray[np.bool_] = screened >= gates
    logits += shifts[windows] * passed
    logits[looked] = final
    _raise_stenosis_to_its_prior(logits)
    return logits


def _raise_stenosis_to_its_prior(logits: Floats) -> None:
    """With a few dozen stenoses to learn from, the head rules out any that is unlike them. Inflamed mucosa
    keeps its ordinary chance of one, which is far too small to make a candidate.
    """
    inflamed = sigmoid(np.delete(logits, STENOSIS, axis=1)).mean(1)
    logits[:, STENOSIS] = np.logaddexp(logits[:, STENOSIS], np.log(STENOSIS_GIVEN_INFLAMMATION * inflamed + 1e-12))
