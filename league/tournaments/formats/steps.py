"""From the results to the changes that they call for. Nothing is counted or remembered between calls."""

from dataclasses import replace

from league.tournaments.formats.base import leavers, same_match
from league.tournaments.formats.catalogue import FORMATS
from league.tournaments.values import Decided, Fixture, Note, NoteCode, Outcome, Snapshot, Step


def advance(snapshot: Snapshot) -> Step:
    """Everything that must change now. Once it is applied, a second call changes nothing."""
    if snapshot.is_cut_short:
        return Step(finished=True)
    rules = FORMATS[snapshot.settings.format]
    notes = _disqualifications(snapshot)
    settled = snapshot
    while True:
        schedule = rules.schedule(settled)
        notes += schedule.notes
        if schedule.fixtures == settled.fixtures:
            break
        settled = replace(settled, fixtures=schedule.fixtures)

    step = _changes(snapshot.fixtures, settled.fixtures)
    too_few = len(snapshot.entrants) - len(leavers(snapshot)) < rules.min_entries
    if too_few and schedule.finished and (step.void or step.forfeit):
        notes.append(Note("too_few_left"))
    return replace(step, notes=tuple(dict.fromkeys(notes)), finished=schedule.finished)


def apply(snapshot: Snapshot, step: Step) -> Snapshot:
    void = set(step.void)
    fixtures = [*(fixture for fixture in snapshot.fixtures if fixture.slot not in void), *step.add]
    for index, fixture in enumerate(fixtures):
        if fixture.slot in step.forfeit:
            fixtures[index] = replace(fixture, outcome=Outcome(Decided.FORFEIT, step.forfeit[fixture.slot]))
    return replace(snapshot, fixtures=tuple(fixtures))


def _changes(before: tuple[Fixture, ...], after: tuple[Fixture, ...]) -> Step:
    old = {fixture.slot: fixture for fixture in before}
    kept, add, forfeit = set(), [], {}
    for fixture in after:
        was = old.get(fixture.slot)
        if was and same_match(was, fixture) and (was.outcome is None or was.outcome == fixture.outcome):
            kept.add(fixture.slot)
        else:
            was = replace(fixture, outcome=None)
            add.append(was)
        if fixture.outcome and not was.outcome:
            winner = fixture.outcome.winner
            forfeit[fixture.slot] = None if winner is None else was.sides.index(fixture.sides[winner])
    return Step(tuple(slot for slot in old if slot not in kept), tuple(add), forfeit)


def _disqualifications(snapshot: Snapshot) -> list[Note]:
    code: NoteCode = "results_forfeited" if snapshot.settings.disqualified_results == "forfeit" else "results_stand"
    return [Note(code, entries=(entrant.id,)) for entrant in snapshot.entrants if entrant.left == "disqualified"]
