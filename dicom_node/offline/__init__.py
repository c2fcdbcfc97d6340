"""The Python API and the commands that work on files. They need no database and no network."""
