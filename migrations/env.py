"""Alembic's environment. Make a revision with ``flask --app league.app db migrate -m "…"``."""

from typing import Any, Literal

from alembic import context

from league.db import UtcDateTime, db


def _render(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """A revision must not import the models, which will have moved on."""
    return "sa.DateTime()" if kind == "type" and isinstance(item, UtcDateTime) else False


with db.engine.connect() as connection:
    is_sqlite = connection.dialect.name == "sqlite"
    if is_sqlite:
        # SQLite alters a table by copying it, and the driver would commit each schema change by itself.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    try:
        context.configure(connection, target_metadata=db.metadata, render_as_batch=True, render_item=_render)
        context.run_migrations()
        connection.commit()
    finally:
        connection.invalidate()  # so that no later work gets a connection without foreign keys
