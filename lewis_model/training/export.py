"""The fast CPU path, exported from the one network definition."""

import logging
import warnings
from collections.abc import Callable
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import torch
from torch import Tensor, nn

from lewis_model.inference.engine import Images
from lewis_model.network.eval_model import EvalModel
from lewis_model.network.scorer import SequenceScorer
from lewis_model.network.verifier import Verifier
from lewis_model.sequence import FEATURES, WINDOW

SCREEN_BATCH = 4
VERIFIER_SAMPLES = 80


class _Part(nn.Module):
    """One part of a network, taking frames as they are decoded: (batch, size, size, 3) in 8 bits."""

    def __init__(self, network: nn.Module, part: Callable[[Tensor], tuple[Tensor, ...]]) -> None:
        super().__init__()
        self.network, self.part = network, part

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        return self.part(images.permute(0, 3, 1, 2).float())


def export_network(network: EvalModel, samples: Images, folder: Path) -> None:
    """Write `screen` in int8, with its ranges taken from the samples, and `inspect` in floating point."""
    _save(_convert(_Part(network, network.inspect), torch.from_numpy(samples[:1])), folder / "inspect.xml")
    _save(_in_int8(_Part(network, network.screen), samples, SCREEN_BATCH), folder / "screen.xml")


def export_verifier(verifier: Verifier, samples: Images, folder: Path) -> None:
    part = _Part(verifier, verifier.verify)
    _save(_in_int8(part, samples[:VERIFIER_SAMPLES], 1, nncf.ModelType.TRANSFORMER), folder / "verify.xml")


def export_scorer(scorer: SequenceScorer, folder: Path) -> None:
    _save(_convert(scorer, torch.zeros(1, 3 * WINDOW, FEATURES)), folder / "scorer.xml")


def _in_int8(part: _Part, samples: Images, batch: int, model_type: nncf.ModelType | None = None) -> ov.Model:
    batches = list(np.resize(samples, (-(-len(samples) // batch), batch, *samples.shape[1:])))
    nncf.set_log_level(logging.ERROR)
    return nncf.quantize(
        _convert(part, torch.from_numpy(batches[0])),
        nncf.Dataset(batches),
        subset_size=len(batches),
        preset=nncf.QuantizationPreset.MIXED,
        model_type=model_type,
        # 7-bit weights: processors without VNNI add 8-bit products in 16 bits, which would saturate.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )


def _convert(module: nn.Module, example: Tensor) -> ov.Model:
    with warnings.catch_warnings(action="ignore"):
        return ov.convert_model(module.eval(), example_input=example, input=[tuple(example.shape)])


def _save(model: ov.Model, path: Path) -> None:
    ov.save_model(model, path, compress_to_fp16=path.stem == "inspect")
