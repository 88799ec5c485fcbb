"""Whether an organiser cancelled a tournament or ended it early."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("cut_short", sa.JSON(none_as_null=True), nullable=True))
