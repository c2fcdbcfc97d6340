"""The fast CPU path: the frame pipeline as exported to OpenVINO."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

import numpy as np
import openvino as ov
from openvino.passes import ConstantFolding, Manager

from lewis_model.bundles import Bundle
from lewis_model.inference.engine import Engine, FirstPass, Floats, Images, SecondPass
from lewis_model.sequence import Variant
lazy from lewis_model.inference.torch_engine import TorchEngine

FIRST_PASS = "first_pass"
EXACT_FIRST_PASS = "exact_first_pass"
SECOND_PASS = "second_pass"
MASKS = "masks"
"""Has no file: it is the part of the second pass that leads to its last output."""


class OpenVinoEngine:
    """An `Engine`. Each worker thread runs a few frames at a time on one core, which keeps their maps in its cache."""

    chunk_size = 32

    def __init__(self, bundle: Bundle, threads: int) -> None:
        self.bundle = bundle
        self.workers = threads
        self._core = ov.Core()
        self._compiler = ThreadPoolExecutor(1)
        self._compiled: dict[str, Future[ov.CompiledModel]] = {}
        self._setting_up = threading.Lock()
        self._requests = threading.local()
        self._compiling(FIRST_PASS).result()

    def first_pass(self, images: Images, *, exact: bool = False) -> FirstPass:
        """See `Engine.first_pass`."""
        part = EXACT_FIRST_PASS if exact and EXACT_FIRST_PASS in self.bundle.description.exports else FIRST_PASS
        return FirstPass(*self._run(part, images))

    def expect_second_pass(self) -> None:
        """See `Engine.expect_second_pass`."""
        if SECOND_PASS in self.bundle.description.exports:
            with self._setting_up:
                self._compiling(SECOND_PASS)

    def second_pass(self, images: Images) -> list[SecondPass]:
        """See `Engine.second_pass`."""
        if SECOND_PASS not in self.bundle.description.exports:
            with self._setting_up:
                return self._unexported.second_pass(images)
        return [SecondPass(*frame) for frame in zip(*self._run(SECOND_PASS, images), strict=True)]

    def masks(self, images: Images) -> Floats:
        """See `Engine.masks`."""
        if SECOND_PASS not in self.bundle.description.exports:
            with self._setting_up:
                return self._unexported.masks(images)
        return self._run(MASKS, images)[0]

    def score_sequence(self, variant: Variant, sequence: Floats) -> float:
        """See `Engine.score_sequence`."""
        return float(self._run(variant, sequence[None])[0].item())

    @cached_property
    def _unexported(self) -> Engine:
        """A format 1 bundle has the weights of the second pass, but no export of it."""
        return TorchEngine(self.bundle, self.workers)

    def _compiling(self, part: str) -> Future[ov.CompiledModel]:
        if part not in self._compiled:
            exported = SECOND_PASS if part == MASKS else part
            stem = f"models/{self.bundle.description.exports.get(exported, exported)}"
            files = (self.bundle.read(f"{stem}.xml"), self.bundle.read(f"{stem}.bin"))
            self._compiled[part] = self._compiler.submit(self._compile, part, *files)
        return self._compiled[part]

    def _compile(self, part: str, graph: bytes, weights: bytes) -> ov.CompiledModel:
        model = self._core.read_model(graph, weights)
        if part == MASKS:
            model = ov.Model(model.get_results()[-1:], model.get_parameters())
        if part in (SECOND_PASS, MASKS):
            _expand_weights(model)
        options = {
            "NUM_STREAMS": self.workers,
            "INFERENCE_NUM_THREADS": self.workers,
            "ENABLE_CPU_PINNING": False,
            "INFERENCE_PRECISION_HINT": "f32",
            "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,  # Else a processor with VNNI may run float layers in 8 bits.
        }
        return self._core.compile_model(model, "CPU", options)

    def _run(self, part: str, inputs: Images | Floats) -> list[Floats]:
        if not hasattr(self._requests, part):
            # One thread at a time: OpenVINO's bindings deadlock when two make their first array at once.
            with self._setting_up:
                request = self._compiling(part).result().create_infer_request()
                views = [tensor.data for tensor in request.output_tensors]
                setattr(self._requests, part, (request, request.get_input_tensor().data, views))
        request, slot, views = getattr(self._requests, part)
        outputs = [np.empty((len(inputs), *view.shape[1:]), np.float32) for view in views]
        for start in range(0, len(inputs), len(slot)):
            count = min(len(slot), len(inputs) - start)
            slot[:count] = inputs[start : start + count]
            request.infer(share_outputs=True)
            for output, view in zip(outputs, views, strict=True):
                output[start : start + count] = view[:count]
        return outputs


def _expand_weights(model: ov.Model) -> None:
    """Turn weights that are saved in 8 or 16 bits into float32 once. OpenVINO would do it for every frame."""
    for operation in model.get_ops():
        for mark in list(operation.rt_info):  # The marks that keep them compressed.
            del operation.rt_info[mark]
    passes = Manager()
    passes.register_pass(ConstantFolding())
    passes.run_passes(model)
