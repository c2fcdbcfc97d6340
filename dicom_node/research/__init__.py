"""Where the model's tools meet DICOM: measuring and explaining on recordings, and exporting signed studies."""
