"""Store one part of a STOW-RS request, and say in the answer what became of it."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

from pydicom import Dataset
from pydicom.filereader import read_dataset, read_preamble

from dicom_node.errors import InputError
from dicom_node.intake.receiver import COMPANION_CLASSES
from dicom_node.intake.spool import take_in
from dicom_node.intake.statuses import status_of
from dicom_node.recordings.attributes import text_of
from dicom_node.recordings.formats import INPUT_CLASSES
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import is_recording
from dicom_node.settings.site import Sender
from dicom_node.store.database import Store
from reports.dicom.references import reference_to

CLASS_NOT_SUPPORTED = 0x0122
OTHER_STUDY = 0xA901
DISCARDED = 0xB006
META_BYTES = 2**16
MAX_UID = 64
MAX_COMMENT = 64


class Answer:
    """The answer to a request, which grows with each part.

    Args:
        study_uid: The study that the request's URL names, if any. A part of another study is not stored.
    """

    def __init__(self, store: Store, sender: Sender, study_uid: str | None) -> None:
        self.store = store
        self.sender = sender
        self.study_uid = study_uid
        self.dataset = Dataset()

    @property
    def status(self) -> int:
        """The HTTP status: 200 if all parts were stored, 409 if all failed, and else 202."""
        taken = self.dataset.get("ReferencedSOPSequence", [])
        if not taken:
            return 409
        return 202 if "FailedSOPSequence" in self.dataset or any("WarningReason" in item for item in taken) else 200

    def take(self, path: Path) -> None:
        """Store a part, or record why it was not."""
        item = _reference_from_meta(path)
        if self._is_of_another_study(path):
            self._fail(item, OTHER_STUDY, "It is not of the study that the URL names.")
            return
        try:
            header = take_in(self.store, path, self.sender)
        except Exception as error:
            self._fail(item, *status_of(error))
            return
        item = reference_to(text_of(header, "SOPClassUID"), text_of(header, "SOPInstanceUID"))
        if item.ReferencedSOPClassUID not in (*INPUT_CLASSES, *COMPANION_CLASSES):
            self._fail(item, CLASS_NOT_SUPPORTED, "The node does not take this class.")
            return
        # A PACS that forwards a study stops at a failure, so what accompanies a recording gets only a warning.
        if not is_recording(header):
            item.WarningReason = DISCARDED
        self.dataset.setdefault("ReferencedSOPSequence", []).value.append(item)

    def _is_of_another_study(self, path: Path) -> bool:
        with suppress(InputError):  # `take_in` then refuses the file, and keeps it.
            return bool(self.study_uid) and text_of(read_header(path)[0], "StudyInstanceUID") != self.study_uid
        return False

    def _fail(self, item: Dataset, reason: int, comment: str) -> None:
        item.FailureReason = reason
        item.ErrorComment = comment[:MAX_COMMENT]
        self.dataset.setdefault("FailedSOPSequence", []).value.append(item)


def _reference_from_meta(path: Path) -> Dataset:
    """Return an item with the UIDs in a file's meta information, which a damaged file may still have; or none."""
    with path.open("rb") as file:
        start = BytesIO(file.read(META_BYTES))
    with suppress(Exception):  # pydicom raises a dozen built-in types on damaged input.
        read_preamble(start, force=False)
        meta = read_dataset(start, is_implicit_VR=False, is_little_endian=True, stop_when=lambda tag, *_: tag.group > 2)
        return reference_to(*(text_of(meta, f"MediaStorageSOP{name}UID")[:MAX_UID] for name in ("Class", "Instance")))
    return Dataset()
