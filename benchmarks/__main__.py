"""python -m benchmarks DATA WORK_FOLDER [PART ...] [--peer COMMAND]: prints a line for each measurement."""

import argparse
import math
import os
import random
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import methodcaller
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

import imagecodecs
from pydicom import dcmread
from pydicom.encaps import generate_frames

from benchmarks.inputs import CONTENTS, Inputs
from benchmarks.measure import Memory, run, seconds_on_all_cores
from benchmarks.recordings import Comparison, through_score, through_serve
from dicom_node.recordings.instance import open_instance
from dicom_node.recordings.pictures import Pictures
from dicom_node.results import write_results
from dicom_node.store.inferences import StoredInference
from dicom_node.web.frames import FrameServer
from lewis_model.bundles import Bundle
from lewis_model.data.composed import FRAMES
from lewis_model.data.dataset import read_dataset
from lewis_model.data.prepared import PreparedFrames
from lewis_model.field_of_view import WHOLE_FRAME
from lewis_model.frames import StillFrame
from reports.outputs import Outputs
from tests.builders import make_inference, make_lesion
from tests.peers.node import Node
from tests.peers.processes import Process, program, unused_port
from tests.samples import make_report
from tests.site import Site
lazy from lewis_model.network.weights import load_eval_model, load_verifier
lazy from lewis_model.training.loop import Budget, Trainer
lazy from lewis_model.training.objectives import lesion_part_losses, verifier_losses
lazy from lewis_model.training.recipes import RECIPES, VERIFIER_RECIPE
lazy from lewis_model.training.stage_one import FROZEN_VERIFIER_BLOCKS

STEPS_MINUTES = 0.4


def report(name: str, frames: int, seconds: float, peak_mb: float) -> None:
    print(f"{name}: {seconds:.2f} s, {frames / seconds:.0f} frames/s, {peak_mb:.0f} MB", flush=True)


def scratch() -> Path:
    return Path(mkdtemp(prefix="run-", dir=inputs.folder))


def score_once(path: Path, *options: object) -> tuple[float, float]:
    return through_score(path, scratch(), *options)


def score() -> None:
    comparison.measure(through_score)


def serve() -> None:
    comparison.measure(through_serve)


def contents() -> None:
    for content in CONTENTS[1:]:
        comparison.measure(through_score, content)


def served_contents() -> None:
    for content in CONTENTS[1:]:
        comparison.measure(through_serve, content)


def scale() -> None:
    comparison.measure(through_score, times=5)


def served_scale() -> None:
    comparison.measure(through_serve, times=5)


def memory() -> None:
    for content in ("debris", "lesions"):
        report(f"126,000 frames, {content}", 10 * FRAMES, *score_once(inputs.recording(content, 10)))


def together() -> None:
    path = inputs.multi_frame("hevc", 3000)
    alone, _ = score_once(path)
    with ThreadPoolExecutor(2) as pool:
        slower = max(seconds for seconds, _ in pool.map(score_once, [path, path]))
    print(f"two jobs at once: {slower:.1f} s, {slower / alone:.2f} times one job's {alone:.1f} s")


def lossless() -> None:
    """Our decoding and cropping beside the bare decoder's, each with a thread for every core."""
    for codec, decoder in (("jpeg2000", imagecodecs.jpeg2k_decode), ("jpeg-ls", imagecodecs.jpegls_decode)):
        path = inputs.multi_frame(codec, 300)
        theirs = seconds_on_all_cores(decoder, list(generate_frames(dcmread(path).PixelData, number_of_frames=300)))
        frames = list(Pictures(open_instance(path)).scan())
        ours = seconds_on_all_cores(methodcaller("crop", WHOLE_FRAME, 224), frames)
        print(f"decoding 300 frames of {codec}: {ours:.2f} s, {ours / theirs:.2f} times imagecodecs' {theirs:.2f} s")


