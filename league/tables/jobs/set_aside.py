"""A match whose log cannot be read is set aside, so that it holds up no other table."""

import logging
from datetime import datetime

from blinker import Signal

from league.core.db import after_commit, db, send_after_commit, transaction
from league.core.isolation import isolated
from league.core.process import process
from league.core.times import to_ms
from league.tables import event_store
from league.tables.commands import director, fair_shuffle
from league.tables.models import UNFINISHED, Match
from league.tables.state import Event, EventKind, PauseReason

logger = logging.getLogger(__name__)

awaits_ruling = Signal("A tournament's match was set aside; the subject is its id.")


def sweep(now: datetime) -> None:
    """Records what reading has found. Readers do not, as most of them hold no transaction."""
    for match_id in list(process().unreadable_matches):
        with isolated(f"set match {match_id} aside"), transaction():
            match = db.session.get(Match, match_id)
            if match and match.status in UNFINISHED and not match.is_set_aside:
                _set_aside(match, now)
        process().unreadable_matches.discard(match_id)


def _set_aside(match: Match, now: datetime) -> None:
    table = event_store.record(
        event_store.load(match.id), Event(EventKind.PAUSE, to_ms(now), value=PauseReason.SET_ASIDE)
    )
    after_commit(lambda: logger.error("match %s was set aside, as its log cannot be read", table.terms.match_id))
    if match.tournament_id:
        send_after_commit(awaits_ruling, match.id)
        fair_shuffle.lock_if_all_are_here(
            table, now
        )  # the rest of a duplicate round may be waiting for this table alone
    else:  # nobody could rule on it
        director.stop(table, now)
