"""Boxes from the verifier, for the training frames that are labelled ulcer without one."""

import numpy as np
import torch

from lewis_model.data.prepared import PreparedFrames
from lewis_model.inference.outlines import scored_boxes
from lewis_model.network.verifier import Verifier
from lewis_model.training import optimise

LEAST_CONFIDENCE = 0.3
SHARE_OF_THE_BEST = 0.6


@torch.no_grad()
def box_the_unboxed(frames: PreparedFrames, verifier: Verifier) -> None:
    """A frame in which the verifier finds no clear ulcer stays as it is."""
    unboxed = [index for index in np.flatnonzero(frames.targets[:, 0] == 1) if 0 not in frames.boxes[index][:, 0]]
    device = optimise.best_device()
    for start in range(0, len(unboxed), 16):
        indices = unboxed[start : start + 16]
        with optimise.mixed_precision(device):
            outputs = verifier.verify(torch.from_numpy(frames.images[indices]).to(device).permute(0, 3, 1, 2).float())
        for index, logits, box_logits, boxes in zip(indices, *(part.cpu().numpy() for part in outputs), strict=True):
            found = scored_boxes(box_logits[0], boxes, most=4)
            if logits[0] > -1 and found[0].confidence >= LEAST_CONFIDENCE:
                rows = [(0, *each.box) for each in found if each.confidence >= SHARE_OF_THE_BEST * found[0].confidence]
                frames.boxes[index] = np.vstack([frames.boxes[index], rows], dtype=np.float32)
