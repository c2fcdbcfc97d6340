"""Format 2. Extend this migration until 0.2.0 is released."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """Bring a format 1 database to format 2."""
    _separate_build_failures()
    _add_arrangements()


def _separate_build_failures() -> None:
    """Format 1 marked a failure to build the reports only by the first words of its message."""
    op.add_column("recordings", sa.Column("build_failure", sa.String(), nullable=True))
    op.execute(
        "UPDATE recordings SET build_failure = failure, failure = NULL"
        " WHERE failure LIKE 'Writing the reports failed.%'"
    )


def _add_arrangements() -> None:
    """A row now stands for a study. Format 1's rows stay as they are, and those still in progress get arranged."""
    for name in ("arrivals", "arranged_arrivals"):
        op.add_column("recordings", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.add_column("recordings", sa.Column("joined_at", sa.Double(), nullable=False, server_default="0"))
    for name in ("feeds", "alternatives"):
        op.add_column("recordings", sa.Column(name, sa.JSON(), nullable=True))
    for name in ("joining", "unclear_reason", "incomplete_reason"):
        op.add_column("recordings", sa.Column(name, sa.String(), nullable=True))
    op.add_column("instances", sa.Column("study_key", sa.String(), nullable=True))
    op.add_column("instances", sa.Column("extent", sa.JSON(), nullable=True))
    op.create_index(op.f("ix_instances_study_key"), "instances", ["study_key"], unique=False)
    op.execute("UPDATE recordings SET arrivals = 1 WHERE issued_revision < revision AND ignored IS NULL")
    op.execute(
        "UPDATE recordings SET incomplete_reason = failure, failure = NULL, arrivals = 0"
        " WHERE failure LIKE 'A part was refused%'"
    )
