"""A match whose log cannot be read is set aside, so that it holds up no other table."""

import logging
from datetime import datetime

from blinker import Signal

from league.db import after_commit, announce, db, transaction
from league.isolation import isolated
from league.tables import directing, log, shuffling
from league.tables.models import UNFINISHED, Match
from league.tables.state import Event, Kind, PauseReason
from league.times import to_ms

logger = logging.getLogger(__name__)

awaits_ruling = Signal("A tournament's match was set aside; the subject is its id.")


def sweep(now: datetime) -> None:
    """Records what reading has found. Readers do not, as most of them hold no transaction."""
    for match_id in list(log.unreadable):
        with isolated(f"set match {match_id} aside"), transaction():
            match = db.session.get(Match, match_id)
            if match and match.status in UNFINISHED and not match.is_set_aside:
                _set_aside(match, now)
        log.unreadable.discard(match_id)


def _set_aside(match: Match, now: datetime) -> None:
    table = log.record(log.load(match.id), Event(Kind.PAUSE, to_ms(now), value=PauseReason.SET_ASIDE))
    after_commit(lambda: logger.error("match %s was set aside, as its log cannot be read", table.terms.match_id))
    if match.tournament_id:
        announce(awaits_ruling, match.id)
        shuffling.lock_if_all_are_here(table, now)  # the rest of a duplicate round may be waiting for this table alone
    else:  # nobody could rule on it
        directing.stop(table, now)
