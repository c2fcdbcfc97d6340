"""Running a job in a process of its own, so that a file that crashes or hangs a decoder takes nothing with it."""

import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from multiprocessing import forkserver
from multiprocessing.connection import Connection, wait
from typing import Any

from dicom_node.errors import JobError
from dicom_node.logs import fault
from lewis_model.errors import LewisError

CONTEXT = multiprocessing.get_context("forkserver")
REPORT_EVERY_S = 0.5
Job = Callable[[Callable[[float], None]], None]
"""Takes a function to call with its progress. It must be picklable."""


def warm_up() -> None:
    """Import the libraries once, in the process that jobs are forked from."""
    CONTEXT.set_forkserver_preload(["dicom_node.work.jobs", "lewis_model.inference.openvino_engine"])
    forkserver.ensure_running()


def run_isolated(job: Job, stall_s: float, on_progress: Callable[[float], bool] = lambda share: True) -> None:
    """The job is stopped when `on_progress` says False.

    Raises:
        JobError: It crashed, or made no progress for `stall_s`.
        LewisError: It raised that itself.
    """
    receiving, sending = CONTEXT.Pipe(duplex=False)
    process = CONTEXT.Process(target=_run, args=(job, sending), daemon=True)
    process.start()
    sending.close()
    try:
        while True:
            if not receiving.poll(stall_s):
                raise JobError(f"It made no progress for {stall_s:g} s.")
            message = receiving.recv()
            if isinstance(message, LewisError):
                raise message
            if message is None or not on_progress(message):
                return
    except EOFError:
        raise JobError("Its process crashed.") from None
    finally:
        process.kill()
        receiving.close()


def _run(job: Job, pipe: "Connection[Any, Any]") -> None:
    # A signal to the whole group is for the node. A job ends when the node does, and runs again after a restart.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.freeze()  # Spares each collection a walk through all that the libraries hold.
    reported_at = 0.0

    def report(share: float) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at > REPORT_EVERY_S:
            reported_at = time.monotonic()
            pipe.send(share)

    try:
        job(report)
        pipe.send(None)
    except LewisError as error:
        pipe.send(error)
    except Exception as error:
        pipe.send(JobError(f"It failed with {fault(error)}."))


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel])
    os._exit(1)
