"""A tournament as it stood after one of its rounds, with the results as they have been corrected since."""

from dataclasses import replace

from league.tournaments.formats import FORMATS
from league.tournaments.values import EntryId, Fixture, Snapshot


def after_round(snapshot: Snapshot, number: int) -> Snapshot:
    """Whoever entered later is left out, and whoever left later is still there."""
    if all(fixture.round <= number for fixture in snapshot.fixtures):
        return snapshot
    byes_are_given = FORMATS[snapshot.settings.format].pairs_by_round
    still_there = {
        entry
        for fixture in snapshot.fixtures
        if fixture.round >= number
        for entry in _present_at(fixture, byes_are_given)
    }
    entrants = tuple(
        replace(
            entrant,
            left=None if entrant.id in still_there else entrant.left,
            adjustments=tuple(each for each in entrant.adjustments if each[0] <= number),
        )
        for entrant in snapshot.entrants
        if entrant.first_round <= number
    )
    fixtures = tuple(fixture for fixture in snapshot.fixtures if fixture.round <= number)
    return Snapshot(snapshot.settings, entrants, fixtures)


def _present_at(fixture: Fixture, byes_are_given: bool) -> tuple[EntryId, ...]:
    """A round robin's bye is drawn at the start, and so says nothing of who was in the hall."""
    if fixture.played or (fixture.bye and byes_are_given):
        return fixture.entries
    if fixture.outcome and fixture.outcome.winner is not None:
        return fixture.sides[fixture.outcome.winner]
    return ()
