"""What each player could see, beside a deal's hindsight. A deal that lacks it is analysed again when next asked for."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    for name in ("choices", "marks", "showings"):
        op.add_column("analyses", sa.Column(name, sa.JSON(none_as_null=True), nullable=True))
    op.add_column("analyses", sa.Column("can_wait", sa.Boolean(), server_default=sa.false(), nullable=False))
