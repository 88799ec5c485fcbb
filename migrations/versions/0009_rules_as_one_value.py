"""The rules of a match and of a casual table are one JSON value, so that a new rule needs no column."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in ("matches", "lobby_tables"):
        op.add_column(name, sa.Column("rules", sa.JSON(), nullable=True))
        deals, must_raise = sa.column("deals", sa.Integer()), sa.column("raise_after_ruff", sa.Boolean())
        table = sa.table(name, deals, must_raise, sa.column("rules", sa.JSON()))
        for rules in op.get_bind().execute(sa.select(deals, must_raise).distinct()).mappings().all():
            op.execute(table.update().filter_by(**rules).values(rules=dict(rules)))
        # SQLite copies the table. schema.changing has turned foreign keys off, so the rows that point at it stay.
        with op.batch_alter_table(name) as batch:
            batch.alter_column("rules", nullable=False)
            batch.drop_column("deals")
            batch.drop_column("raise_after_ruff")
