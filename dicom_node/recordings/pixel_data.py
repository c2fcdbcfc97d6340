"""Where a file's pixel data lies, and reading it in place."""

import io
import os
import struct
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from dicom_node.errors import InputError, LimitError
from dicom_node.recordings.formats import MAX_FRAGMENTS

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

Fragment = tuple[int, int]
"""A position in the file and a length."""

PIXEL_DATA = b"\xe0\x7f\x10\x00"
ITEM = b"\xfe\xff\x00\xe0"
END = b"\xfe\xff\xdd\xe0"
UNDEFINED_LENGTH = 0xFFFFFFFF
CUT_SHORT = "The file is cut short."


def find_fragments(path: Path, start: int, *, encapsulated: bool) -> tuple[Fragment, ...]:
    """The fragments of the pixel data element at `start`. Native pixel data is one."""
    size = path.stat().st_size
    with path.open("rb") as file:
        file.seek(start)
        element = file.read(12)
        if not element.startswith(PIXEL_DATA):
            raise InputError("The file has no pixel data.")
        if len(element) < 12:
            raise InputError(CUT_SHORT)
        start += 12 if element[4:8] in (b"OB\0\0", b"OW\0\0", b"UN\0\0") else 8
        file.seek(start - 4)
        length = int.from_bytes(file.read(4), "little")
        if encapsulated != (length == UNDEFINED_LENGTH):
            raise InputError("The pixel data is not encoded as the transfer syntax says.")
        if not encapsulated and start + length > size:
            raise InputError(CUT_SHORT)
        fragments = _items(file)[1:] if encapsulated else [(start, length)]
    if not (filled := tuple(fragment for fragment in fragments if fragment[1])):
        raise InputError("The file has no pixel data.")
    return filled


def _items(file: BinaryIO) -> list[Fragment]:
    items: list[Fragment] = []
    while len(head := file.read(8)) == 8:
        tag, length = struct.unpack("<4sI", head)
        if tag == END:
            return items
        if tag != ITEM:
            raise InputError("The pixel data's fragments are damaged.")
        if len(items) > MAX_FRAGMENTS:
            raise LimitError(f"The pixel data has more than the limit of {MAX_FRAGMENTS:,} fragments.")
        items.append((file.tell(), length))
        file.seek(length, os.SEEK_CUR)
    raise InputError(CUT_SHORT)


class JoinedFragments(io.RawIOBase):
    """Fragments as one seekable file, as a video stream may be split at any byte."""

    def __init__(self, path: Path, fragments: Sequence[Fragment]) -> None:
        self._fragments = fragments
        self._starts = [0, *accumulate(length for _, length in fragments)]
        self._position = 0
        self._file = io.FileIO(path)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self._starts[-1])[whence])
        return self._position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        if self._position >= self._starts[-1]:
            return 0
        index = bisect_right(self._starts, self._position) - 1
        self._file.seek(self._fragments[index][0] + self._position - self._starts[index])
        count = self._file.readinto(memoryview(buffer)[: self._starts[index + 1] - self._position]) or 0
        self._position += count
        return count

    def close(self) -> None:
        if hasattr(self, "_file"):
            self._file.close()
        super().close()


def read_fragments(path: Path, fragments: Sequence[Fragment]) -> bytes:
    with path.open("rb", buffering=0) as file:
        return b"".join(os.pread(file.fileno(), length, position) for position, length in fragments)
