"""Send objects over DICOMweb STOW-RS, one in each request."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import httpx
import xxhash

from dicom_node.delivery.each import send_each
from dicom_node.delivery.http import checked, connected
from dicom_node.errors import DeliveryError, RefusedError
from dicom_node.settings.destinations import StowDestination

ACCEPT = {"Accept": "application/dicom+json"}
FAILED_SOP_SEQUENCE = "00081198"
FAILURE_REASON = "00081197"


def probe(peer: StowDestination) -> None:
    """Search for a study that does not exist, and raise `DeliveryError` if the server cannot be used."""
    with connected(peer) as client:
        response = client.get("studies", params={"StudyInstanceUID": "2.25.0", "limit": 1}, headers=ACCEPT)
        # A service that only stores has no search.
        if response.status_code not in (405, 501):
            checked(response)


def store_files(peer: StowDestination, paths: Sequence[Path], on_sent: Callable[[Path], None]) -> None:
    """Send DICOM files, and call `on_sent` with each that the server stored.

    Raises:
        RefusedError: The server refused some files. The others were still sent.
        DeliveryError: The server cannot be reached, or asked for a later try.
    """
    with connected(peer) as client:
        send_each(paths, lambda path: _store(client, path.read_bytes()), on_sent)


def _store(client: httpx.Client, content: bytes) -> None:
    boundary = xxhash.xxh3_128_hexdigest(content)
    body = b"--%s\r\nContent-Type: application/dicom\r\n\r\n%s\r\n--%s--\r\n" % (
        boundary.encode(),
        content,
        boundary.encode(),
    )
    kind = f'multipart/related; type="application/dicom"; boundary={boundary}'
    response = client.post("studies", content=body, headers={**ACCEPT, "Content-Type": kind})
    with suppress(ValueError, LookupError, TypeError):
        reason = int(response.json()[FAILED_SOP_SEQUENCE]["Value"][0][FAILURE_REASON]["Value"][0])
        raise (DeliveryError if reason >> 8 == 0xA7 else RefusedError)(
            f"The server gave the failure reason 0x{reason:04X}."
        )
    checked(response)
