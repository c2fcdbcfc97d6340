"""A site's settings. Command-line options override the environment, which overrides the TOML file."""
