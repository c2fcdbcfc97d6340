"""From labelled frames to a bundle."""
