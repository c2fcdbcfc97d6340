"""The neck and the heads of Eval-Model."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from lewis_model.findings import FRAME_QUALITIES
from lewis_model.network.blocks import C3K2, SPPF, Conv, SpatialAttention, boxes_around, enlarged, place_centres

DETECTOR_STRIDES = (8, 16, 32)


def _predictor(inputs: int, outputs: int, bias: float) -> nn.Conv2d:
    """A last layer that starts by predicting "nothing here", which spares a pretrained encoder a shock."""
    layer = nn.Conv2d(inputs, outputs, 1)
    nn.init.normal_(layer.weight, std=0.005)
    nn.init.constant_(layer.bias, bias)  # type: ignore[arg-type]
    return layer


class FrameHead(nn.Module):
    """The small head that sees every frame: a logit per label at each place of the stride-16 map.

    The whole frame adds to every place, as scars and diffusely inflamed mucosa are nowhere in particular.
    A quality of the whole frame is the mean over its places. That mean is spread evenly over the map, so that
    `soft_maximum` pools every channel.
    """

    width = 96

    def __init__(self, channels: Sequence[int], labels: Sequence[str]) -> None:
        super().__init__()
        self.is_quality: Tensor
        is_quality = torch.tensor([label in FRAME_QUALITIES for label in labels])
        self.register_buffer("is_quality", is_quality[:, None, None], persistent=False)
        self.fine = nn.Sequential(nn.Conv2d(channels[2], self.width, 1, bias=False), nn.BatchNorm2d(self.width))
        self.coarse = nn.Sequential(nn.Conv2d(channels[3], self.width, 1, bias=False), nn.BatchNorm2d(self.width))
        self.mix = nn.Sequential(
            nn.ReLU(), nn.Conv2d(self.width, self.width, 1, bias=False), nn.BatchNorm2d(self.width), nn.ReLU()
        )
        self.predict = nn.Sequential(nn.Dropout2d(0.1), _predictor(self.width, len(labels), bias=-7.0))
        self.predict.get_parameter("1.bias").data[is_quality] = 0
        self.context = nn.Sequential(
            nn.AdaptiveAvgPool2d(1), nn.Dropout(0.2), nn.Conv2d(channels[3], len(labels), 1, bias=False)
        )
        nn.init.zeros_(self.context.get_parameter("2.weight"))

    def forward(self, maps: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Return the logit map (batch, labels, size / 16, size / 16) and its features (batch, width, same)."""
        features = self.mix(self.fine(maps[2]) + enlarged(self.coarse(maps[3])))
        logits = self.predict(features).float() + self.context(maps[3])
        spread = logits.mean((2, 3), keepdim=True) - math.log(int(logits.shape[2]) * int(logits.shape[3]))
        return torch.where(self.is_quality, spread, logits), features


class Neck(nn.Module):
    """SPPF and spatial attention, then a top-down and a bottom-up (PAN) path."""

    def __init__(self, channels: Sequence[int], width: int) -> None:
        super().__init__()
        self.top = nn.Sequential(SPPF(channels[3], width), SpatialAttention())
        self.down_16 = C3K2(width + channels[2], width)
        self.down_8 = C3K2(width + channels[1], width)
        self.shrink_8 = Conv(width, width, 3, stride=2)
        self.up_16 = C3K2(2 * width, width)
        self.shrink_16 = Conv(width, width, 3, stride=2)
        self.up_32 = C3K2(2 * width, width)

    def forward(self, maps: Sequence[Tensor]) -> list[Tensor]:
        """Return maps of `width` channels at strides 8, 16 and 32."""
        top = self.top(maps[3])
        middle = self.down_16(torch.cat([enlarged(top), maps[2]], dim=1))
        at_8 = self.down_8(torch.cat([enlarged(middle), maps[1]], dim=1))
        at_16 = self.up_16(torch.cat([self.shrink_8(at_8), middle], dim=1))
        return [at_8, at_16, self.up_32(torch.cat([self.shrink_16(at_16), top], dim=1))]


class Detector(nn.Module):
    """Three anchor-free heads. Each place gives class logits and its distances to a box's four sides."""

    centres: Tensor
    strides: Tensor

    def __init__(self, width: int, classes: int, size: int) -> None:
        super().__init__()
        self.towers = nn.ModuleList(Conv(width, width // 2, 3) for _ in DETECTOR_STRIDES)
        self.classify = nn.ModuleList(_predictor(width // 2, classes, bias=-6.0) for _ in DETECTOR_STRIDES)
        self.locate = nn.ModuleList(_predictor(width // 2, 4, bias=2.0) for _ in DETECTOR_STRIDES)
        sides = [size // stride for stride in DETECTOR_STRIDES]
        strides = [torch.full((side**2, 1), 1 / side) for side in sides]
        self.register_buffer("centres", torch.cat([place_centres(side) for side in sides]), persistent=False)
        self.register_buffer("strides", torch.cat(strides), persistent=False)

    def forward(self, pyramid: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Return logits (batch, classes, places), and boxes (batch, places, 4) as `boxes_around` gives them."""
        towers = [tower(level) for tower, level in zip(self.towers, pyramid, strict=True)]
        logits = torch.cat([head(tower).flatten(2) for head, tower in zip(self.classify, towers, strict=True)], dim=2)
        sides = torch.cat([head(tower).flatten(2) for head, tower in zip(self.locate, towers, strict=True)], dim=2)
        return logits.float(), boxes_around(self.centres, sides, self.strides)


class MaskHead(nn.Module):
    """Pixel logits (batch, classes, size / 4, size / 4), from the finest neck level and the encoder's edges."""

    def __init__(self, fine_channels: int, width: int, classes: int) -> None:
        super().__init__()
        self.meaning = Conv(width, 16)
        self.edges = Conv(fine_channels, 16)
        self.predict = nn.Sequential(Conv(16, 16, 3), _predictor(16, classes, bias=-4.0))

    def forward(self, fine: Tensor, at_8: Tensor) -> Tensor:
        logits: Tensor = self.predict(enlarged(self.meaning(at_8)) + self.edges(fine))
        return logits.float()


class StenosisBranch(nn.Module):
    """The three scales concatenated, then ten units of convolution, pooling and layer normalisation.

    Ten halvings do not fit a 7 x 7 map, so two units halve it and the others keep its size. Those have a
    shortcut, without which so deep a stack does not learn from a few dozen stenoses.
    """

    width = 32
    halving_units = (3, 7)

    def __init__(self, neck_width: int) -> None:
        super().__init__()
        self.gather = nn.Conv2d(3 * neck_width, self.width, 1)
        self.units = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(self.width, self.width, 3, padding=1),
                nn.MaxPool2d(3, stride=2 if unit in self.halving_units else 1, padding=1),
                nn.GroupNorm(1, self.width),
                nn.SiLU(),
            )
            for unit in range(10)
        )
        self.predict = _predictor(self.width, 1, bias=-3.0)

    def forward(self, pyramid: Sequence[Tensor]) -> Tensor:
        """Return one logit a frame, (batch,)."""
        pool = nn.functional.avg_pool2d
        features = self.gather(torch.cat([pool(pyramid[0], 4), pool(pyramid[1], 2), pyramid[2]], dim=1))
        for number, unit in enumerate(self.units):
            features = unit(features) if number in self.halving_units else features + unit(features)
        logits: Tensor = self.predict(features)
        return logits.float().mean((1, 2, 3))
