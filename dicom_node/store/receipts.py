"""Remember where FHIR servers put a study's resources, so that the node can revise and retract them by id."""

import uuid
from collections.abc import Mapping

from dicom_node.store.database import Store
from dicom_node.store.folder import flush, key_of


class StoredReceipts:
    """A study's receipts: a small file for each, beside its report versions, and so in every backup."""

    def __init__(self, store: Store, recording_id: str) -> None:
        self.data = store.folder
        self.scratch = store.folder.scratch(store.settings.node_name)
        self.folder = store.folder.receipts(recording_id)

    def get(self, key: str) -> str | None:
        """Return the "Kind/id" that was recorded under this key, if any."""
        path = self.folder / key_of(key)
        return path.read_text() if path.exists() else None

    def update(self, references: Mapping[str, str]) -> None:
        """Record each reference under its key. When it returns, they are flushed to disk."""
        self.scratch.mkdir(parents=True, exist_ok=True)
        for key, reference in references.items():
            draft = self.scratch / uuid.uuid4().hex
            draft.write_text(reference)
            flush(draft)
            self.data.keep(draft, self.folder / key_of(key))
