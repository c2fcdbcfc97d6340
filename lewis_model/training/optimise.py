"""What both training stages share: the device, the precision and the optimiser."""

from collections import defaultdict

import torch
from torch import Tensor, nn

from lewis_model.training.recipes import Recipe


def best_device() -> torch.device:
    """Return a CUDA device if there is one, else the CPU."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context that computes in bfloat16 where the hardware has it, else in float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()  # noqa: SLF001
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def keep_depthwise_in_float32(network: nn.Module) -> None:
    """Exempt slow depthwise convolutions from bfloat16: on a CPU their gradient takes up to twenty times as long."""

    def patch(layer: nn.Conv2d) -> None:
        def forward(features: Tensor) -> Tensor:
            with torch.autocast("cpu", enabled=False):
                return nn.Conv2d.forward(layer, features.float()).to(features.dtype)

        layer.forward = forward  # type: ignore[method-assign, assignment]

    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.groups > 1 and (layer.stride[0] > 1 or layer.kernel_size[0] > 3):
            patch(layer)


def build_optimiser(network: nn.Module, recipe: Recipe, pretrained: nn.Module | None = None) -> torch.optim.Optimizer:
    """Return the recipe's optimiser, with a lower rate for `pretrained`. Call `set_rate` before each step."""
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
    """Set the learning rate, of which each group of parameters gets its share."""
    for group in optimiser.param_groups:
        group["lr"] = rate * group["share"]
