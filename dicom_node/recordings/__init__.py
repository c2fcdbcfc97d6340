"""DICOM files to frames with capture times, and plain video to DICOM."""
