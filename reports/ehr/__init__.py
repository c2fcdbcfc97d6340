"""The result for an EHR: FHIR R4 and HL7 v2.5.1."""
