"""When this process last changed the site. The database cannot say: a heartbeat changes it every second."""

import re
from datetime import datetime
from typing import Any

from flask import has_app_context
from sqlalchemy import event

from league.core.db import db
from league.core.process import process
from league.core.times import utc_now

_WRITING = re.compile(r"(INSERT INTO|UPDATE|DELETE FROM|WITH moves) (?!heartbeats\b|presences\b|stored_answers\b)")


def last_change(now: datetime) -> datetime:
    """Watches from the first call on. Whatever came before that counts as a change then."""
    if not event.contains(db.engine, "after_cursor_execute", _note):
        event.listen(db.engine, "after_cursor_execute", _note)
    changed_at = process().last_change = min(process().last_change or now, now)
    return changed_at


def _note(_connection: Any, cursor: Any, statement: str, *_rest: Any) -> None:
    # SQLite counts the rows of a statement with RETURNING only once they are fetched.
    if _WRITING.match(statement) and (cursor.rowcount or "RETURNING" in statement) and has_app_context():
        process().last_change = utc_now()
