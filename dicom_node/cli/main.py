"""Gathers the commands, and turns an expected failure into one sentence."""

import sys
from importlib import import_module
from importlib.util import find_spec

import typer

from lewis_model.errors import LewisError

app = typer.Typer(
    help="Lewis scores from capsule endoscopy, between a PACS and an EHR. Research software, not a medical device.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for name in ("demo", "recordings", "service", "review", "model"):
    if find_spec(f"dicom_node.cli.{name}"):
        app.add_typer(import_module(f"dicom_node.cli.{name}").app)


def main() -> None:
    try:
        app()
    except LewisError as error:
        sys.exit(f"Error: {error}")
