"""A tournament's next step: what its format says to pair, void or forfeit, and its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import func, select

from league.core.db import db
from league.tables.jobs import deadlines
from league.tables.models import Match
from league.tournaments import formats, public_log, revisions
from league.tournaments.desk import pauses
from league.tournaments.models import Pairing, Tournament, TournamentStatus
from league.tournaments.rounds import drafts, pairings, windows
from league.tournaments.standings import places
from league.tournaments.values import Snapshot, Step

LARGE_FIELD = 256


@dataclass(frozen=True)
class Proposal:
    snapshot: Snapshot
    step: Step
    champion: str | None

    @property
    def is_large(self) -> bool:
        return len(self.snapshot.entrants) > LARGE_FIELD


def due_tournaments(now: datetime) -> Sequence[str]:
    return db.session.scalars(select(Tournament.id).where(Tournament.due_at <= now).order_by(Tournament.due_at)).all()


def propose(snapshot: Snapshot) -> Proposal:
    """Pure, and slow for a large field, so it is worked out before the transaction begins."""
    step = formats.advance(snapshot)
    return Proposal(snapshot, step, places.champion(formats.apply(snapshot, step)) if step.finished else None)


def advance(tournament: Tournament, proposal: Proposal, now: datetime) -> bool:
    """Says whether there are new pairings."""
    if tournament.resumes_by and tournament.resumes_by <= now:
        pauses.resume_round(None, tournament, now)
    step = drafts.hold_back(tournament, proposal.snapshot, proposal.step)
    pairings.carry_out(tournament, step, now)
    windows.close_lapsed(tournament, now)
    tournament.status = TournamentStatus.FINISHED if step.finished else TournamentStatus.RUNNING
    tournament.finished_at = (tournament.finished_at or _end_of(tournament, now)) if step.finished else None
    if step.finished:
        tournament.paused_at = tournament.resumes_by = None
    tournament.champion_id = proposal.champion if step.finished and tournament.crowns_its_winner else None
    if proposal.step != Step(notes=step.notes):
        revisions.bump(tournament)
    return bool(step.add)


def note_result(match: Match, now: datetime) -> None:
    """A match of the tournament has ended, been corrected or been voided."""
    pairing = db.session.get_one(Pairing, match.id)
    pairings.round_row(pairing.tournament_id, pairing.round).needs_archive = True
    if deadlines.was_a_no_show(match):
        result: dict[str, Any] = {"score": match.score, "winner": match.winner, "forfeit": True}
        public_log.write(pairing.tournament, None, "no_show", now, **pairing.facts, **result)
    revisions.replan(pairing.tournament, now)


def _end_of(tournament: Tournament, now: datetime) -> datetime:
    """An event that is typed in afterwards ended with its last match."""
    last = select(func.max(Match.ended_at)).filter_by(tournament_id=tournament.id)
    return (tournament.played_at(None) and db.session.scalar(last)) or now
