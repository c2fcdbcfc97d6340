"""Measuring a bundle on labelled frames and on studies."""
