"""Labelled frames and studies, as a site or a publisher supplies them. No torch."""
