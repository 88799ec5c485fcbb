"""The one way to end: a stored result becomes Elo, çekirdek, standings, the next round and an archive.

It is woken at once by a signal and swept by a job, so recovering from a crash is the ordinary path.
"""

import logging
import threading
from datetime import datetime

from flask import g
from sqlalchemy import func, select
from sqlalchemy.exc import OperationalError

from league import runtime
from league.db import db, transaction
from league.ratings import policy
from league.tables import log as table_log
from league.tables.models import Match
from league.times import utc_now
from league.tournaments import journal, progress, snapshot
from league.tournaments.models import Tournament

log = logging.getLogger(__name__)

_BATCH = 20
_settler = threading.Lock()


def settle(now: datetime) -> None:
    """Works until nothing is owed: advancing may forfeit or void matches, which are then settled in turn."""
    if g.get("is_settling"):
        return
    with _settler:
        g.is_settling = True
        try:
            failed: set[str] = set()
            while _settle_matches(now, failed) or _advance_tournaments(now, failed):
                runtime.let_others_run()
        finally:
            g.is_settling = False


def _settle_matches(now: datetime, failed: set[str]) -> bool:
    unsettled = select(Match).where(Match.is_unsettled, Match.id.not_in(failed)).order_by(Match.ended_at, Match.id)
    db.session.rollback()
    if db.session.scalar(unsettled.limit(1)) is None:
        return False
    match_id = None
    try:
        with transaction():
            for match in db.session.scalars(unsettled.limit(_BATCH)).all():
                match_id = match.id
                _settle_match(match, now)
    except OperationalError:
        raise
    except Exception:
        # One match's fault must not hold up the others. The sweep tries it again.
        log.exception("match %s could not be settled", match_id)
        failed.add(match_id or "")
    return match_id is not None


def _settle_match(match: Match, now: datetime) -> None:
    if match.ending:
        if match.sequence is None:
            match.sequence = 1 + (db.session.scalar(select(func.max(Match.sequence))) or 0)
        policy.rate(match, now)
    if match.tournament_id:
        progress.note_result(match, now)
    match.is_unsettled = False
    db.session.flush()


def _advance_tournaments(now: datetime, failed: set[str]) -> bool:
    due = [tournament_id for tournament_id in progress.due_tournaments(now) if tournament_id not in failed]
    for tournament_id in due:
        try:
            _advance(db.session.get_one(Tournament, tournament_id), now)
        except OperationalError:
            raise
        except Exception:
            # One tournament's fault must not hold up the others. The sweep tries it again.
            log.exception("tournament %s could not advance", tournament_id)
            failed.add(tournament_id)
    return bool(due)


def _advance(tournament: Tournament, now: datetime) -> None:
    revision = tournament.revision
    proposal = runtime.off_loop(progress.propose, snapshot.event_of(tournament))
    with transaction():
        owed = select(Match.id).where(Match.is_unsettled, Match.tournament_id == tournament.id).limit(1)
        if tournament.revision == revision and db.session.scalar(owed) is None:
            progress.advance(tournament, proposal, now)


@table_log.awaits_settling.connect
@journal.stirred.connect
def _wake(_subject: str) -> None:
    settle(utc_now())
