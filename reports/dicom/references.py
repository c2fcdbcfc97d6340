"""Sequence items that refer to a DICOM object or to a coded concept."""

from pydicom import Dataset

from reports.codes import Concept


def reference_to(sop_class: str, sop_instance: str) -> Dataset:
    """Return a sequence item with a Referenced SOP Class UID and a Referenced SOP Instance UID."""
    item = Dataset()
    item.ReferencedSOPClassUID = sop_class
    item.ReferencedSOPInstanceUID = sop_instance
    return item


def code_item(concept: Concept) -> Dataset:
    """Return a concept as an item of a code sequence."""
    item = Dataset()
    item.CodeValue = concept.value
    item.CodingSchemeDesignator = concept.scheme
    item.CodeMeaning = concept.meaning
    return item
