"""Alembic's environment. Make a revision with ``flask --app league.app db migrate -m "…"``."""

from contextlib import nullcontext
from typing import Any, Literal

from alembic import context

from league.core.db import UtcDateTime, db
from league.operating import schema


def _render(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """A revision must not import the models, which will have moved on."""
    return "sa.DateTime()" if kind == "type" and isinstance(item, UtcDateTime) else False


given = context.config.attributes.get("connection")
with nullcontext(given) if given else schema.changing(db.engine) as connection:
    context.configure(connection, target_metadata=db.metadata, render_as_batch=True, render_item=_render)
    context.run_migrations()
