"""Where a correction's replay has got to, the totals of open weeks, and names as a search compares them"""

import sqlalchemy as sa
from alembic import op

from league.core.names import plain

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _add_to_the_ledger()
    for table in ("people", "clubs", "tournaments", "seasons"):
        _add_plain_names(table)


def _add_plain_names(table: str) -> None:
    op.add_column(table, sa.Column("plain_name", sa.String(), server_default="", nullable=False))
    named = op.get_bind().execute(sa.text(f"SELECT id, name FROM {table}"))
    if rows := [{"id": row.id, "plain": plain(row.name)} for row in named]:
        op.get_bind().execute(sa.text(f"UPDATE {table} SET plain_name = :plain WHERE id = :id"), rows)
    op.create_index(op.f(f"ix_{table}_plain_name_id"), table, ["plain_name", "id"])


def _add_to_the_ledger() -> None:
    op.create_table(
        "replays",
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("scope", name=op.f("pk_replays")),
    )
    op.add_column("closed_weeks", sa.Column("is_stale", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "week_totals",
        sa.Column("week", sa.String(), nullable=False),
        sa.Column("person_id", sa.String(), nullable=False),
        sa.Column("cekirdek", sa.Integer(), nullable=False),
        sa.Column("elo_gained", sa.Double(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_week_totals_person_id")),
        sa.PrimaryKeyConstraint("week", "person_id", name=op.f("pk_week_totals")),
    )
    op.create_index(op.f("ix_week_totals_week_cekirdek_elo_gained"), "week_totals", ["week", "cekirdek", "elo_gained"])
    op.execute(
        "INSERT INTO week_totals (week, person_id, cekirdek, elo_gained, matches)"
        " SELECT week, person_id, sum(cekirdek), sum(change), count(*) FROM ledger_lines"
        " WHERE scope = 'site' AND week NOT IN (SELECT week FROM closed_weeks) GROUP BY week, person_id"
    )
