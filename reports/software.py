"""The software's name and version, as every output states them. The package takes its version from here."""

NAME = "lewis-node"
VERSION = "0.2.0"
