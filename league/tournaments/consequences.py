"""What an action did to a tournament, and what its format will do in turn, in sentences that name everyone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from flask_babel import format_datetime
from flask_babel import gettext as _
from sqlalchemy import func, select

from league.core.db import db
from league.tournaments import formats, overview, snapshots
from league.tournaments.models import Admission, Pairing, Report, Tournament, TournamentStatus
from league.tournaments.overview import Names
from league.tournaments.rounds import pairings
from league.tournaments.stages import chain
from league.tournaments.standings import places
from league.tournaments.values import Decided, Entrant, Fixture, Step

MOST_TOLD = 60


class _Listed(NamedTuple):
    id: str
    is_reported: bool


@dataclass(frozen=True)
class State:
    names: Names
    entrants: tuple[Entrant, ...]
    fixtures: dict[str, Fixture]  # by slot
    pairings: dict[str, _Listed]  # by slot
    round_times: dict[int, datetime | None]
    champion_id: str | None


def state_of(tournament: Tournament) -> State:
    is_reported = select(Report.pairing_id).where(Report.pairing_id == Pairing.id).exists()
    current = select(Pairing.slot, Pairing.id, is_reported).filter_by(tournament_id=tournament.id, is_void=False)
    last_round = db.session.scalar(select(func.max(Pairing.round)).filter_by(tournament_id=tournament.id)) or 0
    snapshot = snapshots.of(tournament)
    return State(
        overview.names_of_all(tournament),
        snapshot.entrants,
        {fixture.slot: fixture for fixture in snapshot.fixtures},
        {slot: _Listed(pairing_id, has_reports) for slot, pairing_id, has_reports in db.session.execute(current)},
        pairings.round_times(tournament, range(1, max(last_round, tournament.plan.rounds or 0) + 1)),
        tournament.champion_id,
    )


def since(before: State, tournament: Tournament, *, apart_from: Pairing | None = None) -> list[str]:
    """Inside the action's transaction. ``apart_from`` is the match that the action was plainly about."""
    after, champion_id = state_of(tournament), None
    if tournament.status != TournamentStatus.OPEN and (before.fixtures or after.fixtures):
        step = formats.advance(snapshot := snapshots.of(tournament))
        settled = formats.apply(snapshot, step)
        after = _once_settled(after, step, {fixture.slot: fixture for fixture in settled.fixtures})
        champion_id = places.champion(settled) if step.finished and tournament.crowns_its_winner else None
    told = [*_of_entries(before, after), *_of_matches(before, after, apart_from), *_of_round_times(before, after)]
    if champion_id and champion_id != before.champion_id:
        told.append(_("The tournament ends, with %(name)s as champion.", name=after.names.side_name([champion_id])))
    elif before.champion_id and not champion_id:
        told.append(_("%(name)s is no longer champion.", name=before.names.side_name([before.champion_id])))
    if (before.entrants, before.fixtures) != (after.entrants, after.fixtures):
        told += [
            _("Who was sent on to %(name)s does not change.", name=each.name) for each in chain.drawn_from(tournament)
        ]
    if len(told) > MOST_TOLD:
        told[MOST_TOLD:] = [_("And %(count)d more like these.", count=len(told) - MOST_TOLD)]
    return told


def _once_settled(state: State, step: Step, fixtures: dict[str, Fixture]) -> State:
    kept = {slot: listed for slot, listed in state.pairings.items() if slot not in step.void}
    return replace(state, fixtures=fixtures, pairings=kept)


def _of_entries(before: State, after: State) -> Iterator[str]:
    for entry_id, was in before.names.entries.items():
        match was.status, (now := after.names.entries.get(entry_id)) and now.status:
            case _, None:
                yield _("%(name)s is taken off the list.", name=was.name)
            case Admission.ENTERED, Admission.WAITING:
                yield _("%(name)s is left out, and goes on the waiting list.", name=was.name)
            case Admission.WAITING, Admission.ENTERED:
                yield _("%(name)s comes off the waiting list, and plays.", name=was.name)


def _of_matches(before: State, after: State, apart_from: Pairing | None) -> Iterator[str]:
    for slot, was in before.fixtures.items():
        if before.pairings[slot] == after.pairings.get(slot) or (apart_from and apart_from.slot == slot):
            continue
        now, named = after.fixtures.get(slot), _named(was, before.names)
        if was.bye:
            yield _("The bye is taken back: %(match)s.", match=named)
        elif now and now.pending and set(now.sides) == set(was.sides):
            yield _("To be played again: %(match)s.", match=named)
        else:
            yield _("Void: %(match)s.", match=named)
        if before.pairings[slot].is_reported and was.pending:
            yield _("Its reported score is thrown away.")
    for slot, now in after.fixtures.items():
        if slot in after.pairings and slot not in before.pairings:
            yield _("Back in the fixtures: %(match)s.", match=_named(now, after.names))
        is_forfeit = now.outcome is not None and now.outcome.how == Decided.FORFEIT
        if is_forfeit and now != before.fixtures.get(slot) and not (apart_from and apart_from.slot == slot):
            yield _("Forfeited: %(match)s.", match=_named(now, after.names))


def _of_round_times(before: State, after: State) -> Iterator[str]:
    for number, moment in after.round_times.items():
        if moment and number in before.round_times and moment != before.round_times[number]:
            yield _("Round %(round)d moves to %(time)s.", round=number, time=format_datetime(moment, "d MMMM, HH:mm"))


def _named(fixture: Fixture, names: Names) -> str:
    sides = [names.side_name(side) for side in fixture.sides if side]
    named = _("Round %(number)d", number=fixture.round) + ", " + " – ".join(sides)
    if (outcome := fixture.outcome) is None:
        return named
    if outcome.how != Decided.FORFEIT:
        return "{} ({} : {})".format(named, *outcome.score)
    if outcome.winner is None:
        return "{} ({})".format(named, _("neither side came"))
    return "{} ({})".format(named, _("%(name)s wins by forfeit", name=sides[outcome.winner]))
