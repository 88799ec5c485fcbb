"""Computer players, practice, duplicate rounds, and presence across processes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def upgrade() -> None:
    op.add_column("people", sa.Column("computer_level", sa.String()))
    op.add_column("people", _flag("is_unlisted"))
    for name in ("is_duplicate", "is_practice", "is_sealed"):
        op.add_column("matches", _flag(name))
    op.add_column("matches", sa.Column("cut_off_at", sa.DateTime()))
    op.create_table(
        "presences",
        sa.Column("sid", sa.String(), nullable=False),
        sa.Column("place", sa.String(), nullable=False),
        sa.Column("person_id", sa.String(), nullable=False),
        sa.Column("process", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("sid", "place", name=op.f("pk_presences")),
    )
    op.create_index(op.f("ix_presences_place"), "presences", ["place"])
    op.create_index(op.f("ix_presences_process"), "presences", ["process"])
