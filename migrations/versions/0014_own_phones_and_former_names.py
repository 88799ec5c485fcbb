"""A guest's sign-in on their own phone, the names that a person bore before, and an index of the deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("is_own_phone", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("people", sa.Column("former_names", sa.JSON(none_as_null=True), nullable=True))
    op.create_index(op.f("ix_people_is_deleted"), "people", ["is_deleted"])
