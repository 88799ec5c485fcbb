"""A tournament's next step: what its format says to pair, void or forfeit, and its end."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import aliased, joinedload

from league.core.db import db
from league.tables.jobs import deadlines
from league.tables.models import OPEN, Match, MatchStatus
from league.tournaments import formats, public_log, revisions
from league.tournaments.desk import pauses
from league.tournaments.models import Pairing, Round, Tournament, TournamentStatus
from league.tournaments.rounds import drafts, pairings, windows
from league.tournaments.standings import places
from league.tournaments.values import Snapshot, Step

LARGE_FIELD = 256
FIXTURES_A_TRANSACTION = 128

_other = aliased(Pairing)
_OTHERS = select(_other.id).join(Match, Match.id == _other.id).where(_other.tournament_id == Pairing.tournament_id)
_ROUND_GOES_ON = (
    _OTHERS.where(_other.round == Pairing.round, ~_other.is_postponed, Match.status.in_(OPEN)).exists()
    & ~_OTHERS.where(_other.is_postponed, Match.status == MatchStatus.PENDING).exists()  # it may wait for these players
    & Round.needs_archive  # which it does from its pairing until its first archive
)
_PLACE_OF_A_RESULT = (
    select(Pairing, Round, _ROUND_GOES_ON)
    .outerjoin(Round, (Round.tournament_id == Pairing.tournament_id) & (Round.number == Pairing.round))
    .where(Pairing.id == bindparam("id"))
    .options(joinedload(Pairing.tournament))
)
_DUE = select(Tournament.id).where(Tournament.due_at <= bindparam("now")).order_by(Tournament.due_at)


@dataclass(frozen=True)
class Proposal:
    snapshot: Snapshot
    step: Step
    champion: str | None

    @property
    def is_large(self) -> bool:
        return len(self.snapshot.entrants) > LARGE_FIELD


def due_tournaments(now: datetime) -> Sequence[str]:
    return db.session.connection().scalars(_DUE, {"now": now}).all()


def propose(snapshot: Snapshot) -> Proposal:
    """Pure, and slow for a large field, so it is worked out before the transaction begins."""
    step = formats.advance(snapshot)
    return Proposal(snapshot, step, places.champion(formats.apply(snapshot, step)) if step.finished else None)


def advance(tournament: Tournament, proposal: Proposal, now: datetime) -> bool:
    """Says whether there are new pairings, and so many that anything more should wait for another transaction."""
    if tournament.resumes_by and tournament.resumes_by <= now:
        pauses.resume_round(None, tournament, now)
    whole = (rest := _rest_of_the_round(tournament)) or drafts.hold_back(tournament, proposal.snapshot, proposal.step)
    step = _first_slice(tournament, whole)
    pairings.carry_out(tournament, step, now)
    windows.close_lapsed(tournament, now)
    tournament.status = TournamentStatus.FINISHED if step.finished else TournamentStatus.RUNNING
    tournament.finished_at = (tournament.finished_at or _end_of(tournament, now)) if step.finished else None
    if step.finished:
        tournament.paused_at = tournament.resumes_by = None
    tournament.champion_id = proposal.champion if step.finished and tournament.crowns_its_winner else None
    if step.add or proposal.step != Step(notes=step.notes):
        revisions.bump(tournament)
    return bool(step.add) and (proposal.is_large or rest is not None or step != whole)


def _first_slice(tournament: Tournament, step: Step) -> Step:
    """Most formats will ask for the other fixtures again. One that pairs by round would think the round complete."""
    now, later = step.add[:FIXTURES_A_TRANSACTION], step.add[FIXTURES_A_TRANSACTION:]
    if now and tournament.format.pairs_by_round:
        tournament.rest_of_round = [asdict(each) for each in later] or None
    waiting = {each.slot for each in later}
    forfeit = {slot: side for slot, side in step.forfeit.items() if slot not in waiting}
    return replace(step, add=now, forfeit=forfeit, finished=False) if later else step


def _rest_of_the_round(tournament: Tournament) -> Step | None:
    if tournament.cut_short or not tournament.rest_of_round:
        return None
    return Step(add=drafts.fixtures_in(tournament.rest_of_round))


def note_result(match: Match, now: datetime, *, is_new: bool) -> None:
    """A match of the tournament has ended, been corrected or been voided."""
    pairing, in_round, can_wait = db.session.execute(_PLACE_OF_A_RESULT, {"id": match.id}).one()
    (in_round or pairings.round_row(pairing.tournament_id, pairing.round)).needs_archive = True
    if deadlines.was_a_no_show(match):
        result: dict[str, Any] = {"score": match.score, "winner": match.winner, "forfeit": True}
        public_log.write(pairing.tournament, None, "no_show", now, **pairing.facts, **result)
    if can_wait and is_new and _changes_nothing_else(pairing, match):
        revisions.count_a_plain_result(pairing.tournament)
    else:
        revisions.replan(pairing.tournament, now)


def _changes_nothing_else(pairing: Pairing, match: Match) -> bool:
    """While its round goes on. Nothing then need read the whole field, so such a result costs the same in any."""
    tournament, plan = pairing.tournament, pairing.tournament.plan
    feeds_a_bracket = tournament.format.has_bracket and pairing.label != "group"
    is_ordinary = match.status == MatchStatus.FINISHED and not (match.is_duplicate or pairing.is_postponed)
    return is_ordinary and plan.pace == "rounds" and not (feeds_a_bracket or plan.is_league)


def _end_of(tournament: Tournament, now: datetime) -> datetime:
    """An event that is typed in afterwards ended with its last match."""
    last = select(func.max(Match.ended_at)).filter_by(tournament_id=tournament.id)
    return (tournament.played_at(None) and db.session.scalar(last)) or now
