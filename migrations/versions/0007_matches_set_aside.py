"""More of a match's log in its row: whether it was set aside, why it is paused, and when its last deal is called."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("matches", sa.Column("is_set_aside", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("matches", sa.Column("paused_for", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("matches", sa.Column("last_deal_at_ms", sa.BigInteger(), nullable=True))
    op.create_index(op.f("ix_matches_successor_id"), "matches", ["successor_id"])  # deleting a match looks it up
    op.execute(
        """
        UPDATE matches SET last_deal_at_ms = 60000 * limit_minutes
            + (SELECT at_ms FROM match_events WHERE match_id = matches.id AND number = 1)
        WHERE status IN ('ready', 'playing')
        """
    )
    op.execute(
        """
        UPDATE matches SET paused_for = '["director"]'
        WHERE status IN ('ready', 'playing') AND NOT is_sealed AND (
            SELECT kind = 'pause' AND seat IS NULL FROM match_events
            WHERE match_id = matches.id AND kind IN ('pause', 'resume') ORDER BY number DESC LIMIT 1
        )
        """
    )
