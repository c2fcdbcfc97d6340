"""Decide which destinations are sent a report version."""

from dicom_node.settings.site import Settings
from dicom_node.store.states import SIGNED
from dicom_node.store.tables import ReportVersionRow
from reports.report import Status


def earlier_versions(version: ReportVersionRow) -> list[ReportVersionRow]:
    """Return the recording's versions before this one that were issued for the same patient."""
    before = version.recording.versions[: version.number - 1]
    return [each for each in before if each.patient_key == version.patient_key]


def recipients_of(version: ReportVersionRow, settings: Settings) -> dict[str, int | None]:
    """Return the name of each destination that gets this version, with the version that it last got, if any.

    A signed version goes to all, a withdrawal to those that got an earlier version, and a preliminary one to those
    that take such. Once a reader has signed or withdrawn a version, no preliminary one is sent. In shadow mode
    nothing is.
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
