"""The durable work: read a recording, build an edition, deliver it."""
