"""House rules on paper, adjustments, stages, saved rule sets, an event's page, a club's logo and the private list."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("reports", sa.Column("thirteen_by", sa.Integer(), nullable=True))
    op.add_column("entries", sa.Column("adjustments", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("clubs", sa.Column("logo", sa.LargeBinary(), nullable=True))
    op.add_column("clubs", sa.Column("logo_mark", sa.String(), nullable=True))
    op.add_column("tournaments", sa.Column("about", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("tournaments", sa.Column("first_stage_id", sa.String(), nullable=True))
    op.add_column("tournaments", sa.Column("origin", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("tournaments", sa.Column("gives_title", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.create_index(op.f("ix_tournaments_first_stage_id"), "tournaments", ["first_stage_id"])
    op.create_table(
        "rule_sets",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("club_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("plan", sa.JSON(), nullable=False),
        sa.Column("clauses", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_rule_sets_club_id_clubs")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rule_sets")),
    )
    op.create_index(op.f("ix_rule_sets_club_id"), "rule_sets", ["club_id"])
    op.create_table(
        "private_notes",
        sa.Column("entry_id", sa.String(), nullable=False),
        sa.Column("is_paid", sa.Boolean(), nullable=False),
        sa.Column("telephone", sa.String(), nullable=False),
        sa.Column("note", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["entry_id"], ["entries.id"], name=op.f("fk_private_notes_entry_id_entries"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("entry_id", name=op.f("pk_private_notes")),
    )
