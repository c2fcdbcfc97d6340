"""DICOM recordings made to order, in every codec that the node reads."""

import csv
import json
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path

import av
import cv2
import numpy as np
from PIL import Image
from pydicom import Dataset, FileMetaDataset, uid
from pydicom.encaps import encapsulate

from dicom_node.demo.phantom import phantom_frames
from dicom_node.examinations.files import open_recording
from dicom_node.recordings.metadata import source_of
from lewis_model.data.dataset import read_dataset
from lewis_model.data.footage import Footage
from lewis_model.data.images import read_image
from lewis_model.scoring.assess import assess
from reports.report import Report, ReportVersion, Signer, Status
from reports.source import SourceFeed, SourceInstance

VIDEO = {
    "h264": (uid.MPEG4HP41, "libx264", "mp4"),
    "h264-ts": (uid.MPEG4HP41, "libx264", "mpegts"),
    "h264-bare": (uid.MPEG4HP41, "libx264", "h264"),
    "h264-fragments": (uid.MPEG4HP41F, "libx264", "mp4"),
    "hevc": (uid.HEVCMP51, "libx265", "mp4"),
    "hevc-ts": (uid.HEVCMP51, "libx265", "mpegts"),
    "mpeg2": (uid.MPEG2MPML, "mpeg2video", "mpeg"),
    "mpeg2-bare": (uid.MPEG2MPML, "mpeg2video", "mpeg2video"),
}
PICTURES = {"jpeg": uid.JPEGBaseline8Bit, "jpeg-fragments": uid.JPEGBaseline8Bit, "jpeg2000": uid.JPEG2000Lossless}
PACKED = {"jpeg-ls": uid.JPEGLSLossless, "rle": uid.RLELossless}
CODECS = [*VIDEO, *PICTURES, *PACKED, "native", "implicit", "planar"]
PATIENT = {
    "PatientID": "MRN-4711",
    "IssuerOfPatientID": "HOSP",
    "PatientName": "Testpatient^One",
    "PatientBirthDate": "19800517",
}


def header(**attributes):
    """An attribute given as None is left out."""
    dataset = Dataset()
    defaults = {
        "SpecificCharacterSet": "ISO_IR 192",
        "SOPClassUID": uid.VideoEndoscopicImageStorage,
        **{f"{level}InstanceUID": uid.generate_uid() for level in ("SOP", "Series", "Study")},
        **PATIENT,
        "PatientSex": "F",
        "AccessionNumber": "ACC-0815",
        "StudyDate": "20260304",
        "StudyTime": "083000",
        "Modality": "ES",
        "InstanceNumber": 1,
        "FrameTime": 500,
    }
    dataset.update({name: value for name, value in (defaults | attributes).items() if value is not None})
    return dataset


def encoded_video(frames, encoder="libx264", container="mp4", **options):
    content = BytesIO()
    with av.open(content, "w", container) as output:
        quality = {
            "libx264": {"crf": "18", "preset": "veryfast"},
            "libx265": {"crf": "18", "preset": "ultrafast", "x265-params": "log-level=none"},
        }
        stream = output.add_stream(
            encoder, 25, {"g": "24", "bf": "2", **quality.get(encoder, {"qmax": "3"}), **options}
        )
        for number, frame in enumerate(frames):
            if not number:
                stream.cctx.height, stream.cctx.width = frame.shape[:2]
            output.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "rgb24")))
        output.mux(stream.encode())
    return content.getvalue()


