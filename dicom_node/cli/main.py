"""Gathers the commands, and turns an expected failure into one sentence."""

import sys

import typer

from dicom_node.cli import administration, model, recordings, service
from lewis_model.errors import LewisError

app = typer.Typer(
    help="Lewis scores from capsule endoscopy, between a PACS and an EHR. Research software, not a medical device.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (service, recordings, administration, model):
    app.add_typer(commands.app)


def main() -> None:
    try:
        app()
    except LewisError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}.")
