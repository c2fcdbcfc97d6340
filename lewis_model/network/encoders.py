"""Encoders. Each gives feature maps at strides 4, 8, 16 and 32."""

import timm
from torch import Tensor, nn

from lewis_model.network.blocks import C3K2, Conv

CSP = "csp"


class CspEncoder(nn.Module):
    """The paper's backbone: strided convolutions and C3K2 blocks, with SiLU."""

    channels = (32, 64, 96, 192)

    def __init__(self) -> None:
        super().__init__()
        self.stem = Conv(3, 16, 3, stride=2)
        self.stages = nn.ModuleList(
            nn.Sequential(Conv(inputs, outputs, 3, stride=2), C3K2(outputs, outputs, depth))
            for inputs, outputs, depth in zip((16, *self.channels), self.channels, (1, 1, 2, 2), strict=False)
        )

    def forward(self, images: Tensor) -> list[Tensor]:
        maps = [self.stem(images)]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


def build_encoder(name: str, *, pretrained: bool) -> tuple[nn.Module, tuple[int, ...]]:
    """Return the encoder and its maps' channels. `name` is "csp" or a timm model; only `pretrained` downloads."""
    if name == CSP:
        return CspEncoder(), CspEncoder.channels
    encoder = timm.create_model(
        name, pretrained=pretrained, features_only=True, out_indices=(-4, -3, -2, -1), drop_path_rate=0.1
    )
    return encoder, tuple(encoder.feature_info.channels())  # type: ignore[union-attr, operator]