def write_dicom(path, frames, codec="h264", stream=None, **attributes):
    rows, columns, _ = frames[0].shape
    pixels = {
        "Rows": rows,
        "Columns": columns,
        "NumberOfFrames": len(frames),
        "SamplesPerPixel": 3,
        "PhotometricInterpretation": "RGB",
    }
    bits = {
        "BitsAllocated": 8,
        "BitsStored": 8,
        "HighBit": 7,
        "PixelRepresentation": 0,
        "PlanarConfiguration": int(codec == "planar"),
    }
    dataset = header(**pixels | bits | attributes)
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = (
        uid.ImplicitVRLittleEndian if codec == "implicit" else uid.ExplicitVRLittleEndian
    )
    pieces = 3 if codec.endswith("fragments") else 1
    if codec in VIDEO:
        dataset.file_meta.TransferSyntaxUID, encoder, container = VIDEO[codec]
        dataset.PhotometricInterpretation = "YBR_PARTIAL_420"
        dataset.PixelData = encapsulate([stream or encoded_video(frames, encoder, container)], pieces, has_bot=False)
    elif codec in PICTURES:
        dataset.file_meta.TransferSyntaxUID = PICTURES[codec]
        dataset.PhotometricInterpretation = "RGB" if codec == "jpeg2000" else "YBR_FULL_422"
        options = {"format": "JPEG2000", "no_jp2": True} if codec == "jpeg2000" else {"format": "JPEG", "quality": 95}
        files = [BytesIO() for _ in frames]
        for frame, file in zip(frames, files, strict=True):
            Image.fromarray(frame).save(file, **options)
        dataset.PixelData = encapsulate([file.getvalue() for file in files], pieces, has_bot=False)
    else:
        dataset.add_new(
            "PixelData", "OB", np.moveaxis(frames, 3, 1).tobytes() if codec == "planar" else np.array(frames).tobytes()
        )
        if codec in PACKED:
            dataset.compress(PACKED[codec], generate_instance_uid=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    dataset.save_as(path, enforce_file_format=True)
    return path


def write_stills(folder, frames, each=lambda number: {}, **attributes):
    shared = {
        "SeriesInstanceUID": uid.generate_uid(),
        "StudyInstanceUID": uid.generate_uid(),
        "SOPClassUID": uid.VLEndoscopicImageStorage,
    }
    shared |= {"NumberOfFrames": None, "FrameTime": None, **attributes}
    return [
        write_dicom(
            folder / f"{uid.generate_uid()}.dcm", [frame], "jpeg", **shared | {"InstanceNumber": number} | each(number)
        )
        for number, frame in enumerate(frames, 1)
    ]


def scanned(*paths):
    """Open a recording of one feed, and give it with its RGB frames."""
    recording = open_recording(paths)
    (feed,) = recording.feeds
    list(feed.sample(8))
    return recording, [frame.rgb() for frame in feed.scan()]


def numbered_frames(count, rows=96, columns=128):
    """Frames of one colour, each with its index as a row of black and white bars."""
    frames = np.full((count, rows, columns, 3), (190, 110, 60), np.uint8)
    bits = (np.arange(count)[:, None] >> np.arange(8) & 1).repeat(columns // 8, 1)
    frames[:, :16] = 255 * bits[:, None, :, None]
    return list(frames)


def index_of(frame):
    return int((frame[8, frame.shape[1] // 16 :: frame.shape[1] // 8, 1] > 128) @ (1 << np.arange(8)))


@cache
def healthy_frames(count=120):
    return [cv2.resize(frame, (128, 128)) for frame in phantom_frames(count, ulcers_at=())]


@cache
def _healthy_stream(count):
    return encoded_video(healthy_frames(count))


def short_study(path, count=120, **attributes):
    return write_dicom(path, healthy_frames(count), stream=_healthy_stream(count), **attributes)


@cache
def real_frames(data: Path, healthy=1000):
    """Frames of the `test` split, and the one-based range of those that show an ulcer: its longest labelled run."""
    with (data / "frames.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if (row["source"], row["split"]) == ("kvasir-capsule", "test")]
    rows.sort(key=lambda row: (row["group"], int(row["frame"])))
    ulcers = [row for row in rows if row["labels"] == "ulcer"]
    runs = np.split(np.arange(len(ulcers)), np.flatnonzero(np.diff([int(row["frame"]) for row in ulcers]) != 1) + 1)
    run = [ulcers[index] for index in max(runs, key=len)]
    normal = [row for row in rows if not row["labels"]][:healthy]
    chosen = normal[: healthy // 2] + run + normal[healthy // 2 :]
    frames = [cv2.resize(read_image(data / row["file"]), (336, 336), interpolation=cv2.INTER_CUBIC) for row in chosen]
    return frames, range(healthy // 2 + 1, healthy // 2 + len(run) + 1)


def footage_with_debris(data: Path, ulcers=0, stills=400):
    """`test` stills of every camera, with their debris and other findings, each drifting for six frames.

    So many stills of ulcers, drawn by chance, are spread evenly among them.
    """
    dataset = read_dataset([data, data / "more"], ["see-ai"])
    examples = [each for each in dataset.split("test") if not dataset.is_video(each)]
    shuffled = [examples[index] for index in np.random.RandomState(0).permutation(len(examples))]
    chosen = [each for each in shuffled if not {"ulcer", "stenosis"} & (each.labels | each.unknown)][:stills]
    for number, ulcer in enumerate([each for each in shuffled if each.labels == {"ulcer"}][:ulcers]):
        chosen[round((number + 0.5) * stills / ulcers)] = ulcer
    return Footage(dataset, chosen)


def make_report(inference, review=None, status=Status.PRELIMINARY, version=1, note="", dataset=None, **attributes):
    dataset = dataset or header(**attributes)
    signer = None if status is Status.PRELIMINARY else Signer("reader1", "Test Reader", "Test Hospital")
    instance = SourceInstance(dataset.SOPClassUID, dataset.SOPInstanceUID, inference.frames_read)
    version = ReportVersion(version, status, datetime(2026, 3, 5, 9, version, tzinfo=UTC), signer, note)
    source = source_of(dataset, [SourceFeed((instance,), 320, 320)], UTC)
    return Report(assess(inference, review, signed=status.is_signed), source, version)


def read_json(path):
    return json.loads(path.read_bytes())
