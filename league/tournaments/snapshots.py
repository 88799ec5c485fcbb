"""A stored tournament as the plain values that the formats read, in a fixed number of queries."""

from dataclasses import replace
from typing import Any

from sqlalchemy import select

from engine.match import Ending
from league.core.db import db, rows_in_turns
from league.tables.models import Match
from league.tournaments.duplicate import boards as duplicate
from league.tournaments.models import IN_THE_FIELD, Admission, Entry, Pairing, Tournament
from league.tournaments.values import Decided, Entrant, Fixture, Outcome, Snapshot

_HOW = {Ending.FORFEIT: Decided.FORFEIT, Ending.TIMEOUT: Decided.ABANDONED, Ending.RESIGNED: Decided.ABANDONED}
_FIXTURES = select(Pairing.slot, Pairing.round, Pairing.sides, Pairing.label, Pairing.deals, Pairing.bye).add_columns(
    Match.id, Match.ending, Match.winner, Match.score, Match.ruling
)


def of(tournament: Tournament) -> Snapshot:
    field = (
        select(Entry.id, Entry.first_round, Entry.status, Entry.requested_byes, Entry.adjustments)
        .where(Entry.tournament_id == tournament.id, Entry.status.in_(IN_THE_FIELD))
        .order_by(Entry.seed)
    )
    schedule = (
        _FIXTURES.outerjoin(Pairing.match)
        .where(Pairing.tournament_id == tournament.id, ~Pairing.is_void)
        .order_by(Pairing.round, Pairing.table, Pairing.slot)
    )
    settings = tournament.plan.settings(tournament.lots)
    percentages = duplicate.percentages(tournament.id) if settings.duplicate else {}
    # The field last: read later, it cannot lack anyone whom a fixture names.
    fixtures = tuple(_fixture(row, percentages.get(row.id)) for row in rows_in_turns(schedule))
    return Snapshot(settings, tuple(map(_entrant, rows_in_turns(field))), fixtures, tournament.cut_short is not None)


def with_results_since(snapshot: Snapshot, tournament: Tournament, sequence: int) -> Snapshot:
    """For when nothing but plain results has changed it."""
    settled = select(Match.id).where(Match.sequence > sequence).correlate(None)
    own = _FIXTURES.join(Pairing.match).where(Pairing.id.in_(settled), ~Pairing.is_void)
    rows = db.session.execute(own.add_columns(Pairing.tournament_id))
    new = {row.slot: _fixture(row, None) for row in rows if row.tournament_id == tournament.id}
    return replace(snapshot, fixtures=tuple(new.get(each.slot, each) for each in snapshot.fixtures))


def outcome_of(match: Any) -> Outcome | None:
    """The result that stands: an organiser's ruling, if there is one. A sealed match has none yet, ruled on or not."""
    if match.ending is None:
        return None
    return ruling_on(match) or Outcome(_HOW.get(match.ending, Decided.PLAYED), match.winner, _pair(match.score))


def ruling_on(match: Any) -> Outcome | None:
    if not (ruling := match.ruling):
        return None
    return Outcome(Decided.FORFEIT if ruling["forfeit"] else Decided.PLAYED, ruling["winner"], _pair(ruling["score"]))


def _pair(score: list[int]) -> tuple[int, int]:
    return score[0], score[1]


def _entrant(row: Any) -> Entrant:
    left = None if row.status == Admission.ENTERED else row.status
    return Entrant(row.id, row.first_round, left, frozenset(row.requested_byes), tuple(map(tuple, row.adjustments)))


def _fixture(row: Any, percentages: tuple[float, float] | None) -> Fixture:
    sides = tuple(row.sides[0]), tuple(row.sides[1])
    outcome = outcome_of(row)
    if outcome and percentages and not row.ruling:
        outcome = replace(outcome, percentages=percentages)
    return Fixture(row.slot, row.round, sides, row.label, row.deals, row.bye, outcome)
