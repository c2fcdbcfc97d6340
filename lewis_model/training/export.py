"""The fast CPU path, exported from the one definition of the frame pipeline."""

import logging
import re
import warnings
from collections.abc import Callable
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import torch
from torch import Tensor, nn

from lewis_model.inference.engine import Images
from lewis_model.inference.openvino_engine import EXACT_FIRST_PASS, FIRST_PASS, SECOND_PASS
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

    The first pass is written twice: in floating point, and in int8 with its ranges taken from the samples. The second
    decides the score, so it stays in floating point, with the verifier's matrices in the 8 bits that they are saved in.
    """
    nncf.set_log_level(logging.ERROR)
    batches = list(np.resize(samples, (-(-len(samples) // FIRST_PASS_BATCH), FIRST_PASS_BATCH, *samples.shape[1:])))
    exact = _convert(_Pass(pipeline, pipeline.first_pass), torch.from_numpy(batches[0]))
    ov.save_model(exact, folder / f"{EXACT_FIRST_PASS}.xml", compress_to_fp16=True)
    quick = nncf.quantize(
        exact,
        nncf.Dataset(batches),
        subset_size=len(batches),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=_from_last_layers_on(exact)),
        # 7-bit weights: processors without VNNI add 8-bit products in 16 bits, which would saturate.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    ov.save_model(quick, folder / f"{FIRST_PASS}.xml", compress_to_fp16=False)
    path = folder / f"{SECOND_PASS}.xml"
    second = _convert(_Pass(pipeline, pipeline.second_pass), torch.from_numpy(samples[:1]))
    ov.save_model(second, path, compress_to_fp16=True)
    if pipeline.verifier:
        # Half precision comes first, as saving leaves the other weights of a model with 8-bit ones in full precision.
        second = ov.Core().read_model(path.read_bytes(), path.with_suffix(".bin").read_bytes())
        names = [operation.get_friendly_name() for operation in second.get_ops()]
        others = [name for name in names if "verifier.encoder.blocks" not in name]
        scope = nncf.IgnoredScope(names=others, validate=False)
        ov.save_model(nncf.compress_weights(second, mode=nncf.CompressWeightsMode.INT8_SYM, ignored_scope=scope), path)
    return {part: part for part in (FIRST_PASS, EXACT_FIRST_PASS, SECOND_PASS)}


def export_scorer(scorer: SequenceScorer, variant: Variant, folder: Path) -> None:
    """Write a sequence scorer into a bundle's `models` folder."""
    model = _convert(scorer, torch.zeros(1, 3 * variant.steps, variant.width))
    ov.save_model(model, folder / f"{variant}.xml", compress_to_fp16=False)


def _from_last_layers_on(model: ov.Model) -> list[str]:
    """Name the frame head's last layers and all that follows them. In int8 they would clip the clearest lesions."""
    names: list[str] = []
    for operation in model.get_ordered_ops():
        name = operation.get_friendly_name()
        inputs = (each.get_source_output().get_node().get_friendly_name() for each in operation.inputs())
        is_last_layer = operation.get_type_name() == "Convolution" and re.search(r"frame_head\.(predict|context)", name)
        if operation.get_type_name() != "Result" and (is_last_layer or any(each in names for each in inputs)):
            names.append(name)
    return names


def _convert(module: nn.Module, example: Tensor) -> ov.Model:
    with warnings.catch_warnings(action="ignore"):
        return ov.convert_model(module.eval(), example_input=example, input=[tuple(example.shape)])
