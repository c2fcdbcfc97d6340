"""Inference results and lesions made to order, for tests of all that follows the network."""

from dataclasses import replace

import numpy as np

from lewis_model.findings import Detection, Kind, Lesion
from lewis_model.inference_result import InferenceResult, ModelIdentity

MODEL = ModelIdentity("eval-model", "1.0.0", "ab" * 32, (Kind.ULCER, Kind.STENOSIS))
OUTLINE = ((0.3, 0.4), (0.45, 0.35), (0.55, 0.5), (0.4, 0.6))


def make_lesion(kind, first_frame, last_frame=None, *, counted=True, area_share=0.05, outline=OUTLINE, confidence=0.9):
    last_frame = last_frame or first_frame
    detection = Detection((first_frame + last_frame) // 2, confidence, outline, area_share)
    name = f"{kind[0].upper()}{first_frame}"
    return Lesion(name, Kind(kind), first_frame, last_frame, confidence, counted, (detection,))


def make_inference(*lesions, frames=3000, elapsed_s="steady", usable=None, model=MODEL, refusal=None):
    seconds = np.arange(frames) / 2 if isinstance(elapsed_s, str) else elapsed_s
    return replace(
        InferenceResult.blank(model, frames, seconds),
        usable=np.ones(frames, bool) if usable is None else usable,
        colours=np.full((frames, 3), (190, 110, 60), np.uint8),
        lesions=tuple(lesions),
        refusal=refusal,
    )
