"""Send results to a FHIR server. A result goes only to the one matching patient, and never replaces a later one."""

from dicom_node.delivery.fhir.copies import Receipts
from dicom_node.delivery.fhir.probing import probe
from dicom_node.delivery.fhir.sending import payload, send

__all__ = ["Receipts", "payload", "probe", "send"]
