"""From frames to a reading, on OpenVINO or PyTorch. Only the PyTorch engine imports torch."""
