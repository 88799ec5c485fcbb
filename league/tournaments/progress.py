"""A tournament's next step: new pairings, tables that are due, its end, and the archives that are owed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select

from league.db import db
from league.tables import deadlines
from league.tables.models import UNFINISHED, Match
from league.tournaments import formats, journal, pairings, pauses, ranking, review, scheduling
from league.tournaments.formats.model import Event, Step
from league.tournaments.models import Pairing, Round, Stage, Tournament
from league.verify import publishing

LARGE_FIELD = 256


@dataclass(frozen=True)
class Proposal:
    event: Event
    step: Step
    champion: str | None


def due_tournaments(now: datetime) -> Sequence[str]:
    return db.session.scalars(select(Tournament.id).where(Tournament.due_at <= now).order_by(Tournament.due_at)).all()


def propose(event: Event) -> Proposal:
    """Pure, and slow for a large field, so it is worked out before the transaction begins."""
    step = formats.advance(event)
    return Proposal(event, step, ranking.champion(formats.apply(event, step)) if step.finished else None)


def advance(tournament: Tournament, proposal: Proposal, now: datetime) -> None:
    if tournament.resumes_by and tournament.resumes_by <= now:
        pauses.resume_round(None, tournament, now)
    step = review.hold_back(tournament, proposal.event, proposal.step)
    pairings.carry_out(tournament, step, now)
    tournament.status = Stage.FINISHED if step.finished else Stage.RUNNING
    tournament.finished_at = (tournament.finished_at or now) if step.finished else None
    if step.finished:
        tournament.paused_at = tournament.resumes_by = None
    tournament.champion_id = proposal.champion if step.finished else None
    if proposal.step != Step(notes=step.notes):
        journal.show(tournament)
    # A large field pairs, publishes and opens in a transaction each. Staying due, it is advanced again at once.
    is_large = len(proposal.event.entrants) > LARGE_FIELD
    if is_large and step.add:
        return
    if _publish_archives(tournament, now) and is_large:
        return
    tournament.due_at = scheduling.open_due_tables(tournament, now)


def note_result(match: Match, now: datetime) -> None:
    """A match of the tournament has ended, been corrected or been voided."""
    pairing = db.session.get_one(Pairing, match.id)
    journal.round_row(pairing.tournament_id, pairing.round).needs_archive = True
    if deadlines.was_a_no_show(match):
        result: dict[str, Any] = {"score": match.score, "winner": match.winner, "forfeit": True}
        journal.write(pairing.tournament, None, "no_show", now, **pairing.facts, **result)
    journal.stir(pairing.tournament, now)


def _publish_archives(tournament: Tournament, now: datetime) -> bool:
    """A round's first archive waits for its matches, postponed ones apart. Any later change is published at once.

    Says whether a round was owed one.
    """
    in_tournament = select(Pairing.round).join(Pairing.match).where(Match.tournament_id == tournament.id).distinct()
    playing = set(db.session.scalars(in_tournament.where(Match.status.in_(UNFINISHED), ~Pairing.is_postponed)))
    with_matches = set(db.session.scalars(in_tournament))
    published = set(publishing.published_rounds([tournament.id]).get(tournament.id, ()))
    owed = select(Round).where(Round.tournament_id == tournament.id, Round.needs_archive).order_by(Round.number)
    rounds = [row for row in db.session.scalars(owed) if row.number in (with_matches - playing) | published]
    for row in rounds:
        row.needs_archive = False

    is_over = tournament.status == Stage.FINISHED
    numbers = [row.number for row in rounds] or ([max(published)] if is_over and published else [])
    for number in numbers:
        in_round = select(Pairing.id).filter_by(tournament_id=tournament.id, round=number)
        title, final = f"{tournament.name}, {number}. tur", is_over and number == numbers[-1]
        publishing.publish_round(tournament.id, number, title, db.session.scalars(in_round).all(), now, final=final)
        journal.show(tournament)
    return bool(rounds)
