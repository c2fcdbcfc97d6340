"""What both training stages share: the device, the precision and the optimiser."""

from collections import defaultdict

import torch
from torch import Tensor, nn

from lewis_model.training.recipes import Recipe


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16 where the hardware has it, else float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def keep_depthwise_in_float32(network: nn.Module) -> None:
    """On a CPU, the bfloat16 gradient of a depthwise convolution takes up to twenty times as long."""

    def patch(layer: nn.Conv2d) -> None:
        def forward(features: Tensor) -> Tensor:
            with torch.autocast("cpu", enabled=False):
                return nn.Conv2d.forward(layer, features.float()).to(features.dtype)

        layer.forward = forward  # type: ignore[method-assign, assignment]

    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.groups > 1 and (layer.stride[0] > 1 or layer.kernel_size[0] > 3):
            patch(layer)


def build_optimiser(network: nn.Module, recipe: Recipe, pretrained: nn.Module | None = None) -> torch.optim.Optimizer:
    """The recipe's optimiser; `set_rate` gives it its rate before each step."""
    gentle = set(pretrained.parameters() if pretrained else ())
    members = defaultdict(list)
    for parameter in network.parameters():
        if parameter.requires_grad:
            members[parameter in gentle, parameter.ndim > 1 or recipe.optimiser == "sgd"].append(parameter)
    groups = [
        {
            "params": each,
            "share": recipe.pretrained_rate_share if slow else 1,
            "weight_decay": recipe.weight_decay * decays,
        }
        for (slow, decays), each in members.items()
    ]
    return torch.optim.SGD(groups, momentum=0.9) if recipe.optimiser == "sgd" else torch.optim.AdamW(groups, fused=True)


def set_rate(optimiser: torch.optim.Optimizer, rate: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = rate * group["share"]
