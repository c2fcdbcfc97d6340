"""The data folder. No name in it comes from a UID or a patient."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp


def key_of(*names: str) -> str:
    return hashlib.sha256(repr(tuple(map(str, names))).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class DataFolder:
    root: Path

    def create(self) -> None:
        self.root.mkdir(parents=True, exist_ok=True)
        self.root.chmod(0o700)

    def scratch(self, node_name: str) -> Path:
        """A node's unfinished files. It is emptied when the node starts."""
        return self.root / "scratch" / node_name

    def received(self, file: str) -> Path:
        return self.root / "received" / file

    def inference(self, recording_id: str, revision: int) -> Path:
        return self.root / "readings" / recording_id / f"r{revision}"

    def version(self, recording_id: str, version: int) -> Path:
        return self.root / "results" / recording_id / f"v{version}"

    def free_gib(self) -> float:
        return shutil.disk_usage(self.root).free / 2**30

    def keep(self, source: Path, target: Path) -> None:
        """Move a flushed file or folder into place, so that it is there after a power cut."""
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
        for folder in target.relative_to(self.root).parents:
            flush(self.root / folder)

    @contextmanager
    def building(self, target: Path, node_name: str) -> Iterator[Path]:
        """A folder that appears whole or not at all. If another worker finished first, its folder stands."""
        self.scratch(node_name).mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(dir=self.scratch(node_name)))
        try:
            yield draft
            for path in (*draft.rglob("*"), draft):
                flush(path)
            if not target.exists():
                self.keep(draft, target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
