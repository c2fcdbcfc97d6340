"""The `lewis-node` command. Its modules import their work inside each command, so that `--help` is quick."""
