"""The network behind one interface, whichever runtime runs it."""

import ctypes
import os
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from lewis_model.bundles import Bundle
from lewis_model.inference.runtime import Runtime

Floats = NDArray[np.float32]
Images = NDArray[np.uint8]
"""(frames, size, size, 3)."""


class Screening(NamedTuple):
    """The outputs of `EvalModel.screen`, each with frames as its first axis."""

    logits: Floats
    features: Floats
    textures: Floats


class Inspection(NamedTuple):
    """The outputs of `EvalModel.inspect`, each with frames as its first axis."""

    logits: Floats
    box_logits: Floats
    boxes: Floats
    mask_logits: Floats
    stenosis_logits: Floats


class Verification(NamedTuple):
    """The outputs of `Verifier.verify`, each with frames as its first axis."""

    logits: Floats
    box_logits: Floats
    boxes: Floats


class Engine(Protocol):
    """Safe to call from `workers` threads at once, each with `chunk_size` frames, a multiple of 16."""

    bundle: Bundle
    workers: int
    chunk_size: int

    def screen(self, images: Images) -> Screening: ...

    def inspect(self, images: Images) -> Inspection: ...

    def verify(self, images: Images) -> Verification: ...

    def score_sequence(self, sequence: Floats) -> float:
        """The LSTM's score for one (900, features) sequence."""


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits.astype(np.float64) / 2), np.float32)


def load_engine(bundle: Bundle, runtime: Runtime = Runtime.AUTO, threads: int | None = None) -> Engine:
    threads = threads or available_cores()
    if runtime is Runtime.PYTORCH or (runtime is Runtime.AUTO and _has_cuda()):
        from lewis_model.inference.torch_engine import TorchEngine

        return TorchEngine(bundle, threads)
    from lewis_model.inference.openvino_engine import OpenVinoEngine

    return OpenVinoEngine(bundle, threads)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _has_cuda() -> bool:
    """Asks the driver first, as importing torch takes seconds that a CPU run must not spend."""
    try:
        if ctypes.CDLL("libcuda.so.1").cuInit(0):
            return False
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
