"""A site's settings: one TOML file, the environment, and command-line options, each over the one before."""
