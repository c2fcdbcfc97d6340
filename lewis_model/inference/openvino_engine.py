"""The fast CPU path: the encoder in int8 on every frame, and the whole network where it is needed."""

import threading
from contextlib import suppress
from functools import cache

import numpy as np
import openvino as ov

from lewis_model.bundles import Bundle
from lewis_model.inference.engine import Floats, Images, Inspection, Screening, Verification


class OpenVinoEngine:
    """Each worker thread runs a few frames at a time on one core, which keeps their maps in that core's cache."""

    chunk_size = 32

    def __init__(self, bundle: Bundle, threads: int) -> None:
        self.bundle, self.workers = bundle, threads
        self._core = ov.Core()
        self._compiled = cache(self._compile)
        self._setting_up = threading.Lock()
        self._requests = threading.local()
        self._compiled("screen")

    def screen(self, images: Images) -> Screening:
        return Screening(*self._run("screen", images))

    def inspect(self, images: Images) -> Inspection:
        return Inspection(*self._run("inspect", images))

    def verify(self, images: Images) -> Verification:
        return Verification(*self._run("verify", images))

    def score_sequence(self, sequence: Floats) -> float:
        return float(self._run("scorer", sequence[None])[0].item())

    def _compile(self, part: str) -> ov.CompiledModel:
        model = self._core.read_model(self.bundle.read(f"models/{part}.xml"), self.bundle.read(f"models/{part}.bin"))
        options: dict[str, object] = {
            "NUM_STREAMS": self.workers,
            "INFERENCE_NUM_THREADS": self.workers,
            "ENABLE_CPU_PINNING": False,
        }
        if part in ("inspect", "verify") and "BF16" in self._core.get_property("CPU", "OPTIMIZATION_CAPABILITIES"):
            # The processor may have bfloat16 that its libraries are told not to use.
            with suppress(RuntimeError):
                return self._core.compile_model(model, "CPU", options | {"INFERENCE_PRECISION_HINT": "bf16"})
        return self._core.compile_model(model, "CPU", options | {"INFERENCE_PRECISION_HINT": "f32"})

    def _run(self, part: str, inputs: Images | Floats) -> list[Floats]:
        if not hasattr(self._requests, part):
            # One thread at a time: OpenVINO's bindings deadlock when two make their first array at once.
            with self._setting_up:
                request = self._compiled(part).create_infer_request()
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
