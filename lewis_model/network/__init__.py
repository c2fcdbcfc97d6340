"""Eval-Model in PyTorch: encoder, neck, heads and the sequence scorer."""
