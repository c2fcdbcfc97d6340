"""The shipped bundle, through each runtime and through MONAI."""

import csv
import json
import os
import shutil
import subprocess
import sys
from functools import partial

import cv2
import numpy as np
import pytest
from PIL import Image
from sklearn.datasets import load_sample_images

from dicom_node.demo.phantom import phantom_frames
from lewis_model.bundles import SHIPPED_BUNDLE, Bundle
from lewis_model.data.dataset import read_dataset
from lewis_model.data.images import list_images, read_image
from lewis_model.errors import BundleError
from lewis_model.evaluation.pool import Pool
from lewis_model.evaluation.statistics import auc
from lewis_model.field_of_view import WHOLE_FRAME, find_field_of_view
from lewis_model.frames import StillFrame
from lewis_model.inference.engine import load_engine
from lewis_model.inference.read import read_recording
from lewis_model.inference.runtime import Runtime
from lewis_model.scoring.assess import assess
from tests.samples import read_json, real_frames, write_dicom


class InMemory:
    def __init__(self, frames):
        self.frames = frames

    def sample(self, count):
        return iter(self.frames[:: max(1, len(self.frames) // count)])

    def scan(self):
        return (StillFrame(partial(np.ascontiguousarray, frame)) for frame in self.frames)

    def elapsed_s(self):
        return None

    span = elapsed_s


def rows_of(path):
    with path.open(encoding="utf-8") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def test_a_bundle_whose_files_changed_is_not_run(tmp_path):
    folder = shutil.copytree(SHIPPED_BUNDLE, tmp_path / "bundle")
    (folder / "models/screen.bin").write_bytes(b"other")
    with pytest.raises(BundleError, match="not the file"):
        load_engine(Bundle.open(folder), Runtime.OPENVINO)
    (folder / "models/model.pt").unlink()
    with pytest.raises(BundleError, match="no readable"):
        Bundle.open(folder)


def test_the_model_reaches_the_baseline_and_the_fast_path_agrees_with_pytorch(engine, shared_data):
    dataset = read_dataset([shared_data])
    examples = [each for each in dataset.split("test") if "ulcer" in each.labels or not each.labels]
    fast, plain = (Pool.of(each, dataset, examples) for each in (engine, load_engine(engine.bundle, Runtime.PYTORCH)))
    for source, baseline in (("see-ai", 0.905), ("kvasir-capsule", 0.961)):
        chosen = np.array([each.source == source for each in examples])
        ours, reference = (auc(pool.has("ulcer")[chosen], pool.examined.logits[chosen, 0]) for pool in (fast, plain))
        assert ours >= baseline
        assert abs(ours - reference) <= 0.005
    assert fast.examined.quality.foreign.mean() < 0.02


def test_score_gives_the_same_lesion_on_each_runtime_and_without_vnni_or_bf16(tmp_path, shared_data):
    frames, ulcer_frames = real_frames(shared_data, 200)
    video, results = write_dicom(tmp_path / "a.dcm", frames), []
    for runtime, processor in (("openvino", "ALL"), ("openvino", "AVX2"), ("pytorch", "ALL")):
        command = [sys.executable, "-m", "dicom_node", "score", video, "--out", tmp_path / "out", "--runtime", runtime]
        said = subprocess.check_output(command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": processor}, text=True)
        assert "Whole-recording estimate 135" in said
        results += [lesion for lesion in read_json(tmp_path / "out/result.json")["lesions"] if lesion["counted"]]
    assert [(each["kind"], each["key_frame"] in ulcer_frames) for each in results] == [("ulcer", True)] * 3
    assert np.ptp([each["confidence"] for each in results]) < 0.03


def test_borders_and_printed_text_do_not_change_a_result(engine, shared_data):
    frames, _ = real_frames(shared_data, 100)
    framed = [cv2.copyMakeBorder(frame, 30, 60, 150, 20, cv2.BORDER_CONSTANT, value=(40, 40, 90)) for frame in frames]
    for number, frame in enumerate(framed):
        cv2.putText(frame, f"00:12:{number:02}", (5, 25), 0, 0.7, (255, 255, 255), 2)
        cv2.putText(frame, "Testpatient One", (150, 415), 0, 0.7, (255, 220, 0), 2)
    plain, boxed = (read_recording(engine, InMemory(each)).inference for each in (frames, framed))
    assert np.abs(plain.probabilities - boxed.probabilities).max() < 0.02
    inside, outside = (np.mean(each.lesions[0].key_detection.outline, 0) for each in (plain, boxed))
    assert np.abs(inside * 336 + (150, 30) - outside * (506, 426)).max() < 3


def test_the_field_of_view_of_the_cameras_own_frames(shared_data):
    for path in list_images(shared_data / "native"):
        image = read_image(path)
        expected = (32, 32, 544, 544) if len(image) == 576 else (0, 0, 336, 336)
        assert np.abs(np.subtract(find_field_of_view([image]).pixels(*image.shape[:2]), expected)).max() <= 6, path.name
    assert find_field_of_view([np.zeros((90, 90, 3), np.uint8)]) == WHOLE_FRAME


def not_capsule_images():
    random, (rows, columns) = np.random.RandomState(0), np.indices((256, 256))
    photos = [cv2.resize(photo, (256, 256)) for photo in load_sample_images().images]
    flesh = np.array((200, 110, 70))
    return {
        "black": np.zeros((256, 256, 3)),
        "flat": np.full((256, 256, 3), flesh),
        "bars": 255 * (columns[..., None] // 32 >> np.arange(3) & 1),
        "warm chequers": flesh * (0.5 + 0.5 * ((rows // 16 + columns // 16) % 2))[..., None],
        "gradient": np.dstack([128 + rows // 2, columns // 2, np.full_like(rows, 40)]),
        "noise": random.randint(0, 255, (256, 256, 3)),
        "warm noise": flesh + random.randint(-50, 50, (256, 256, 1)),
        "grey": photos[0].mean(2, keepdims=True).repeat(3, 2),
        "landscape": photos[0],
    }


@pytest.mark.parametrize("name", not_capsule_images())
def test_what_is_not_from_a_capsule_gets_no_score(engine, name):
    image = not_capsule_images()[name].astype(np.uint8)
    result = assess(read_recording(engine, InMemory([np.roll(image, shift % 8, 1) for shift in range(120)])).inference)
    assert (result.lewis_score, result.lesions) == (None, ())


def test_detect_gives_every_readable_image_a_row(tmp_path, cli):
    folder = tmp_path / "images"
    (folder / "sub").mkdir(parents=True)
    picture = Image.fromarray(next(phantom_frames(1, (0,))))
    for name in ("=1+1.png", "sub/Ü, 2.PNG"):
        picture.save(folder / name)
    Image.new("L", (50, 40)).save(folder / "black.jpg")
    (folder / "broken.jpg").write_bytes(b"no image")
    cli("detect", folder, "--csv", tmp_path / "out.csv")
    rows = rows_of(tmp_path / "out.csv")
    assert (set(rows), list(rows["black.jpg"]), rows["black.jpg"]["usable"]) == (
        {"./=1+1.png", "black.jpg", "sub/Ü, 2.PNG"},
        ["file", "ulcer", "stenosis", "edema", "usable"],
        "0",
    )
    assert all(0 <= float(row[kind]) <= 1 for row in rows.values() for kind in ("ulcer", "stenosis", "edema"))
    assert rows["./=1+1.png"]["ulcer"] == rows["sub/Ü, 2.PNG"]["ulcer"]


def monai_schema():
    """MONAI would download meta_schema_20240725.json. This states its rules for the keys that the bundle has."""

    def having(**members):
        return {"type": "object", "properties": members, "required": list(members)}

    text, table = {"type": "string"}, {"type": "object"}
    tensor = having(
        **dict.fromkeys(("type", "format", "dtype"), text),
        num_channels={"type": "integer"},
        spatial_shape={"type": "array", "items": {"type": ["string", "integer"]}},
        value_range={"type": "array", "items": {"type": "number"}},
        is_patch_data={"type": "boolean"},
        channel_def=table,
    )
    tensors = table | {"additionalProperties": tensor}
    return having(
        **dict.fromkeys(("schema", "version", "monai_version", "pytorch_version", "numpy_version"), text),
        **dict.fromkeys(("task", "description", "authors", "copyright", "intended_use"), text),
        required_packages_version=table,
        network_data_format=having(inputs=tensors, outputs=tensors),
    )


def test_monai_verifies_and_runs_the_bundle_offline(tmp_path, shared_data, cli):
    from monai.bundle import verify_metadata, verify_net_in_out

    files = {
        "meta_file": str(SHIPPED_BUNDLE / "configs/metadata.json"),
        "config_file": str(SHIPPED_BUNDLE / "configs/inference.json"),
    }
    (tmp_path / "schema.json").write_text(json.dumps(monai_schema()))
    verify_metadata(files["meta_file"], tmp_path / "schema.json")
    verify_net_in_out("network_def", **files, bundle_root=str(SHIPPED_BUNDLE))
    options = {**files, "bundle_root": SHIPPED_BUNDLE, "dataset_dir": shared_data / "native", "output_dir": tmp_path}
    subprocess.run(
        [sys.executable, "-m", "monai.bundle", "run", *(f"--{name}={value}" for name, value in options.items())],
        check=True,
    )
    cli("detect", shared_data / "native", "--csv", tmp_path / "ours.csv")
    theirs, ours = rows_of(tmp_path / "predictions.csv"), rows_of(tmp_path / "ours.csv")
    assert np.corrcoef([[float(rows[name]["ulcer"]) for name in ours] for rows in (theirs, ours)])[0, 1] > 0.95


def test_explain_points_at_the_ulcer_and_draws_the_scores_frames(tmp_path, shared_data, cli, engine):
    from lewis_model.evaluation.explain import finding_heat
    from lewis_model.network.weights import load_network

    network = load_network(engine.bundle)
    boxed = [
        each for each in read_dataset([shared_data]).split("test") if each.labels == {"ulcer"} and len(each.boxes) == 1
    ][::10]
    hits = []
    for example in boxed:
        row, column = np.unravel_index(finding_heat(network, read_image(example.path), "ulcer").argmax(), (224, 224))
        x0, y0, x1, y1 = example.boxes[0].corners
        hits.append(x0 - 16 <= column <= x1 + 16 and y0 - 16 <= row <= y1 + 16)
    assert np.mean(hits) > 0.6
    video = write_dicom(tmp_path / "a.dcm", real_frames(shared_data, 200)[0])
    for arguments in ([boxed[0].path], [video, "--frame", 110], [video]):
        cli("explain", *arguments, "--out", tmp_path / "maps")
    assert (
        sorted(path.stem.rpartition("-")[2] for path in (tmp_path / "maps").iterdir()) == ["score"] * 6 + ["ulcer"] * 2
    )
