"""Pure builders from an assessment to DICOM objects, FHIR resources, HL7 v2 and PDF."""
