"""What a change to one table has to lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from league.core.db import transaction
from league.core.locks import SITE, Scope
from league.core.process import process
from league.core.times import to_ms
from league.tables import event_store
from league.tables.state import Table


def scope_of(table: Table, now: datetime) -> Scope:
    """Its match. But duplicate tables start and end together, and a missed start is its tournament's business."""
    terms, due_at = table.terms, table.due_at
    is_late = not table.is_locked and due_at is not None and due_at <= to_ms(now)
    if terms.tournament_id and (terms.is_duplicate or is_late):
        return Scope(terms.tournament_id)
    return SITE if terms.is_duplicate else Scope(terms.match_id, terms.tournament_id)


@contextmanager
def changing(match_id: str, now: datetime, *, if_free: bool = False) -> Iterator[Table]:
    """A transaction, and the table as it stands in it."""
    table = process().open_tables.get(match_id) or event_store.load(match_id)
    while True:
        with transaction(scope := scope_of(table, now), if_free=if_free):
            table = event_store.load(match_id)
            if scope in (scope_of(table, now), Scope(table.terms.tournament_id or "")):
                yield table
                return
