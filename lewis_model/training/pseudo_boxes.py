"""Boxes from the verifier, for the training frames that are labelled ulcer without one."""

import numpy as np
import torch

from lewis_model.data.prepared import PreparedFrames
from lewis_model.findings import Kind
from lewis_model.geometry import OUTLINED_KINDS
from lewis_model.inference.boxes import scored_boxes
from lewis_model.network.blocks import soft_maximum
from lewis_model.network.verifier import Verifier
from lewis_model.training import optimise

LEAST_LOGIT = -1.0
LEAST_CONFIDENCE = 0.3
SHARE_OF_THE_BEST = 0.6
BATCH_SIZE = 16


@torch.no_grad()
def box_the_unboxed(frames: PreparedFrames, verifier: Verifier) -> None:
    """Add the verifier's boxes to `frames.boxes`. A frame in which it finds no clear ulcer stays as it is."""
    ulcers = np.flatnonzero(frames.has(Kind.ULCER)).tolist()
    unboxed = [index for index in ulcers if not len(frames.boxes_of(index, Kind.ULCER))]
    device = optimise.best_device()
    for start in range(0, len(unboxed), BATCH_SIZE):
        indices = unboxed[start : start + BATCH_SIZE]
        with optimise.mixed_precision(device):
            maps = verifier.predict_maps(
                torch.from_numpy(frames.images[indices]).to(device).permute(0, 3, 1, 2).float()
            )
        logits = soft_maximum(maps.logit_map)[:, verifier.labels.index(Kind.ULCER)].tolist()
        box_logits = maps.box_logits[:, OUTLINED_KINDS.index(Kind.ULCER)].cpu().numpy()
        for index, logit, scores, boxes in zip(indices, logits, box_logits, maps.boxes.cpu().numpy(), strict=True):
            found = scored_boxes(scores, boxes, most=4)
            if logit > LEAST_LOGIT and found[0].confidence >= LEAST_CONFIDENCE:
                good = [each.box for each in found if each.confidence >= SHARE_OF_THE_BEST * found[0].confidence]
                rows = [(frames.labels.index(Kind.ULCER), *box) for box in good]
                frames.boxes[index] = np.vstack([frames.boxes[index], rows], dtype=np.float32)
