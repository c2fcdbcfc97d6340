"""The shipped bundle, through each runtime and through MONAI."""

import csv
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np
import pytest
from monai.bundle import run, verify_metadata, verify_net_in_out
from PIL import Image
from sklearn.datasets import load_sample_images

from dicom_node.demo.phantom import phantom_frames
from lewis_model.bundles import SHIPPED_BUNDLE, VERIFIER_WEIGHTS, Bundle
from lewis_model.data.composed import ComposedStudy
from lewis_model.data.dataset import read_dataset
from lewis_model.data.images import list_images, read_image
from lewis_model.errors import BundleError
from lewis_model.evaluation.frames import frame_figures, predict_examples
from lewis_model.field_of_view import WHOLE_FRAME, find_field_of_view
from lewis_model.findings import RULES
from lewis_model.frames import StillFrame
from lewis_model.inference.cached import CachedPredictions
from lewis_model.inference.loading import load_engine
from lewis_model.inference.read import read_recording
from lewis_model.inference.runtime import Runtime
from lewis_model.scoring.assess import assess
from tests.samples import footage_with_debris, read_json, real_frames, write_dicom

FORMAT_1_BUNDLE = Path(__file__).parents[1] / "format_1/bundle"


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
    (folder / "models/first_pass.bin").write_bytes(b"other")
    with pytest.raises(BundleError, match="not the file"):
        load_engine(Bundle.open(folder), Runtime.OPENVINO)
    (folder / "models/model.pt").unlink()
    with pytest.raises(BundleError, match="no readable"):
        Bundle.open(folder)


def test_a_models_identity_covers_its_verifier_and_its_calibration():
    bundle = Bundle.open()
    description = bundle.description
    calibration = description.calibration | {"ulcer": replace(description.calibration["ulcer"], tail_scale=9)}
    others = [
        replace(description, sha256=description.sha256 | {VERIFIER_WEIGHTS: "0" * 64}),
        replace(description, calibration=calibration),
    ]
    assert len({replace(bundle, description=each).identity.weights_sha256 for each in (description, *others)}) == 3


def test_a_bundle_of_a_later_format_is_refused(tmp_path):
    (tmp_path / "configs").mkdir()
    (tmp_path / "configs/metadata.json").write_text(json.dumps({"lewis": {"format": 99}}))
    with pytest.raises(BundleError, match="format 99"):
        Bundle.open(tmp_path)


def test_a_format_1_bundle_still_scores_detects_and_runs_in_monai(tmp_path, shared_data, cli):
    frames, ulcer_frames = real_frames(shared_data, 100)
    video = write_dicom(tmp_path / "a.dcm", frames)
    cli("score", video, "--out", tmp_path / "out", "--bundle", FORMAT_1_BUNDLE, "--runtime", "openvino")
    (lesion,) = [each for each in read_json(tmp_path / "out/result.json")["lesions"] if each["counted"]]
    assert lesion["key_frame"] in ulcer_frames
    cli("detect", shared_data / "native", "--csv", tmp_path / "ours.csv", "--bundle", FORMAT_1_BUNDLE)
    run(**monai_options(FORMAT_1_BUNDLE, shared_data / "native", tmp_path))
    assert rows_of(tmp_path / "predictions.csv").keys() == rows_of(tmp_path / "ours.csv").keys()


def test_debris_scores_nothing_however_often_it_is_seen_and_real_ulcers_among_it_score(engine, shared_data):
    footage = footage_with_debris(shared_data, ulcers=12)
    cached = CachedPredictions(engine, footage)
    clips = [footage.clip(index) for index, each in enumerate(footage.examples) if "ulcer" not in each.labels]
    healthy = np.concatenate(clips)

    def score(indices):
        return assess(cached.read(ComposedStudy("", indices)).inference).lewis_score

    assert score(healthy) == score(np.tile(healthy, 10)) == 0
    assert 135 <= score(np.arange(len(footage))) < 790


