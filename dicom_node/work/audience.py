"""Who is sent an edition."""

from dicom_node.settings.site import Settings
from dicom_node.store.tables import SIGNED, EditionRow
from reports.report import Status


def earlier_editions(edition: EditionRow) -> list[EditionRow]:
    """Those before it that were issued for the same patient."""
    before = edition.recording.editions[: edition.version - 1]
    return [each for each in before if each.patient_key == edition.patient_key]


def audience_of(edition: EditionRow, settings: Settings) -> dict[str, int | None]:
    """Each destination's name, with the version that it was last given.

    Once a reader has signed or withdrawn a result, only a reader replaces it: a new automatic one stays here.
    """
    earlier = earlier_editions(edition)
    decided = any(each.signer_login for each in earlier)
    if settings.shadow or (edition.status == Status.PRELIMINARY and decided):
        return {}
    last_given = {delivery.destination: each.version for each in earlier for delivery in each.deliveries}
    return {
        name: last_given.get(name)
        for name, peer in settings.destinations.items()
        if edition.status in SIGNED
        or (name in last_given if edition.status == Status.WITHDRAWN else peer.send == "preliminary")
    }
