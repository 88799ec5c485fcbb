"""Tallies of the cards dealt. A job fills them, from the first match on."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "card_tallies",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("holder", sa.String(), nullable=False),
        sa.Column("counts", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "holder", name=op.f("pk_card_tallies")),
    )
    op.create_table(
        "tallied_matches",
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("deals", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name=op.f("fk_tallied_matches_match_id")),
        sa.PrimaryKeyConstraint("match_id", name=op.f("pk_tallied_matches")),
    )
    op.create_index(op.f("ix_tallied_matches_deals"), "tallied_matches", ["deals"])
    op.create_table(
        "tally_progress",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("batches", sa.Integer(), nullable=False),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_tally_progress")),
    )
