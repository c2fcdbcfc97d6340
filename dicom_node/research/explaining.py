"""Heat maps for an image, for one frame of a recording, or for a recording's LSTM score."""

from collections.abc import Iterator
from pathlib import Path

from dicom_node.errors import InputError
from dicom_node.examinations.files import open_recording
from lewis_model.bundles import Bundle
from lewis_model.cameras import Camera
from lewis_model.data.images import IMAGE_SUFFIXES, read_image
from lewis_model.evaluation import explain
from lewis_model.field_of_view import WHOLE_FRAME, Rgb, find_field_of_view
from lewis_model.findings import FrameKey, Kind
from lewis_model.inference.loading import load_engine
from lewis_model.inference.read import read_recording
from lewis_model.network.weights import load_pipeline, load_scorer
from lewis_model.sequence import Variant, sample_indices, sequence_of

SCORE_FRAMES = 6


def heat_maps(bundle: Bundle, path: Path, finding: Kind, frame_number: int | None) -> Iterator[tuple[str, Rgb]]:
    """Yield file names, each with a picture and its heat map side by side.

    Raises:
        InputError: The bundle has not learnt the finding, or the recording cannot be read or lacks that frame.
    """
    pipeline = load_pipeline(bundle)
    network = pipeline.eval_model
    if finding not in network.labels:
        raise InputError(f"The bundle has not learnt {finding}.")
    if path.suffix.lower() in IMAGE_SUFFIXES:
        image = read_image(path)
        picture = find_field_of_view([image]).crop(image, network.size)
        heat = explain.finding_heat(network, picture, finding)
        yield f"{path.stem}-{finding}.png", explain.side_by_side(picture, heat)
        return

    recording = open_recording([path])
    outcome = read_recording(load_engine(bundle), recording)
    inference = outcome.inference
    if inference.refusal or (frame_number or 1) > inference.frames_read:
        raise InputError(inference.refusal or f"The recording has only {inference.frames_read:,} frames.")

    def picture_of(camera: Camera, number: int) -> Rgb:
        _, frame = next(recording.fetch([FrameKey(number, camera.feed)]))
        return frame.crop(camera.view_at(number) or WHOLE_FRAME, network.size)

    if frame_number:
        for position, camera in enumerate(inference.cameras, 1):
            picture = picture_of(camera, frame_number)
            heat = explain.finding_heat(network, picture, finding)
            name = f"frame-{frame_number}" + f"-camera-{position}" * (position > 1)
            yield f"{name}-{finding}.png", explain.side_by_side(picture, heat)
        return

    scorer = load_scorer(bundle, Variant.PAPER)
    sequence = sequence_of(Variant.PAPER, inference, outcome.features)
    indices = sample_indices(inference)
    positions = {int(indices[each]) + 1: each for each in explain.influential_positions(scorer, sequence, SCORE_FRAMES)}
    for number in sorted(positions):
        picture = picture_of(inference.cameras[0], number)
        heat = explain.score_heat(pipeline, scorer, sequence, positions[number], picture)
        yield f"frame-{number}-score.png", explain.side_by_side(picture, heat)
