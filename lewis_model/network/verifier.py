"""The verifier: a vision transformer, far slower and surer than Eval-Model, for the frames that decide a lesion."""

from typing import Any, NamedTuple

import timm
import torch
from torch import Tensor, nn

from lewis_model.findings import Kind
from lewis_model.geometry import OUTLINED_KINDS, view_disc
from lewis_model.network.blocks import FieldInput, place_centres, soft_maximum

ENCODER = "vit_small_patch14_dinov2.lvd142m"
SIZE, SIDE, WIDTH, HIDDEN = 224, 16, 384, 128
BLOCKS = 7
"""Of DINOv2's twelve. The later ones tell objects apart, and have forgotten the textures that make an ulcer."""
NOWHERE = -30.0


class Verdict(NamedTuple):
    """`logit_map` is (batch, labels, 16, 16). The boxes are as the `Detector` gives them, on a grid of 32 x 32."""

    logit_map: Tensor
    box_logits: Tensor
    boxes: Tensor


class Verifier(nn.Module):
    """Takes (batch, 3, 224, 224) RGB in 0 to 255. The arguments are those of `EvalModel`."""

    seen: Tensor
    spread: Tensor
    centres: Tensor

    def __init__(self, other_labels: int = 0, *, pretrained: bool = False) -> None:
        super().__init__()
        self.field = FieldInput(SIZE)
        self.encoder = _Encoder(pretrained=pretrained)
        self.labels = len(Kind) + other_labels
        self.normalise = nn.Sequential(nn.LayerNorm(WIDTH, elementwise_affine=False), _TokenNorm(WIDTH, affine=False))
        self.predict = _head(self.labels, bias=-7.0)
        self.context = nn.Sequential(nn.Dropout(0.2), nn.Linear(2 * WIDTH, self.labels, bias=False))
        nn.init.zeros_(self.context.get_parameter("1.weight"))
        self.classify, self.locate = _head(4 * len(OUTLINED_KINDS), bias=-6.0), _head(4 * 4, bias=2.0)
        in_view = torch.from_numpy(view_disc(SIDE, 1.0)).flatten()
        self.register_buffer("seen", in_view.nonzero()[:, 0], persistent=False)
        self.register_buffer("spread", in_view.cumsum(0) * in_view, persistent=False)
        self.register_buffer("centres", place_centres(2 * SIDE), persistent=False)

    def judge(self, images: Tensor) -> Verdict:
        tokens = self.encoder(self.field(images), self.seen)
        whole, patches = self.normalise[0](tokens[:, :1]), self.normalise(tokens[:, 1:])
        context = self.context(torch.cat([whole, patches.mean(1, keepdim=True)], dim=2))
        logit_map = self._as_map(self.predict(patches).float() + context, NOWHERE)
        box_logits, sides = (
            nn.functional.pixel_shuffle(self._as_map(head(patches), corners), 2).flatten(2)
            for head, corners in ((self.classify, NOWHERE), (self.locate, 0.0))
        )
        reach = nn.functional.softplus(sides.transpose(1, 2)) / SIDE
        boxes = torch.cat([self.centres - reach[..., :2], self.centres + reach[..., 2:]], dim=2)
        return Verdict(logit_map, box_logits, boxes)

    def forward(self, images: Tensor) -> Tensor:
        """The logits (batch, 3), in the order of `Kind`."""
        return self.verify(images)[0]

    def verify(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The logits (batch, 3), the boxes' logits and the boxes."""
        logit_map, box_logits, boxes = self.judge(images)
        return soft_maximum(logit_map[:, : len(Kind)]), box_logits, boxes

    def _as_map(self, patches: Tensor, corners: float) -> Tensor:
        padded = nn.functional.pad(patches.float(), (0, 0, 1, 0), value=corners)
        return torch.unflatten(padded.index_select(1, self.spread).transpose(1, 2), 2, (SIDE, SIDE))


class _Encoder(nn.Module):
    """The first blocks of DINOv2-small. The patches in the picture's corners are left out, a fifth of the work."""

    def __init__(self, *, pretrained: bool) -> None:
        super().__init__()
        whole: Any = timm.create_model(ENCODER, pretrained=pretrained, img_size=SIZE, drop_path_rate=0.15)
        self.patches, self.whole, self.places = whole.patch_embed, whole.cls_token, whole.pos_embed
        self.blocks = whole.blocks[:BLOCKS]
        for block in self.blocks:
            # Plain products are a fifth quicker on a CPU.
            block.attn.fused_attn = False

    def forward(self, pixels: Tensor, seen: Tensor) -> Tensor:
        """(batch, 1 + patches, 384), of which the first stands for the whole frame."""
        patches = (self.patches(pixels) + self.places[:, 1:]).index_select(1, seen)
        whole = (self.whole + self.places[:, :1]).expand(len(patches), -1, -1)
        tokens: Tensor = self.blocks(torch.cat([whole, patches], dim=1))
        return tokens


class _TokenNorm(nn.BatchNorm1d):
    def forward(self, tokens: Tensor) -> Tensor:
        return super().forward(tokens.flatten(0, 1)).view_as(tokens)


def _head(outputs: int, bias: float) -> nn.Sequential:
    last = nn.Linear(HIDDEN, outputs)
    nn.init.normal_(last.weight, std=0.005)
    nn.init.constant_(last.bias, bias)
    return nn.Sequential(nn.Linear(WIDTH, HIDDEN), nn.ReLU(), last)