def test_the_model_keeps_its_accuracy_on_a_sample_of_test(engine, shared_data):
    dataset = read_dataset([shared_data, shared_data / "more"], not_capsule=shared_data / "not-capsule/images.csv")
    predicted = predict_examples(engine, dataset.split("test")[::8])
    figures = frame_figures(predicted)
    assert figures["ulcer, see-ai"]["auc"]["value"] >= 0.905
    assert figures["ulcer, kvasir-capsule"]["auc"]["value"] >= 0.961
    assert figures["bleeding, wcebleedgen"]["auc"]["value"] >= 0.95
    assert np.mean([each.foreign for example, each in predicted if "not-capsule" not in example.labels]) < 0.03
    assert np.mean([each.foreign for example, each in predicted if "not-capsule" in example.labels]) > 0.6


def test_score_gives_the_same_lesion_on_each_runtime_and_without_vnni_or_bf16(tmp_path, shared_data):
    frames, ulcer_frames = real_frames(shared_data, 200)
    video = write_dicom(tmp_path / "a.dcm", frames)
    results = []
    for runtime, processor in (("openvino", "ALL"), ("openvino", "AVX2"), ("pytorch", "ALL")):
        command = [sys.executable, "-m", "dicom_node", "score", video, "--out", tmp_path / "out", "--runtime", runtime]
        said = subprocess.check_output(command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": processor}, text=True)
        assert "Whole-recording estimate 135" in said
        results += [lesion for lesion in read_json(tmp_path / "out/result.json")["lesions"] if lesion["counted"]]
    assert [(each["kind"], each["key_frame"] in ulcer_frames) for each in results] == [("ulcer", True)] * 3
    assert np.ptp([each["confidence"] for each in results]) < 0.03


@pytest.mark.parametrize("number", [1, 64, 65, 110, 201])
def test_a_real_ulcer_in_a_single_frame_is_the_first_finding_wherever_it_is(engine, shared_data, number):
    frames, ulcer_frames = real_frames(shared_data, 200)
    healthy = [frame for each, frame in enumerate(frames, 1) if each not in ulcer_frames]
    healthy.insert(number - 1, frames[ulcer_frames[len(ulcer_frames) // 2] - 1])
    lesions = assess(read_recording(engine, InMemory(healthy)).inference).lesions
    likeliest = max(lesions, key=lambda lesion: lesion.confidence)
    assert likeliest.kind == "ulcer"
    assert likeliest.key_detection.frame_number == number


@pytest.mark.parametrize("runtime", [Runtime.OPENVINO, Runtime.PYTORCH])
def test_the_masks_alone_are_the_second_passs(engine, runtime):
    images = np.random.RandomState(0).randint(0, 255, (1, 224, 224, 3), np.uint8)
    (whole,) = engine.second_pass(images)
    assert np.abs(load_engine(engine.bundle, runtime).masks(images)[0] - whole.mask_logits).max() < 0.1


def test_borders_and_printed_text_do_not_change_a_result(engine, shared_data):
    frames, _ = real_frames(shared_data, 100)
    framed = [cv2.copyMakeBorder(frame, 30, 60, 150, 20, cv2.BORDER_CONSTANT, value=(40, 40, 90)) for frame in frames]
    for number, frame in enumerate(framed):
        cv2.putText(frame, f"00:12:{number:02}", (5, 25), 0, 0.7, (255, 255, 255), 2)
        cv2.putText(frame, "Testpatient One", (150, 415), 0, 0.7, (255, 220, 0), 2)
    plain, boxed = (read_recording(engine, InMemory(each)).inference for each in (frames, framed))
    assert np.abs(plain.tracks["ulcer"] - boxed.tracks["ulcer"]).max() < 0.02
    inside, outside = (np.mean(each.lesions[0].key_detection.outline, 0) for each in (plain, boxed))
    assert np.abs(inside * 336 + (150, 30) - outside * (506, 426)).max() < 3


def test_the_field_of_view_of_the_cameras_own_frames(shared_data):
    for path in list_images(shared_data / "native"):
        image = read_image(path)
        expected = (32, 32, 544, 544) if len(image) == 576 else (0, 0, 336, 336)
        assert np.abs(np.subtract(find_field_of_view([image]).pixels(*image.shape[:2]), expected)).max() <= 6, path.name
    assert find_field_of_view([np.zeros((90, 90, 3), np.uint8)]) == WHOLE_FRAME


def not_capsule_images():
    random = np.random.RandomState(0)
    (rows, columns) = np.indices((256, 256))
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
    assert (result.lewis_score) is None
    assert result.lesions == ()


@pytest.mark.parametrize("source", ["colonoscopy", "dermoscopy", "pathology"])
def test_a_recording_from_another_endoscope_or_camera_gets_no_score(engine, shared_data, source):
    dataset = read_dataset([shared_data], not_capsule=shared_data / "not-capsule/images.csv")
    images = [cv2.resize(read_image(each.path), (256, 256)) for each in dataset.split("test") if each.source == source]
    inference = read_recording(engine, InMemory(list(islice(cycle(images), 120)))).inference
    assert inference.refusal == "The frames do not look like capsule endoscopy images."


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
    assert set(rows) == {"./=1+1.png", "black.jpg", "sub/Ü, 2.PNG"}
    assert list(rows["black.jpg"])[:5] == ["file", "ulcer", "stenosis", "edema", "usable"]
    assert rows["black.jpg"]["usable"] == "0"
    assert all(0 <= float(row[kind]) <= 1 for row in rows.values() for kind in ("ulcer", "stenosis", "edema"))
    assert rows["./=1+1.png"]["ulcer"] == rows["sub/Ü, 2.PNG"]["ulcer"]


def monai_schema():
    """MONAI would download meta_schema_20240725.json. This states its rules for the keys that the bundle has."""

    def having(**members):
        return {"type": "object", "properties": members, "required": list(members)}

    text = {"type": "string"}
    table = {"type": "object"}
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


def monai_options(bundle, images, output):
    files = {"meta_file": bundle / "configs/metadata.json", "config_file": bundle / "configs/inference.json"}
    paths = files | {"bundle_root": bundle, "dataset_dir": images, "output_dir": output}
    return {name: str(path) for name, path in paths.items()}


def test_monai_verifies_the_bundle_offline_and_gives_detects_probabilities_with_boxes_and_masks(
    tmp_path, shared_data, cli
):
    options = monai_options(SHIPPED_BUNDLE, shared_data / "native", tmp_path)
    (tmp_path / "schema.json").write_text(json.dumps(monai_schema()))
    verify_metadata(options["meta_file"], tmp_path / "schema.json")
    verify_net_in_out("network_def", **options)
    arguments = [f"--{name}={value}" for name, value in options.items()]
    subprocess.run([sys.executable, "-m", "monai.bundle", "run", *arguments], check=True)
    cli("detect", shared_data / "native", "--csv", tmp_path / "ours.csv")
    theirs = rows_of(tmp_path / "predictions.csv")
    ours = rows_of(tmp_path / "ours.csv")
    findings = [name for name in Bundle.open().description.outputs if name in RULES]
    assert max(abs(float(ours[file][name]) - float(theirs[file][name])) for file in ours for name in findings) <= 0.05
    boxes = rows_of(tmp_path / "boxes.csv")
    assert {file for file, row in theirs.items() if float(row["ulcer"]) > 0.5} <= boxes.keys()
    file, box = next(iter(boxes.items()))
    mask = read_image(tmp_path / f"masks/{file}.{box['label']}.png")
    assert mask.shape == read_image(shared_data / "native" / file).shape
    assert mask.any()


def test_explain_points_at_the_ulcer_and_draws_the_scores_frames(tmp_path, shared_data, cli, engine):
    from lewis_model.evaluation.explain import finding_heat
    from lewis_model.network.weights import load_eval_model

    network = load_eval_model(engine.bundle)
    boxed = [
        each for each in read_dataset([shared_data]).split("test") if each.labels == {"ulcer"} and len(each.boxes) == 1
    ][::20]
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
