"""Stand-ins for the worker's jobs. They run in its child process, so this module imports little."""

import os
import signal
import time
from dataclasses import replace
from unittest.mock import patch

import numpy as np

from dicom_node.store.inferences import INFERENCE_FILE
from dicom_node.work.jobs import infer
from lewis_model.bundles import APPEARANCE
from lewis_model.findings import VISIBLE_MUCOSA
from lewis_model.inference.engine import FirstPass
from lewis_model.inference.quality import Appearance
from lewis_model.storage import dump_inference, load_inference


class BlindEngine:
    """Sees clear mucosa and no finding in every frame, without compiling or running a network."""

    workers = 1
    chunk_size = 32

    def __init__(self, bundle, *_):
        self.bundle = bundle
        appearance = Appearance.load(bundle.read(APPEARANCE))
        logits = np.array([10 if name == VISIBLE_MUCOSA else -10 for name in bundle.description.outputs], np.float32)
        self.outputs = (logits, appearance.features[-1] + 1, appearance.textures[-1])

    def first_pass(self, images, **_):
        return FirstPass(*(np.tile(each, (len(images), 1)) for each in self.outputs))


def infer_with(lesions, settings, files, target, on_progress, **options):
    """Run the real inference job without its networks, and store these lesions."""
    with patch("dicom_node.inference.load_engine", BlindEngine):
        infer(settings, files, target, on_progress, **options)
    path = target / INFERENCE_FILE
    path.write_bytes(dump_inference(replace(load_inference(path.read_bytes()), lesions=tuple(lesions))))


def crash(tally, *_, **__):
    """Add the process id to the file `tally`, and crash."""
    _note(tally)
    os.kill(os.getpid(), signal.SIGSEGV)


def hang(tally, *_, **__):
    """Add the process id to the file `tally`, and hang."""
    _note(tally)
    time.sleep(600)


def _note(tally):
    with tally.open("a") as file:
        print(os.getpid(), file=file)
