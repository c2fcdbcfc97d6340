"""The convolutional blocks of Eval-Model. All take and give (batch, channels, rows, columns)."""

import torch
from torch import Tensor, nn

from lewis_model.geometry import view_disc

PIXEL_MEAN = 114.0
PIXEL_SCALE = 58.0


class FieldInput(nn.Module):
    """Blacks out what lies outside the field of view, and normalises RGB in 0 to 255."""

    disc: Tensor

    def __init__(self, size: int) -> None:
        super().__init__()
        disc = torch.from_numpy(view_disc(size)).float()[..., None].repeat(1, 1, 3)
        self.register_buffer("disc", disc, persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        # In the order that frames are decoded in, so that the exported network transposes nothing.
        return ((images.permute(0, 2, 3, 1) * self.disc - PIXEL_MEAN) / PIXEL_SCALE).permute(0, 3, 1, 2)


class Conv(nn.Sequential):
    """Convolution, batch normalisation and SiLU."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> None:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        super().__init__(convolution, nn.BatchNorm2d(outputs), nn.SiLU())


class Bottleneck(nn.Module):
    """Two 3 x 3 convolutions around a shortcut."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = nn.Sequential(Conv(channels, channels // 2, 3), Conv(channels // 2, channels, 3))

    def forward(self, features: Tensor) -> Tensor:
        residual: Tensor = self.body(features)
        return features + residual


class C3K2(nn.Module):
    """A cross-stage partial block: half of the channels pass the bottlenecks, then all paths merge."""

    def __init__(self, inputs: int, outputs: int, depth: int = 1) -> None:
        super().__init__()
        half = outputs // 2
        self.split = Conv(inputs, 2 * half)
        self.bottlenecks = nn.ModuleList(Bottleneck(half) for _ in range(depth))
        self.merge = Conv((2 + depth) * half, outputs)

    def forward(self, features: Tensor) -> Tensor:
        paths = list(self.split(features).chunk(2, dim=1))
        for bottleneck in self.bottlenecks:
            paths.append(bottleneck(paths[-1]))
        merged: Tensor = self.merge(torch.cat(paths, dim=1))
        return merged


class SPPF(nn.Module):
    """Spatial pyramid pooling, fast: one max pooling applied three times, with every stage kept."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.reduce = Conv(inputs, outputs)
        self.pool = nn.MaxPool2d(5, stride=1, padding=2)
        self.merge = Conv(4 * outputs, outputs)

    def forward(self, features: Tensor) -> Tensor:
        stages = [self.reduce(features)]
        for _ in range(3):
            stages.append(self.pool(stages[-1]))
        merged: Tensor = self.merge(torch.cat(stages, dim=1))
        return merged


class SpatialAttention(nn.Module):
    """Weights each place by a map learnt from the mean and the maximum over its channels."""

    def __init__(self) -> None:
        super().__init__()
        self.weigh = nn.Conv2d(2, 1, 7, padding=3)

    def forward(self, features: Tensor) -> Tensor:
        summary = torch.cat([features.mean(1, keepdim=True), features.amax(1, keepdim=True)], dim=1)
        return features * torch.sigmoid(self.weigh(summary))


def enlarged(features: Tensor) -> Tensor:
    """Return the maps with twice the rows and columns."""
    return nn.functional.interpolate(features, scale_factor=2.0)


def place_centres(side: int) -> Tensor:
    """Return x and y of each place of a square map, as shares of the picture: (side * side, 2)."""
    steps = (torch.arange(side) + 0.5) / side
    return torch.cartesian_prod(steps, steps).flip(1)


def boxes_around(centres: Tensor, sides: Tensor, unit: Tensor | float) -> Tensor:
    """Turn each place's raw distances to a box's four sides into that box.

    Args:
        centres: (places, 2), as `place_centres` gives them.
        sides: (batch, 4, places), before the softplus that makes them positive.
        unit: The length of a distance of 1, as a share of the picture.

    Returns:
        (batch, places, 4): x0, y0, x1, y1 as shares of the picture.
    """
    reach = nn.functional.softplus(sides.float().transpose(1, 2)) * unit
    return torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=2)


def soft_maximum(logits: Tensor) -> Tensor:
    """Pool (batch, channels, ...) logits over their places: a frame has a finding if any place has it."""
    return logits.float().flatten(2).logsumexp(2)
