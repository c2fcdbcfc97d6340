"""Who is sent an edition."""

from dicom_node.settings.site import Settings
from dicom_node.store.tables import SIGNED, ReportVersionRow
from reports.report import Status


def earlier_versions(version: ReportVersionRow) -> list[ReportVersionRow]:
    """Those before it that were issued for the same patient."""
    before = version.recording.versions[: version.number - 1]
    return [each for each in before if each.patient_key == version.patient_key]


def audience_of(version: ReportVersionRow, settings: Settings) -> dict[str, int | None]:
    """Each destination's name, with the version that it was last given.

    Once a reader has signed or withdrawn a result, only a reader replaces it: a new automatic one stays here.
    """
    earlier = earlier_versions(version)
    decided = any(each.signer_login for each in earlier)
    if settings.shadow or (version.status == Status.PRELIMINARY and decided):
        return {}
    last_given = {delivery.destination: each.number for each in earlier for delivery in each.deliveries}
    return {
        name: last_given.get(name)
        for name, peer in settings.destinations.items()
        if version.status in SIGNED
        or (name in last_given if version.status == Status.WITHDRAWN else peer.send == "preliminary")
    }
