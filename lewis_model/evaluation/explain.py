"""Grad-CAM through MONAI: where in a frame the evidence for a finding, or for the LSTM's score, lies."""

import cv2
import numpy as np
import torch
from monai.visualize import GradCAM
from torch import Tensor, nn

from lewis_model.field_of_view import Rgb
from lewis_model.findings import LEWIS_KINDS, Kind
from lewis_model.inference.engine import Floats
from lewis_model.network.eval_model import EvalModel
from lewis_model.network.pipeline import FramePipeline
from lewis_model.network.scorer import SequenceScorer

LAYER = "frame_head.mix"


class _ScoreOfFrame(nn.Module):
    """The paper's LSTM score as a function of the one frame at `position`, with the others left as they are."""

    def __init__(self, pipeline: FramePipeline, scorer: SequenceScorer, sequence: Tensor, position: int) -> None:
        super().__init__()
        self.pipeline = pipeline
        self.scorer = scorer
        self.sequence = sequence
        self.position = position

    def forward(self, image: Tensor) -> Tensor:
        logits, features, _ = self.pipeline.first_pass(image)
        channels = [self.pipeline.outputs.index(kind) for kind in LEWIS_KINDS]
        row = torch.cat([logits[:, channels].sigmoid(), features], dim=1)
        sequence = torch.cat([self.sequence[: self.position], row, self.sequence[self.position + 1 :]])
        return self.scorer.log_score(sequence[None])[None]


def finding_heat(network: EvalModel, picture: Rgb, kind: Kind) -> Floats:
    """Return a finding's heat map, (size, size) from 0 to 1, for a picture cropped to the network's size."""
    return _heat(network, LAYER, picture, network.labels.index(kind))


def influential_positions(scorer: SequenceScorer, sequence: Floats, count: int) -> list[int]:
    """Return the steps of the sequence whose frames raise the score most, by gradient times input."""
    inputs = torch.from_numpy(sequence).requires_grad_()
    (gradient,) = torch.autograd.grad(scorer.log_score(inputs[None]).sum(), inputs)
    influence = (gradient * (inputs - inputs.median(0).values)).sum(1).masked_fill(~inputs.any(1), -torch.inf)
    return sorted(influence.topk(min(count, int(inputs.any(1).sum()))).indices.tolist())


def score_heat(
    pipeline: FramePipeline, scorer: SequenceScorer, sequence: Floats, position: int, picture: Rgb
) -> Floats:
    """Return the heat map of the LSTM's score, for the picture at one step of the paper's sequence."""
    module = _ScoreOfFrame(pipeline, scorer, torch.from_numpy(sequence), position).eval()
    return _heat(module, f"pipeline.eval_model.{LAYER}", picture, 0)


def side_by_side(picture: Rgb, heat: Floats) -> Rgb:
    """Return the picture beside a copy that is tinted with its heat map."""
    colours = cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_VIRIDIS)[..., ::-1]
    return np.hstack([picture, (0.45 * picture + 0.55 * colours).astype(np.uint8)])


def _heat(module: nn.Module, layer: str, picture: Rgb, channel: int) -> Floats:
    image = torch.from_numpy(picture).permute(2, 0, 1)[None].float()
    # MONAI's default post-processing turns the map upside down, so that 0 is the strongest evidence.
    cam = GradCAM(module, layer, postprocessing=lambda heat: heat / heat.amax().clamp(min=1e-12))
    return np.asarray(cam(image, class_idx=channel)[0, 0].detach())
