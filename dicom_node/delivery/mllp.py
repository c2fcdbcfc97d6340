"""Send HL7 v2 messages over MLLP, and check their acknowledgements."""

import asyncio
from pathlib import Path

import hl7
from hl7.mllp import InvalidBlockError, open_hl7_connection

from dicom_node.errors import DeliveryError, RefusedError
from dicom_node.settings.destinations import Hl7Destination
from reports.ehr.hl7v2 import Addressing, build_message
from reports.report import Report


def payload(report: Report, pdf: bytes, peer: Hl7Destination) -> bytes:
    """Return the ORU^R01 message for this destination, in UTF-8."""
    addressing = Addressing(
        peer.sending_facility, peer.receiving_application, peer.receiving_facility, peer.assigning_authority
    )
    return build_message(report, addressing, pdf if peer.attach_pdf else None).encode()


def probe(peer: Hl7Destination) -> None:
    """Open and close a connection, and raise `DeliveryError` if that fails."""
    _exchange(peer, None)


def send(peer: Hl7Destination, path: Path) -> None:
    """Send the message in a file from `payload`, and wait for its acknowledgement.

    Raises:
        RefusedError: The message has no patient ID, or the receiver answered AE or CE.
        DeliveryError: There was no answer, another answer than AA or CA, or one for another message.
    """
    content = path.read_bytes()
    message = hl7.parse(content.decode())
    if not message["PID.3"]:
        raise RefusedError("The recording has no patient ID.")
    try:
        answer = hl7.parse(_exchange(peer, content).decode(errors="replace").replace("\n", "\r"))
        code = answer["MSA.1"]
        answered = answer["MSA.2"]
        reason = " ".join([answer["MSA.3"], *(str(each) for each in answer if str(each[0]) == "ERR")]).strip()
    except (hl7.ParseException, LookupError, AssertionError) as error:
        raise DeliveryError("The answer is not an HL7 acknowledgement.") from error
    if code in ("AE", "CE"):
        raise RefusedError(f"The receiver answered {code} (error). {reason}".strip())
    if code not in ("AA", "CA"):
        raise DeliveryError(f"The receiver answered {code} (not now). {reason}".strip())
    if answered != message["MSH.10"]:
        raise DeliveryError("The acknowledgement is for another message.")


def _exchange(peer: Hl7Destination, content: bytes | None) -> bytes:
    async def talk() -> bytes:
        reader, writer = await open_hl7_connection(peer.host, peer.port, ssl=peer.tls and peer.tls.context())
        try:
            if content is None:
                return b""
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
