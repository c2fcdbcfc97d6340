"""Stand-ins for the worker's jobs. They run in its child process, so this module imports little."""

import os
import signal
import time
from dataclasses import replace

from dicom_node.store.inferences import INFERENCE_FILE
from dicom_node.work.jobs import infer
from lewis_model.storage import dump_inference, load_inference


def infer_with(lesions, settings, files, target, on_progress, **options):
    """Run the real inference job, then store these lesions in place of the model's."""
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
