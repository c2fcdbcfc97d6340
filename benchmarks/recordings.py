"""Whole recordings through `score` and `serve`, in turns with the peer."""

import json
import shlex
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from benchmarks.inputs import Inputs
from benchmarks.measure import Memory, run
from lewis_model.data.composed import FRAMES
from tests.peers.node import Node
from tests.peers.processes import eventually
from tests.peers.real import Medplum, Orthanc

ROUTING = Path(__file__).parents[1] / "config/orthanc/route-to-lewis.lua"
Interface = Callable[[Path, Path], tuple[float, float]]
"""Takes a recording and an empty folder, and returns the seconds and the peak MB."""


def through_score(recording: Path, folder: Path, *options: object) -> tuple[float, float]:
    return run("score", recording, "--out", folder, *options)


def through_serve(recording: Path, folder: Path) -> tuple[float, float]:
    """From the receipt of what Orthanc routes to the last result in Orthanc and on the FHIR server."""
    with Orthanc(folder / "orthanc", LuaScripts=[str(ROUTING)]) as orthanc, Medplum(folder) as ehr:
        ehr.add_patient("BENCH")
        peers = {"pacs": orthanc.destination, "ehr": ehr.destination}
        with (
            Node(folder, destinations=peers, model={"require_capsule_images": True}) as node,
            Memory(node.process.pid) as memory,
        ):
            orthanc.know(node)
            time.sleep(3)
            orthanc.upload(recording)
            eventually(lambda: node.log.read_text().count('"state": "sent"') == len(peers), 3600)
    events = [json.loads(line) for line in node.log.read_text().splitlines() if line.startswith("{")]
    times = [datetime.fromisoformat(each["timestamp"]) for each in events if each["event"] in ("received", "delivery")]
    return (times[-1] - times[0]).total_seconds(), memory.peak_mb


@dataclass(frozen=True)
class Comparison:
    """Times the peer before and after each run, as a shared machine's speed drifts within minutes.

    Attributes:
        peer: A command that takes a video, and prints JSON with its frames a second as `best_peer`.
    """

    inputs: Inputs
    peer: str | None
    runs: int

    def measure(self, interface: Interface, content: str = "debris", times: int = 1) -> None:
        """Print the figures for one of the `CONTENTS`, so many times over."""
        recording = self.inputs.recording(content, times)
        # The peer would shrink two cameras into one picture, so it gets one camera's.
        video = self.inputs.video("debris" if content == "two-cameras" else content)
        theirs = [self._peer_rate(video)]
        ours = []
        for _ in range(self.runs):
            with TemporaryDirectory(dir=self.inputs.folder) as folder:
                ours.append(interface(recording, Path(folder)))
            theirs.append(self._peer_rate(video))
        seconds, peaks = zip(*ours, strict=True)
        pictures = times * FRAMES
        line = f"{interface.__name__}, {content}, {pictures:,} pictures: {median(seconds):.0f} s, {max(peaks):.0f} MB"
        if self.peer:
            ratios = [pictures / each / fmean(around) for each, around in zip(seconds, pairwise(theirs), strict=True)]
            line += f", {median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f}) the peer's {theirs} frames/s"
        print(line, flush=True)

    def _peer_rate(self, video: Path) -> float:
        return json.loads(subprocess.check_output([*shlex.split(self.peer), video]))["best_peer"] if self.peer else 0
