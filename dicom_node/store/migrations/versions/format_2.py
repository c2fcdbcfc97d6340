"""Format 2. Extend this migration until 0.2.0 is released."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """Bring a format 1 database to format 2."""
    _separate_build_failures()


def _separate_build_failures() -> None:
    """Format 1 marked a failure to build the reports only by the first words of its message."""
    op.add_column("recordings", sa.Column("build_failure", sa.String(), nullable=True))
    op.execute(
        "UPDATE recordings SET build_failure = failure, failure = NULL"
        " WHERE failure LIKE 'Writing the reports failed.%'"
    )
