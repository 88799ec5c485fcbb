"""What each person has dismissed from their card of what is next."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "dismissals",
        sa.Column("person_id", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_dismissals_person_id_people")),
        sa.PrimaryKeyConstraint("person_id", "key", name=op.f("pk_dismissals")),
    )
