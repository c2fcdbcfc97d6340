"""Eval-Model, after "Automated Lewis Score Estimation for Small Bowel Crohn Disease Using Capsule Endoscopy".

One network, run in two parts: `screen` sees every frame, and `inspect` only those that it passes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

from lewis_model.findings import Kind
from lewis_model.geometry import OUTLINED_KINDS
from lewis_model.network.blocks import FieldInput, soft_maximum
from lewis_model.network.encoders import build_encoder
from lewis_model.network.heads import Detector, FrameHead, MaskHead, Neck, StenosisBranch

NECK_WIDTH = 64


class Details(NamedTuple):
    """What the neck's three heads give."""

    box_logits: Tensor
    boxes: Tensor
    mask_logits: Tensor
    stenosis_logits: Tensor


class EvalModel(nn.Module):
    """Takes (batch, 3, size, size) RGB in 0 to 255, cropped to the field of view.

    Args:
        encoder: "csp" for the paper's backbone, or the name of a timm model.
        size: The side of the input, a multiple of 32.
        other_labels: How many further labels the frame head learns after the three findings. Telling a
            polyp or a bubble from an ulcer is learnt better when each has a channel.
        pretrained: Download the encoder's ImageNet weights. Only training does.
    """

    def __init__(self, encoder: str, size: int, other_labels: int = 0, *, pretrained: bool = False) -> None:
        super().__init__()
        self.size = size
        self.field = FieldInput(size)
        self.encoder, self.channels = build_encoder(encoder, pretrained=pretrained)
        self.frame_head = FrameHead(self.channels, len(Kind) + other_labels)
        self.neck = Neck(self.channels, NECK_WIDTH)
        self.detector = Detector(NECK_WIDTH, len(OUTLINED_KINDS), size)
        self.mask_head = MaskHead(self.channels[0], NECK_WIDTH, len(OUTLINED_KINDS))
        self.stenosis_branch = StenosisBranch(NECK_WIDTH)

    def encode(self, images: Tensor) -> list[Tensor]:
        maps: list[Tensor] = self.encoder(self.field(images))
        return maps

    def details(self, maps: Sequence[Tensor]) -> Details:
        pyramid = self.neck(maps)
        box_logits, boxes = self.detector(pyramid)
        return Details(box_logits, boxes, self.mask_head(maps[0], pyramid[0]), self.stenosis_branch(pyramid))

    def forward(self, images: Tensor) -> Tensor:
        """The frame head's logits (batch, 3), in the order of `Kind`."""
        return self.screen(images)[0]

    def screen(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The frame head's logits (batch, 3), its mean features (batch, 96), and the encoder's at stride 16.

        The head's features have learnt to ignore all but lesions. The encoder's still say what kind of picture it is.
        """
        maps = self.encode(images)
        logit_map, features = self.frame_head(maps)
        return soft_maximum(logit_map[:, : len(Kind)]), features.float().mean((2, 3)), maps[2].float().mean((2, 3))

    def inspect(self, images: Tensor) -> tuple[Tensor, ...]:
        """The frame head's logits, followed by the `Details`."""
        maps = self.encode(images)
        return soft_maximum(self.frame_head(maps)[0][:, : len(Kind)]), *self.details(maps)
