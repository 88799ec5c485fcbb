"""Names' sort keys are compared by code point on PostgreSQL, as SQLite compares them."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        for table in ("people", "clubs"):
            op.alter_column(table, "sort_name", type_=sa.String(collation="C"))
