"""Sending results. Each kind of destination has a sender that takes files written once, at issue."""
