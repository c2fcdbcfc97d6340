"""Read a DICOM header within the limits on its size and nesting."""

import os
from io import BufferedReader, FileIO
from pathlib import Path

import pydicom
from pydicom import Dataset
from pydicom.errors import InvalidDicomError
from pydicom.uid import UID

from dicom_node.errors import InputError, LimitError, UnsupportedError
from dicom_node.recordings.formats import MAX_HEADER_BYTES, MAX_HEADER_READS, MAX_NESTING, SYNTAXES

TOO_DEEP = f"The header nests sequences deeper than the limit of {MAX_NESTING}."


class _BoundedFile(BufferedReader):
    """A file that refuses reads past its end or the header limit, so a damaged length allocates nothing."""

    def __init__(self, path: Path) -> None:
        super().__init__(FileIO(path))
        self.size = os.fstat(self.fileno()).st_size
        self.reads = 0

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads += 1
        wanted = self.size if size is None or size < 0 else size
        if wanted > 8 and self.tell() + wanted > self.size:
            raise InputError("The file is cut short." if self.reads > 1 else "The file is not DICOM.")
        if self.reads > MAX_HEADER_READS or (wanted > 8 and self.tell() + wanted > MAX_HEADER_BYTES):
            raise LimitError(
                f"The header is past the limit of {MAX_HEADER_BYTES >> 20} MiB or half a million elements."
            )
        return super().read(size)


def read_header(path: Path) -> tuple[Dataset, int]:
    """Return a file's dataset up to the pixel data, and the byte offset at which the pixel data starts.

    Raises:
        InputError: The file cannot be opened, is not DICOM, or is damaged. It is an `UnsupportedError` for an
            unsupported transfer syntax, and a `LimitError` for a header past a limit.
    """
    try:
        with _BoundedFile(path) as file:
            pydicom.filereader.read_preamble(file, force=False)
            # The public function opens the file itself, without our limits.
            _check_syntax(pydicom.filereader._read_file_meta_info(file))  # noqa: SLF001
            file.seek(0)
            header = pydicom.dcmread(file, stop_before_pixels=True)
            _check_nesting(header, 1)
            return header, file.tell()
    except InputError:
        raise
    except InvalidDicomError as error:
        raise InputError("The file is not DICOM.") from error
    except RecursionError as error:
        raise LimitError(TOO_DEEP) from error
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise InputError(f"The file cannot be opened: {error.strerror}.") from error
    except Exception as error:  # pydicom raises a dozen built-in types on damaged input.
        raise InputError("The file's DICOM header is damaged.") from error


def _check_syntax(meta: Dataset) -> None:
    syntax = UID(str(meta.get("TransferSyntaxUID", "")))
    if syntax not in SYNTAXES:
        known = syntax.name if syntax.is_valid else "none, or an invalid one"
        raise UnsupportedError(f"The file's transfer syntax ({known}) is not supported.")


def _check_nesting(dataset: Dataset, depth: int) -> None:
    if depth > MAX_NESTING:
        raise LimitError(TOO_DEEP)
    for element in dataset.elements():
        if element.VR == "SQ":
            for item in dataset[element.tag].value:
                _check_nesting(item, depth + 1)
