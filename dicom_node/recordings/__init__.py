"""Read DICOM files as recordings, with their headers, frames and capture times, and wrap plain video as DICOM."""
