"""Tell from a video container's own lengths that its copy broke off. FFmpeg plays such a file without a word."""

import os
from collections.abc import Callable
from typing import IO

ASF_HEADER = bytes.fromhex("3026b2758e66cf11")
ASF_FILE_PROPERTIES = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")
EBML = bytes.fromhex("1a45dfa3")
MATROSKA_SEGMENT = bytes.fromhex("18538067")
GIF_END = b"\0;"
ISO_FIRST_BOXES = (b"ftyp", b"styp", b"moov", b"mdat", b"free", b"skip", b"wide")
ISO_CONTENT_BOXES = (b"mdat", b"moov", b"moof")
TRANSPORT_PACKETS = {188: 0, 192: 4, 204: 0}
"""The sizes of MPEG-TS packets, each with the position of its sync byte."""
UNWRITTEN_BYTES = 2**16
MAX_ELEMENTS = 2_000_000
Read = Callable[[int, int], bytes]


def is_cut_short(file: IO[bytes]) -> bool:
    """Return whether a file ends before its container says, or ends in zeros that a copy reserved and never filled.

    A stream without a container states no length, and gives False.
    """
    size = file.seek(0, os.SEEK_END)

    def read(position: int, count: int) -> bytes:
        file.seek(position)
        return file.read(count)

    start = read(0, 4096)
    ends_in_zeros = size > UNWRITTEN_BYTES and not any(read(size - UNWRITTEN_BYTES, UNWRITTEN_BYTES))
    if start[4:8] in ISO_FIRST_BOXES:
        end, last_box = _iso_end(read, size)
        return end > size or (ends_in_zeros and last_box not in (b"free", b"skip"))
    if ends_in_zeros and any(start):
        return True
    if start.startswith(b"RIFF"):
        return _riff_end(read, size) > size
    if start.startswith(ASF_HEADER):
        return _asf_end(read) > size
    if start.startswith(EBML):
        return _matroska_end(read, size) > size
    if start.startswith(b"OggS"):
        return not _ogg_has_ended(read(max(0, size - 2**16), 2**16))
    if start.startswith(b"GIF8"):
        return read(size - 2, 2) != GIF_END
    if start.startswith(b"FLV"):  # Each tag is followed by its own length.
        last_tag = size - 4 - int.from_bytes(read(size - 4, 4))
        return last_tag < 0 or int.from_bytes(read(last_tag + 1, 3)) != size - last_tag - 15
    for packet, sync in TRANSPORT_PACKETS.items():
        if len(start) > 4 * packet and set(start[sync::packet]) == {0x47}:
            return any(read(size - size % packet, packet))
    return False


def _iso_end(read: Read, size: int) -> tuple[int, bytes]:
    position = 0
    kind = b""
    for _ in range(MAX_ELEMENTS):
        if position + 8 > size:
            break
        box = read(position, 16)
        kind = box[4:8]
        length = int.from_bytes(box[:4])
        length = int.from_bytes(box[8:]) if length == 1 else length
        if length < 8 or (position + length > size and kind not in ISO_CONTENT_BOXES):
            break
        position += length
    return position, kind


def _riff_end(read: Read, size: int) -> int:
    """An AVI over 1 GiB is several RIFF chunks. One that was written to a pipe states no length."""
    position = 0
    while position < size and (chunk := read(position, 8)).startswith(b"RIFF"):
        length = int.from_bytes(chunk[4:], "little")
        if length in (0, 2**32 - 1):
            break
        position += 8 + length
    return position


def _asf_end(read: Read) -> int:
    properties = read(0, 2**20).partition(ASF_FILE_PROPERTIES)[2][:80]
    is_broadcast = len(properties) < 80 or properties[72] & 1
    return 0 if is_broadcast else int.from_bytes(properties[24:32], "little")


def _matroska_end(read: Read, size: int) -> int:
    """Step over each element that states its length, and into each that does not."""
    position = 0
    for _ in range(MAX_ELEMENTS):
        head = read(position, 12).ljust(12, b"\0")
        id_bytes = 9 - head[0].bit_length()
        if position >= size or id_bytes > 4 or not head[id_bytes]:
            break
        length_bytes = 9 - head[id_bytes].bit_length()
        unknown = 2 ** (7 * length_bytes) - 1
        length = int.from_bytes(head[id_bytes : id_bytes + length_bytes]) & unknown
        position += id_bytes + length_bytes + (0 if length == unknown else length)
        if head.startswith(MATROSKA_SEGMENT) and length not in (0, unknown):
            break
    return position


def _ogg_has_ended(tail: bytes) -> bool:
    page = tail[tail.rfind(b"OggS\0") :]
    segments = page[26] if len(page) > 26 else 0
    return len(page) >= 27 + segments + sum(page[27 : 27 + segments]) and bool(page[5] & 4)
