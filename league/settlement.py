"""The one way to end: a stored result becomes Elo, çekirdek, standings, the next round and an archive.

It is woken at once by a signal and swept by a job, so recovering from a crash is the ordinary path.
"""

import math
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from flask import g
from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import joinedload, undefer

from league.core import runtime
from league.core.db import db, transaction
from league.core.isolation import isolated
from league.core.locks import Scope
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

_UNSETTLED = select(Match.id, Match.tournament_id).where(Match.is_unsettled).order_by(Match.ended_at, Match.id).limit(1)
_WHOLE_MATCH = select(Match).filter_by(id=bindparam("id")).options(undefer(Match.transcript), joinedload(Match.seats))
_LAST_SEQUENCE = select(func.max(Match.sequence))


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
    """One match a transaction: the tables wait for as long as it takes. ``failed`` holds ids that are passed over."""
    db.session.rollback()
    unsettled = db.session.connection().execute(_UNSETTLED).all() if not failed else _unsettled_but_for(failed)
    if not unsettled:
        return False
    [(match_id, tournament_id)] = unsettled
    scope = Scope(tournament_id or match_id, with_ledger=True)
    with isolated(f"settle match {match_id}") as attempt, transaction(scope, if_free=True):
        if (match := db.session.scalars(_WHOLE_MATCH, {"id": match_id}).unique().one()).is_unsettled:
            _settle_match(match, now)  # unless another process was first
    if attempt.has_failed:
        failed.add(scope.name if attempt.was_locked else match_id)
    return True


def _unsettled_but_for(failed: set[str]) -> Sequence[Any]:
    passed_over = Match.id.in_(failed) | func.coalesce(Match.tournament_id, "").in_(failed)
    return db.session.execute(_UNSETTLED.where(~passed_over)).all()


def _settle_match(match: Match, now: datetime) -> None:
    is_new = match.sequence is None
    if match.ending and is_new:
        match.sequence = 1 + (db.session.connection().scalar(_LAST_SEQUENCE) or 0)
    match.is_unsettled = False
    if match.ending:
        policy.rate(match, now, is_new=is_new)
        telling.tell_of_ending(match, now)
    if match.tournament_id:
        progress.note_result(match, now, is_new=is_new)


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
    revision, scope = tournament.revision, Scope(tournament.id)
    proposal = runtime.off_loop(progress.propose, snapshots.of(tournament))
    runtime.let_others_run()
    with transaction(scope, if_free=True):
        owed = select(Match.id).where(Match.is_unsettled, Match.tournament_id == tournament.id, Match.id.not_in(failed))
        if tournament.revision == revision and db.session.scalar(owed.limit(1)) is None:
            _take_step(tournament, proposal, now)


def _take_step(tournament: Tournament, proposal: progress.Proposal, now: datetime) -> None:
    """A large field pairs, publishes and opens in transactions of their own. It stays due meanwhile."""
    if progress.advance(tournament, proposal, now):
        return
    if round_archives.publish_owed(tournament, now) and proposal.is_large:
        return
    tournament.due_at = scheduling.open_due_tables(tournament, now)


def wake_for_a_result(_match_id: str) -> None:
    settle(utc_now(), _PATIENCE_SECONDS)


def wake_for_a_tournament(_tournament_id: str) -> None:
    settle(utc_now())
