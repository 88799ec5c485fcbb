"""What lets a result be settled without reading its whole field, and a large round be stored in slices."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("plain_results", sa.Integer(), server_default="0", nullable=False))
    op.add_column("tournaments", sa.Column("rest_of_round", sa.JSON(none_as_null=True), nullable=True))
    op.create_index(op.f("ix_pairings_tournament_id_is_postponed"), "pairings", ["tournament_id", "is_postponed"])
