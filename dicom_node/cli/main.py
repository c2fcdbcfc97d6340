"""The `lewis-node` command's entry point, which gathers the sub-commands."""

import atexit
import gc
import sys
from typing import Annotated

import typer
lazy from sqlalchemy.exc import DatabaseError

from dicom_node.cli import administration, model, pull, recordings, service
from dicom_node.leniency import hide_dicom_warnings
from lewis_model.errors import LewisError
from reports import software
lazy from dicom_node.store.database import explain

app = typer.Typer(
    description=(
        "Lewis scores from capsule endoscopy, between a PACS and an EHR. Research software, not a medical device."
    ),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (service, pull, recordings, administration, model):
    app.add_typer(commands.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"{software.NAME} {software.VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, description="Show the version and exit."),
    ] = False,
) -> None:
    hide_dicom_warnings()


def main() -> None:
    """Run the command line. An expected failure prints one sentence and exits with status 1."""
    atexit.register(gc.freeze)  # A last garbage collection over the libraries' objects would take up to a second.
    try:
        app()
    except LewisError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}.")
    except Exception as error:
        if not isinstance(error, DatabaseError):
            raise
        sys.exit(f"Error: {explain(error)}")
