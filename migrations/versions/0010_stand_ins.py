"""Whether the computer stands in for a player whose time runs out, and the seats for which it did."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("matches", sa.Column("on_timeout", sa.String(), nullable=False, server_default="lose"))
    op.add_column("matches", sa.Column("stand_ins", sa.JSON(none_as_null=True), nullable=True))
