"""The benchmarks' recordings, made once from the public frames of the `test` split."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import cycle
from pathlib import Path

import av
import cv2
from PIL import Image

from dicom_node.recordings.wrap import Particulars, wrap_source
from lewis_model.data.dataset import read_dataset
from lewis_model.data.images import read_image
from lewis_model.field_of_view import Rgb
from tests.samples import encoded_video, write_dicom, write_stills

SIDE = 512
FRAMES = 12_600
LESION_FRAMES = 15
LESION_EVERY = 300


@dataclass(frozen=True)
class Inputs:
    data: Path
    folder: Path

    @cached_property
    def _paths(self) -> tuple[list[Path], list[Path]]:
        examples = [each for each in read_dataset([self.data]).split("test") if each.source == "kvasir-capsule"]
        return [each.path for each in examples if not each.labels], [
            each.path for each in examples if "ulcer" in each.labels
        ]

    def frames(self, count: int, *, lesions_throughout: bool = False) -> Iterator[Rgb]:
        """Healthy video with a run of ulcer frames in every 300, which is 5%."""
        healthy, ulcers = map(cycle, self._paths)
        for index in range(count):
            path = next(
                ulcers if lesions_throughout or index % LESION_EVERY >= LESION_EVERY - LESION_FRAMES else healthy
            )
            yield cv2.resize(read_image(path), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)

    def video(self, *, lesions_throughout: bool = False) -> Path:
        """12,600 frames, at x264's default quality and key frame interval."""
        path = self.folder / f"{'lesions' if lesions_throughout else 'typical'}.mp4"
        if not path.exists():
            distinct = FRAMES // 10 if lesions_throughout else FRAMES
            once = self.folder / "once.mp4"
            once.write_bytes(
                encoded_video(self.frames(distinct, lesions_throughout=lesions_throughout), crf="23", g="250", bf="3")
            )
            _repeat(once, FRAMES // distinct, path)
        return path

    def recording(self, times: int = 1, *, lesions_throughout: bool = False) -> Path:
        video = self.video(lesions_throughout=lesions_throughout)
        path = self.folder / f"{video.stem}-{times}.dcm"
        if not path.exists():
            _repeat(video, times, longer := self.folder / "longer.mp4")
            patient = {"patient_id": "BENCH", "issuer": "HOSP", "birth_date": date(1980, 5, 17)}
            wrap_source(longer, Particulars(**patient, capture_rate=1, trimmed=True), path)
            longer.unlink()
        return path

    def multi_frame(self, codec: str, count: int) -> Path:
        path = self.folder / f"{codec}-{count}.dcm"
        return path if path.exists() else write_dicom(path, list(self.frames(count)), codec)

    def stills(self, count: int) -> Path:
        if not (folder := self.folder / f"stills-{count}").exists():
            write_stills(folder, self.frames(count))
        return folder

    def images(self, count: int) -> Path:
        if not (folder := self.folder / f"images-{count}").exists():
            folder.mkdir()
            for number, frame in enumerate(self.frames(count)):
                Image.fromarray(frame).save(folder / f"{number}.jpg", quality=90)
        return folder


def _repeat(video: Path, times: int, path: Path) -> None:
    with av.open(path, "w") as target:
        copy = None
        offset = 0
        for _ in range(times):
            with av.open(video) as source:
                stream = source.streams.video[0]
                copy = copy or target.add_stream_from_template(stream)
                for packet in source.demux(stream):
                    if packet.size:
                        packet.pts = packet.pts + offset
                        packet.dts = packet.dts + offset
                        packet.stream = copy
                        target.mux(packet)
                offset += stream.duration
