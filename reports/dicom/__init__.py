"""The DICOM objects of a result, in the shape that viewers display."""
