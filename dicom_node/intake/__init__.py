"""Receive files: C-STORE, STOW-RS and storage commitment. Every file goes through one durable spool."""
