"""When each sign-in was last used and on what, and the indexes by which old sign-ins and visitors are found.

A sign-in that is here already gets its expiry from the running site, which counts from when it first sees it.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("last_used_at", sa.DateTime(), nullable=True))
    op.add_column("tokens", sa.Column("device", sa.String(), nullable=True))
    op.create_index(op.f("ix_tokens_expires_at_purpose"), "tokens", ["expires_at", "purpose"])
    op.create_index(op.f("ix_people_is_unlisted_created_at"), "people", ["is_unlisted", "created_at"])
