"""Run a job in a child process, so that a file that crashes or hangs a decoder cannot take the node with it."""

import asyncio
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
from dicom_node.leniency import hide_dicom_warnings
from dicom_node.logs import fault
from lewis_model.errors import LewisError

CONTEXT = multiprocessing.get_context("forkserver")
PRELOADED = ["dicom_node.work.jobs", "lewis_model.inference.openvino_engine"]
REPORT_EVERY_S = 0.5
OnProgress = Callable[[float], None]
type Job[Value] = Callable[[OnProgress], Value]
"""A picklable function that reports its progress, from 0 to 1, through its one argument."""


def warm_up() -> None:
    """Start the process that jobs are forked from, which imports the libraries once for all of them."""
    CONTEXT.set_forkserver_preload(PRELOADED)
    forkserver.ensure_running()


async def run_isolated[Value](
    job: Job[Value], stall_s: float | None = None, on_progress: Callable[[float], bool] = lambda share: True
) -> Value | None:
    """Run a job in a child process, and return its result. Cancelling the call, as a step's timeout does, kills it.

    Args:
        stall_s: How long the job may go without reporting progress; None for no limit.
        on_progress: Gets each report. Returning False stops the job, and the result is None.

    Raises:
        JobError: The job crashed, stalled or raised an unexpected exception.
        LewisError: The job raised it.
    """
    receiving, sending = CONTEXT.Pipe(duplex=False)
    process = CONTEXT.Process(target=_run, args=(job, sending), daemon=True)
    process.start()
    sending.close()
    try:
        result: Value | None = await asyncio.to_thread(_follow, receiving, stall_s, on_progress)
    finally:
        process.kill()
    return result


def _follow(pipe: Connection[Any, Any], stall_s: float | None, on_progress: Callable[[float], bool]) -> Any:
    """Take the job's messages until it ends: its progress, an error, or its result in a tuple."""
    with pipe:
        while pipe.poll(stall_s):
            try:
                message = pipe.recv()
            except EOFError:
                raise JobError("Its process crashed.") from None
            if isinstance(message, LewisError):
                raise message
            if isinstance(message, tuple):
                return message[0]
            if not on_progress(message):
                return None
    raise JobError(f"It made no progress for {stall_s:g} s.")


def _run(job: Job[object], pipe: Connection[Any, Any]) -> None:
    # A signal to the whole group is for the node. A job ends when the node does, and runs again after a restart.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    hide_dicom_warnings()
    gc.freeze()  # Keeps the libraries' objects out of every garbage collection.
    reported_at = 0.0

    def report(share: float) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at > REPORT_EVERY_S:
            reported_at = time.monotonic()
            pipe.send(share)

    try:
        pipe.send((job(report),))
    except LewisError as error:
        pipe.send(error)
    except Exception as error:
        pipe.send(JobError(f"It failed with {fault(error)}."))


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel])
    os._exit(1)
