"""Send objects over DICOMweb STOW-RS, one in each request."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import httpx
import xxhash
from pydicom.filereader import read_file_meta_info

from dicom_node.delivery.dimse import NO_STUDY
from dicom_node.delivery.http import checked, connected
from dicom_node.delivery.progress import OnProgress, send_each
from dicom_node.delivery.statuses import raise_unless_stored
from dicom_node.errors import BusyError, RefusedError
from dicom_node.settings.destinations import StowDestination

ACCEPT = {"Accept": "application/dicom+json"}
FAILED_SOP_SEQUENCE = "00081198"
FAILURE_REASON = "00081197"


def probe(peer: StowDestination) -> None:
    """Search for a study that does not exist, and raise `DeliveryError` if the server cannot be used."""
    with connected(peer) as client:
        response = client.get("studies", params={"StudyInstanceUID": NO_STUDY, "limit": 1}, headers=ACCEPT)
        # A service that only stores has no search.
        if response.status_code not in (405, 501):
            _check(response)


def store_files(peer: StowDestination, paths: Sequence[Path], on_progress: OnProgress) -> None:
    """Send DICOM files, and report what becomes of each.

    Raises:
        RefusedError: The server refused some files. The others were still sent.
        DeliveryError: The server cannot be reached, or asked for a later try.
    """
    with connected(peer) as client:
        send_each(paths, lambda path: _store(client, path), on_progress)


def _store(client: httpx.Client, path: Path) -> None:
    content = path.read_bytes()
    boundary = xxhash.xxh3_128_hexdigest(content)
    body = b"--%s\r\nContent-Type: application/dicom\r\n\r\n%s\r\n--%s--\r\n" % (
        boundary.encode(),
        content,
        boundary.encode(),
    )
    kind = f'multipart/related; type="application/dicom"; boundary={boundary}'
    try:
        response = client.post("studies", content=body, headers={**ACCEPT, "Content-Type": kind})
    except httpx.ConnectError as error:
        raise BusyError(f"{client.base_url.host} cannot be reached: {error}") from error
    if (reason := _failure_reason(response)) is None:
        _check(response)
    else:
        sop_class = read_file_meta_info(path).MediaStorageSOPClassUID
        raise_unless_stored(reason, sop_class, f"The server gave the failure reason 0x{reason:04X}.")


def _failure_reason(response: httpx.Response) -> int | None:
    with suppress(ValueError, LookupError, TypeError):
        return int(response.json()[FAILED_SOP_SEQUENCE]["Value"][0][FAILURE_REASON]["Value"][0])
    return None


def _check(response: httpx.Response) -> None:
    # A viewer or a login page in front of the archive answers every path with 200.
    if checked(response).content and response.headers.get("Content-Type", "").startswith("text/html"):
        raise RefusedError("The server answered with a web page, so `url` is not that of a DICOMweb service.")
