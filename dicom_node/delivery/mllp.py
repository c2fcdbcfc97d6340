"""Send HL7 v2 messages over MLLP, and check their acknowledgements."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import hl7
from hl7.mllp import InvalidBlockError, open_hl7_connection

from dicom_node.delivery.progress import Fate, OnProgress, Progress, answered
from dicom_node.errors import BusyError, DeliveryError, RefusedError
from dicom_node.settings.destinations import Hl7Destination
from reports.ehr.hl7v2 import Addressing, build_message
from reports.report import Report

PASSING_ERRORS = {"206", "207"}
"""In HL7's table 0357: "application record locked" and "application internal error"."""
UNKNOWN_KEY = "204"


def payload(report: Report, pdf: bytes, peer: Hl7Destination, earlier: Path | None) -> bytes:
    """Return the ORU^R01 message for this destination, in UTF-8.

    Args:
        earlier: The message of the version that it was last given. The receiver knows the result by that one's OBR-3,
            which release 0.1.0 made longer.
    """
    addressing = Addressing(
        peer.sending_facility, peer.receiving_application, peer.receiving_facility, peer.assigning_authority
    )
    order = str(hl7.parse(earlier.read_bytes().decode()).segment("OBR")[3]) if earlier and earlier.exists() else ""
    return build_message(report, addressing, pdf if peer.attach_pdf else None, order).encode()


def probe(peer: Hl7Destination) -> None:
    """Open and close a connection, and raise `DeliveryError` if that fails."""
    _exchange(peer, None, lambda: None)


def send(peer: Hl7Destination, path: Path, on_progress: OnProgress) -> None:
    """Send the message in a file from `payload`, and wait for its acknowledgement.

    Raises:
        RefusedError: The message has no patient ID, or the receiver rejected it and named no passing cause.
        DeliveryError: There was no answer, one for another message, or one that names a passing cause.
    """
    content = path.read_bytes()
    message = hl7.parse(content.decode())
    if not message["PID.3"]:
        raise RefusedError("The recording has no patient ID.")
    answer = _exchange(peer, content, lambda: on_progress(Progress(path, Fate.OFFERED)))
    with answered(path, on_progress):
        _check(message, answer.decode(errors="replace"))


def _check(message: hl7.Message, text: str) -> None:
    try:
        answer = hl7.parse(re.sub(r"\s*[\r\n]\s*", "\r", text))
        code = answer["MSA.1"].strip()
        control_id = answer["MSA.2"].strip()
        errors = [each for each in answer if str(each[0]) == "ERR"]
        reason = " ".join([answer["MSA.3"], *map(str, errors)]).strip()
    except (hl7.ParseException, LookupError, AssertionError) as error:
        raise DeliveryError("The answer is not an HL7 acknowledgement.") from error
    error_codes = _error_codes(answer, errors)
    # A receiver that does not know the result has nothing to withdraw.
    if code not in ("AA", "CA") and not (message["OBX.11"] == "W" and UNKNOWN_KEY in error_codes):
        if code in ("AE", "CE") or (code in ("AR", "CR") and not error_codes & PASSING_ERRORS):
            raise RefusedError(f"The receiver answered {code} (refused). {reason}".strip())
        kind = BusyError if code in ("AR", "CR") else DeliveryError
        raise kind(f"The receiver answered {code} (not now). {reason}".strip())
    if control_id != message["MSH.10"]:
        raise DeliveryError("The acknowledgement is for another message.")


def _error_codes(answer: hl7.Message, errors: list[hl7.Segment]) -> set[str]:
    """Return the codes in ERR-3, and in MSA-6 and ERR-1.4, where versions before 2.5 have them."""
    places = [f"ERR{number}.{place}" for number in range(1, len(errors) + 1) for place in ("3.1.1", "1.1.4.1")]
    codes = set()
    for place in ("MSA.6.1.1", *places):
        with suppress(IndexError):
            codes.add(answer[place])
    return codes


def _exchange(peer: Hl7Destination, content: bytes | None, on_connected: Callable[[], None]) -> bytes:
    async def talk() -> bytes:
        reader, writer = await open_hl7_connection(peer.host, peer.port, ssl=peer.tls and peer.tls.context())
        try:
            if content is None:
                return b""
            on_connected()
            writer.writeblock(content)
            await writer.drain()
            return bytes(await reader.readblock())
        finally:
            writer.close()

    try:
        return asyncio.run(asyncio.wait_for(talk(), peer.timeout_s))
    except (OSError, EOFError, ValueError, InvalidBlockError) as error:
        raise DeliveryError(
            f"{peer.host}:{peer.port} gave no acknowledgement: {str(error) or 'it timed out'}"
        ) from error