def receive() -> None:
    path = inputs.multi_frame("native", 667)
    port = unused_port()

    def sent(to: int) -> float:
        os.sync()
        started = time.perf_counter()
        subprocess.run([program("storescu"), "-aec", "LEWIS", "-R", "127.0.0.1", str(to), path], check=True)
        os.sync()
        return time.perf_counter() - started

    # In turns, and with each copy removed: a disk and a page cache that are filling up slow whichever comes later.
    others = []
    ours = []
    for _ in range(5):
        folder = scratch()
        with Process([program("storescp"), "+B", "-pdu", 131072, "-od", folder, port], folder / "log", port):
            others.append(sent(port))
        shutil.rmtree(folder)
        with Node(folder, roles=["receiver"]) as node, Memory(node.process.pid) as memory:
            ours.append((sent(node.dicom_port), memory.peak_mb - memory.start_mb))
        shutil.rmtree(folder)
    theirs = median(others)
    seconds = median(each for each, _ in ours)
    more_mb = max(each for _, each in ours)
    print(
        f"receiving 500 MiB: {seconds:.2f} s, {seconds / theirs:.2f}x storescp's {theirs:.2f} s, {more_mb:.0f} MB more"
    )


def formats() -> None:
    for codec, count in (
        ("h264", 300),
        ("hevc", 3000),
        ("jpeg", 3000),
        ("jpeg2000", 300),
        ("jpeg-ls", 300),
        ("native", 3000),
    ):
        report(f"{codec}, {count} frames", count, *score_once(inputs.multi_frame(codec, count)))
    report("3000 DICOM stills", 3000, *score_once(inputs.stills(3000)))
    report("jpeg, 3000 frames, PyTorch", 3000, *score_once(inputs.multi_frame("jpeg", 3000), "--runtime", "pytorch"))
    report("detect, 3000 images", 3000, *run("detect", inputs.images(3000), "--csv", scratch() / "out.csv"))
    report("wrap, 3000 images", 3000, *run("wrap", inputs.images(3000), "--out", scratch() / "out.dcm"))
    report("wrap, H.264", FRAMES, *run("wrap", inputs.video(), "--out", scratch() / "out.dcm"))


def writing() -> None:
    picture = next(inputs.frames(1))
    for count in (1, 60):
        result = make_report(make_inference(*(make_lesion("ulcer", 1 + 40 * number) for number in range(count))))
        started = time.perf_counter()
        write_results(
            result, {}, lambda numbers: ((each, StillFrame(lambda: picture)) for each in numbers), Outputs(), scratch()
        )
        print(f"all outputs for {count} lesions: {time.perf_counter() - started:.2f} s")


def training() -> None:
    """The steps of `train`, with their loading and augmentation, from the shipped weights."""
    bundle = Bundle.open()
    examples = read_dataset([inputs.data]).split("train")
    started = time.perf_counter()
    frames = PreparedFrames(examples, bundle.description.labels, bundle.description.size)
    print(f"preparing {len(frames)} frames: {time.perf_counter() - started:.1f} s")
    few = PreparedFrames(examples[:8], frames.labels, frames.size)
    eval_model = load_eval_model(bundle)
    verifier = load_verifier(bundle)
    verifier.encoder.requires_grad_(False).blocks[FROZEN_VERIFIER_BLOCKS:].requires_grad_(True)
    for trainer in (
        Trainer(eval_model, partial(lesion_part_losses, eval_model, None), frames, RECIPES["default"]),
        Trainer(verifier, partial(verifier_losses, verifier), frames, VERIFIER_RECIPE),
    ):
        trainer.run(Budget(math.inf, STEPS_MINUTES), few, scratch() / "checkpoint.pt", lambda share: None)
        rate = trainer.steps * trainer.recipe.batch_size / trainer.seconds
        print(f"training {type(trainer.network).__name__}: {rate:.1f} frames/s over {trainer.steps} steps")


def seeking() -> None:
    site = Site(scratch())
    study = site.receive(inputs.recording(times=10)).settle()
    server = FrameServer(StoredInference(site.store.folder, study["id"], 1))
    times = []
    for number in random.Random(0).sample(range(1, 10 * FRAMES), 60):
        started = time.perf_counter()
        server.jpeg(number)
        times.append(1000 * (time.perf_counter() - started))
    print(f"any frame of 126,000: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    whole_recordings = (score, serve, contents, served_contents, scale, served_scale, memory, together)
    others = (receive, formats, lossless, writing, training, seeking)
    parts = {part.__name__: part for part in (*whole_recordings, *others)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", help=f"Some of: {', '.join(parts)}.")
    parser.add_argument("--peer", help="A command that takes a video, and prints JSON with `best_peer`.")
    parser.add_argument("--runs", type=int, default=3, help="Of each whole recording.")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    inputs = Inputs(options.data, options.folder.resolve())
    comparison = Comparison(inputs, options.peer, options.runs)
    for name in options.parts or parts:
        parts[name]()
        for finished in inputs.folder.glob("run-*"):
            shutil.rmtree(finished)
