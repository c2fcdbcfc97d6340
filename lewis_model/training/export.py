"""The fast CPU path, exported from the one definition of the frame pipeline."""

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
from lewis_model.inference.openvino_engine import FIRST_PASS, SECOND_PASS
from lewis_model.network.pipeline import FramePipeline
from lewis_model.network.scorer import SequenceScorer
from lewis_model.sequence import Variant

FIRST_PASS_BATCH = 4


class _Pass(nn.Module):
    """One pass of the pipeline, taking frames as they are decoded: (batch, size, size, 3) in 8 bits."""

    def __init__(self, pipeline: FramePipeline, run: Callable[[Tensor], tuple[Tensor, ...]]) -> None:
        super().__init__()
        self.pipeline = pipeline
        self.run = run

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        return self.run(images.permute(0, 3, 1, 2).float())


def export_pipeline(pipeline: FramePipeline, samples: Images, folder: Path) -> dict[str, str]:
    """Write both passes into a bundle's `models` folder, and return their entries for `Description.exports`.

    The first pass computes in int8, with its ranges taken from the samples. The second decides the score, so it
    computes in floating point. Its transformer's matrices are stored in the same 8 bits as the PyTorch weights.
    """
    nncf.set_log_level(logging.ERROR)
    batches = list(np.resize(samples, (-(-len(samples) // FIRST_PASS_BATCH), FIRST_PASS_BATCH, *samples.shape[1:])))
    first = nncf.quantize(
        _convert(_Pass(pipeline, pipeline.first_pass), torch.from_numpy(batches[0])),
        nncf.Dataset(batches),
        subset_size=len(batches),
        preset=nncf.QuantizationPreset.MIXED,
        # 7-bit weights: processors without VNNI add 8-bit products in 16 bits, which would saturate.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    ov.save_model(first, folder / f"{FIRST_PASS}.xml", compress_to_fp16=False)
    second = _convert(_Pass(pipeline, pipeline.second_pass), torch.from_numpy(samples[:1]))
    if pipeline.verifier:
        others = [
            op.get_friendly_name()
            for op in second.get_ops()
            if "encoder.blocks" not in op.get_friendly_name() or "verifier" not in op.get_friendly_name()
        ]
        ignored = nncf.IgnoredScope(names=others, validate=False)
        second = nncf.compress_weights(second, mode=nncf.CompressWeightsMode.INT8_SYM, ignored_scope=ignored)
    ov.save_model(second, folder / f"{SECOND_PASS}.xml", compress_to_fp16=True)
    return {FIRST_PASS: FIRST_PASS, SECOND_PASS: SECOND_PASS}


def export_scorer(scorer: SequenceScorer, variant: Variant, folder: Path) -> None:
    """Write a sequence scorer into a bundle's `models` folder."""
    model = _convert(scorer, torch.zeros(1, 3 * variant.steps, variant.width))
    ov.save_model(model, folder / f"{variant}.xml", compress_to_fp16=False)


def _convert(module: nn.Module, example: Tensor) -> ov.Model:
    with warnings.catch_warnings(action="ignore"):
        return ov.convert_model(module.eval(), example_input=example, input=[tuple(example.shape)])
