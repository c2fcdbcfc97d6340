"""The data folder. Its names are hashes, so none shows a UID or a patient."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

STORED_FOLDERS = ("received", "readings", "results")


def key_of(*names: str) -> str:
    """Return a hash of the names, as 32 hexadecimal digits. Such keys are stored, so it must never change."""
    return hashlib.sha256(repr(tuple(map(str, names))).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class DataFolder:
    """The layout of the data folder at `root`, and durable ways to add to it."""

    root: Path

    def create(self) -> None:
        """Create the folder if it is missing, and make it private to this user."""
        self.root.mkdir(parents=True, exist_ok=True)
        self.root.chmod(0o700)

    def has_files(self) -> bool:
        """Return whether a recording or a result was ever stored in it."""
        return any((self.root / name).exists() for name in STORED_FOLDERS)

    def scratch(self, node_name: str) -> Path:
        """Return the folder for a node's unfinished files, which is emptied when that node starts."""
        return self.root / "scratch" / node_name

    def received(self, file: str) -> Path:
        """Return the path of a received file, from its name in `InstanceRow.file`."""
        return self.root / "received" / file

    def inference(self, recording_id: str, revision: int) -> Path:
        """Return the folder of the inference result for a revision of a recording."""
        return self.root / "readings" / recording_id / f"r{revision}"

    def version(self, recording_id: str, version: int) -> Path:
        """Return the folder of a report version's files."""
        return self.root / "results" / recording_id / f"v{version}"

    def receipts(self, recording_id: str) -> Path:
        """Return the folder that records where FHIR servers put a recording's resources."""
        return self.root / "results" / recording_id / "receipts"

    def free_gib(self) -> float:
        """Return the free space on the folder's disk, in GiB."""
        return shutil.disk_usage(self.root).free / 2**30

    def keep(self, source: Path, target: Path) -> None:
        """Move a flushed file or folder into place, so that it is there after a power cut."""
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
        for folder in target.relative_to(self.root).parents:
            flush(self.root / folder)

    @contextmanager
    def building(self, target: Path, node_name: str) -> Iterator[Path]:
        """Yield a scratch folder, and move it to `target` if the block ends without an error.

        So `target` appears whole or not at all. If another worker made it first, that one is kept.
        """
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
    """Write a file's content, or a folder's entries, through to the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
