"""The sweep: fetch the recent capsule studies that routing missed."""

from datetime import datetime, timedelta

from dicom_node.errors import DeliveryError
from dicom_node.intake.pull.finding import Search, find_studies
from dicom_node.logs import log
from dicom_node.store import pulls
from dicom_node.store.audit import NODE
from dicom_node.store.database import Store
from dicom_node.store.sweeps import note_sweep
from dicom_node.store.tables import PullRow

LEFT_TO_ROUTING_S = 1800
"""A study that the sweep finds may still be arriving at the PACS, and may yet be routed."""


def sweep(store: Store) -> None:
    """Queue the studies of each source's last `sweep_days` that are neither here nor were ever asked for."""
    today = datetime.now(store.settings.zone).date()
    for name, peer in store.settings.sources.items():
        if not peer.sweep_days:
            continue
        try:
            found = find_studies(store.settings, name, Search(since=today - timedelta(peer.sweep_days), until=today))
        except DeliveryError as error:
            log.warning("sweep failed", source=name, fault=type(error).__name__)
            note_sweep(store, name, failed=True)
            continue
        with store.read() as session:
            missed = [
                each
                for each in found.studies
                if not (pulls.recording_of(session, each.key) or session.get(PullRow, each.key))
            ]
        for study in missed:
            pulls.request(store, study, NODE, delay_s=LEFT_TO_ROUTING_S)
        note_sweep(store, name, failed=False)
        log.info("swept", source=name, found=len(found.studies), missed=len(missed))
