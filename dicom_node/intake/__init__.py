"""Taking files in: C-STORE, storage commitment and STOW-RS, all through one durable spool."""
