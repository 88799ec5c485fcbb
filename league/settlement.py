"""The one way to end: a stored result becomes Elo, çekirdek, standings, the next round and an archive.

It is woken at once by a signal and swept by a job, so recovering from a crash is the ordinary path.
"""

import math
from datetime import datetime

from flask import g
from sqlalchemy import func, select

from league.core import runtime
from league.core.db import db, transaction
from league.core.isolation import isolated
from league.core.process import process
from league.core.times import utc_now
from league.ratings import policy
from league.tables.models import Match
from league.tournaments import snapshots, telling
from league.tournaments.models import Tournament
from league.tournaments.rounds import progress, scheduling
from league.verify import round_archives

# Whoever played the last card is not heard meanwhile, and must answer a ping in time. The sweep takes what is left.
_PATIENCE_SECONDS = 5


def settle(now: datetime, patience_seconds: float | None = None) -> None:
    """Works until nothing is owed: advancing may forfeit or void matches, which are then settled in turn."""
    began = utc_now()
    if g.get("is_settling") or not process().settler.acquire(timeout=patience_seconds or -1):
        return
    g.is_settling = True
    try:
        failed: set[str] = set()
        # The time moves on, or a round that opens after a long backlog would have less of it to sit down.
        while (spent := utc_now() - began).total_seconds() < (patience_seconds or math.inf):
            if not (_settle_next(now + spent, failed) or _advance_tournaments(now + spent, failed)):
                return
            runtime.let_others_run()
    finally:
        g.is_settling = False
        process().settler.release()


def _settle_next(now: datetime, failed: set[str]) -> bool:
    """One match a transaction: the tables wait for as long as it takes."""
    unsettled = select(Match.id).where(Match.is_unsettled, Match.id.not_in(failed)).order_by(Match.ended_at, Match.id)
    db.session.rollback()
    if (match_id := db.session.scalar(unsettled.limit(1))) is None:
        return False
    with isolated(f"settle match {match_id}") as attempt, transaction():
        if (match := db.session.get_one(Match, match_id)).is_unsettled:  # or another process was first
            _settle_match(match, now)
    if attempt.has_failed:
        failed.add(match_id)
    return True


def _settle_match(match: Match, now: datetime) -> None:
    if match.ending:
        if match.sequence is None:
            match.sequence = 1 + (db.session.scalar(select(func.max(Match.sequence))) or 0)
        policy.rate(match, now)
        telling.tell_of_ending(match, now)
    if match.tournament_id:
        progress.note_result(match, now)
    match.is_unsettled = False


def _advance_tournaments(now: datetime, failed: set[str]) -> bool:
    due = [tournament_id for tournament_id in progress.due_tournaments(now) if tournament_id not in failed]
    for tournament_id in due:
        with isolated(f"advance tournament {tournament_id}") as attempt:
            _advance(db.session.get_one(Tournament, tournament_id), now, failed)
        if attempt.has_failed:
            failed.add(tournament_id)
    return bool(due)


def _advance(tournament: Tournament, now: datetime, failed: set[str]) -> None:
    """A result that cannot be rated still counts in its tournament, so that one is not waited for."""
    revision = tournament.revision
    proposal = runtime.off_loop(progress.propose, snapshots.of(tournament))
    runtime.let_others_run()
    with transaction():
        owed = select(Match.id).where(Match.is_unsettled, Match.tournament_id == tournament.id, Match.id.not_in(failed))
        if tournament.revision == revision and db.session.scalar(owed.limit(1)) is None:
            _take_step(tournament, proposal, now)


def _take_step(tournament: Tournament, proposal: progress.Proposal, now: datetime) -> None:
    """A large field pairs, publishes and opens in a transaction each. Staying due, it is advanced again at once."""
    if progress.advance(tournament, proposal, now) and proposal.is_large:
        return
    if round_archives.publish_owed(tournament, now) and proposal.is_large:
        return
    tournament.due_at = scheduling.open_due_tables(tournament, now)


def wake_for_a_result(_match_id: str) -> None:
    settle(utc_now(), _PATIENCE_SECONDS)


def wake_for_a_tournament(_tournament_id: str) -> None:
    settle(utc_now())
