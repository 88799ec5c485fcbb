"""Casual tables get computer players, a choice of clocks and a key; one that never began leaves the profiles."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "lobby_computer_seats",
        sa.Column("table_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("level", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["lobby_tables.id"], name=op.f("fk_lobby_computer_seats_table_id")),
        sa.PrimaryKeyConstraint("table_id", "number", name=op.f("pk_lobby_computer_seats")),
    )
    for name in ("was_opened_rated", "is_relaxed", "has_stand_ins"):
        op.add_column("lobby_tables", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("lobby_tables", sa.Column("key", sa.String(), nullable=False, server_default=""))
    op.add_column("lobby_sitters", sa.Column("expects_rated", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE lobby_tables SET was_opened_rated = is_rated")
    op.execute("UPDATE lobby_sitters SET expects_rated = (SELECT is_rated FROM lobby_tables WHERE id = table_id)")
    tables = sa.table("lobby_tables", sa.column("id"), sa.column("key"), sa.column("match_id"))
    for table_id in op.get_bind().scalars(sa.select(tables.c.id).where(tables.c.match_id.is_(None))).all():
        op.execute(tables.update().where(tables.c.id == table_id).values(key=secrets.token_hex(8)))
    op.execute(
        "DELETE FROM career_lines WHERE match_id IN"
        " (SELECT id FROM matches WHERE tournament_id IS NULL AND ending = 'forfeit')"
    )
