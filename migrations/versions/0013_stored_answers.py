"""The answers that a repeated request gets again."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "stored_answers",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("browser", sa.String(), nullable=True),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.Column("sealed", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_stored_answers")),
    )
    for column in ("browser", "expires_at"):
        op.create_index(op.f(f"ix_stored_answers_{column}"), "stored_answers", [column])
