"""What a DICOM archive means by a failure, over C-STORE and STOW-RS alike."""

from pydicom import uid

from dicom_node.errors import BusyError, RefusedError

ALREADY_STORED = (0x0111, 0xB00E)
"""The standard's "duplicate SOP instance", and Azure's. Our UIDs are random and their content never changes."""
DUPLICATE_REJECTION_NOTE = 0xA770
"""dcm4chee's "already stored" for a rejection note."""
OUT_OF_RESOURCES = range(0xA700, 0xA800)
NEVER = range(0xA770, 0xA780)
"""dcm4chee's answers within that range for a conflicting patient or a rejection that it cannot carry out."""
BUSY = (0x0213, 0xB00F)
"""The standard's "resource limitation", and Azure's "another request is storing it"."""


def raise_unless_stored(status: int, sop_class: str, message: str) -> None:
    """Return if a failure status says that the archive already has the object.

    Raises:
        BusyError: With `message`, if the archive cannot take it now.
        RefusedError: With `message`, for any other status.
    """
    is_note = sop_class == uid.KeyObjectSelectionDocumentStorage
    if status in ALREADY_STORED or (is_note and status == DUPLICATE_REJECTION_NOTE):
        return
    is_passing = status in BUSY or (status in OUT_OF_RESOURCES and status not in NEVER)
    raise BusyError(message) if is_passing else RefusedError(message)
