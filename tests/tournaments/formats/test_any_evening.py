"""Every format, driven through whatever an evening can bring, reaches a consistent end."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from league.tournaments.formats import FORMATS, advance, bracket, planned_rounds
from league.tournaments.standings.crosstables import crosstable
from league.tournaments.standings.places import champion, placings, standings
from league.tournaments.standings.tiebreaks import TIEBREAKS
from league.tournaments.values import Decided, FormatError, Outcome, Points
from tests.tournaments.formats.desk import DOUBLE_NO_SHOW, DRAW, Desk, won_by

EVENINGS = 20
MISHAP_TURNS = 40


def any_outcome(random):
    side = random.randrange(2)
    unusual = [DRAW, DRAW, DOUBLE_NO_SHOW, Outcome(Decided.FORFEIT, side), Outcome(Decided.ABANDONED, side, (20, 30))]
    return random.choice(unusual) if random.random() < 0.3 else won_by(side, random.randint(1, 60))


def any_desk(name, random):
    while True:
        with suppress(FormatError):
            return Desk(
                name,
                random.randint(2, 8 if name == "round_robin" else 18),
                rounds=random.choice([None, *range(1, 8)]) if name == "swiss" else random.randint(1, 7),
                double=random.random() < 0.2,
                third_place=random.random() < 0.5,
                drawn=random.choice(["decider", "seed"]),
                groups=random.choice([None, 2, 3]),
                qualifiers=random.randint(1, 3),
                points=random.choice([Points(), Points(3, 2, 1, 3), Points(1, 0.5, 0, 0.5)]),
                tiebreaks=tuple(random.sample(TIEBREAKS, random.randint(0, 5))),
                disqualified_results=random.choice(["stand", "forfeit"]),
                lots=str(random.random()),
                every_place=name in ("knockout", "groups") and random.random() < 0.4,
                best_of_the_rest=random.choice([0, 0, 1, 2]) if name == "groups" else 0,
                ranked_by=random.choice(["matches", "matches", "score"]),
            )


def mishap(desk, random):
    by_round = FORMATS[desk.snapshot.settings.format].pairs_by_round
    entrant = random.choice(desk.snapshot.entrants)
    ended = [match.slot for match in desk.matches if match.outcome]
    match random.choice(["leave", "return", "late", "bye", "correct", "correct", "replay", "shuffle"]):
        case "leave":
            desk.change(entrant.id, left=random.choice(["withdrawn", "disqualified"]))
        case "return" if by_round:
            desk.change(entrant.id, left=None)
        case "late":
            with suppress(FormatError):
                desk.enter_late()
        case "bye" if by_round:
            desk.change(entrant.id, requested_byes=entrant.requested_byes | {random.randint(1, 7)})
        case "correct" if ended:
            desk.record({random.choice(ended): any_outcome(random)})
        case "replay" if ended:
            desk.record({random.choice(ended): None})
        case "shuffle":  # the order in which fixtures are stored, and sides swapped before play
            fixtures = [replace(f, sides=f.sides[::-1]) if f.pending else f for f in desk.snapshot.fixtures]
            desk.snapshot = replace(desk.snapshot, fixtures=tuple(random.sample(fixtures, len(fixtures))))


def assert_consistent(desk):
    snapshot, again = desk.snapshot, advance(desk.snapshot)
    assert (again.void, again.add, again.forfeit, again.finished) == ((), (), {}, desk.step.finished)
    assert again.finished == (not desk.pending)
    assert len({fixture.slot for fixture in snapshot.fixtures}) == len(snapshot.fixtures)

    seats = Counter((f.round, entry) for f in snapshot.fixtures if f.label != "decider" for entry in f.entries)
    assert set(seats.values()) <= {1}
    gone = {entrant.id for entrant in snapshot.entrants if entrant.left}
    assert all(gone.isdisjoint(match.entries) for match in desk.pending)
    last = planned_rounds(snapshot.settings, len(snapshot.entrants))
    assert all(fixture.round <= last + (fixture.label in ("final_decider", "decider")) for fixture in snapshot.fixtures)


def assert_ranked(desk):
    snapshot = desk.snapshot
    everyone = sorted(entrant.id for entrant in snapshot.entrants)
    places = placings(snapshot)
    assert sorted(row.entry for table in standings(snapshot) for row in table.rows) == everyone
    assert sorted(place.entry for place in places) == everyone
    assert [place.rank for place in places] == sorted(place.rank for place in places)
    assert all(len(line.cells) == len(table.columns) for table in crosstable(snapshot) for line in table.lines)
    if winner := champion(snapshot):
        assert desk.step.finished and [place.entry for place in places if place.rank == 1] == [winner]
    if drawing := bracket(snapshot):
        nodes = [node for section in drawing.sections for column in section.columns for node in column.nodes]
        drawn = {fixture for node in nodes for fixture in node.fixtures}
        assert drawn == {fixture for fixture in snapshot.fixtures if fixture.label != "group"}


def assert_as_if_right_from_the_start(desk):
    """Entering only the results that stand, in order, gives the same schedule and the same placings."""
    results = {match.slot: match for match in desk.matches}
    clean = Desk(desk.snapshot.settings.format, 4)
    clean.snapshot = replace(desk.snapshot, fixtures=())
    clean.advance()
    while clean.pending:
        wanted = {match.slot: results[match.slot] for match in clean.pending}
        assert all(set(match.sides) == set(wanted[match.slot].sides) for match in clean.pending)
        clean.snapshot = replace(clean.snapshot, fixtures=tuple(wanted.get(f.slot, f) for f in clean.snapshot.fixtures))
        clean.advance()
    assert set(clean.snapshot.fixtures) == set(desk.snapshot.fixtures)
    assert placings(clean.snapshot) == placings(desk.snapshot)


@pytest.mark.parametrize("seed", range(EVENINGS))
@pytest.mark.parametrize("name", FORMATS)
def test_any_evening_reaches_a_consistent_end(name, seed):
    random = Random(f"{name} {seed}")
    desk = any_desk(name, random)
    for turn in range(500):
        played = {match.slot for match in desk.matches if match.played}
        if turn < MISHAP_TURNS and random.random() < 0.35:
            mishap(desk, random)
            assert_ranked(desk)
        elif desk.pending:
            some = random.sample(desk.pending, min(3, len(desk.pending)))
            step = desk.record({match.slot: any_outcome(random) for match in some})
            assert played.isdisjoint(step.void)
        else:
            break
        assert_consistent(desk)
        assert not FORMATS[name].pairs_by_round or played <= {match.slot for match in desk.matches}
    assert desk.step.finished
    assert_ranked(desk)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", ["knockout", "double_elimination", "groups"])
def test_corrections_leave_no_trace_in_a_bracket(name, seed):
    random = Random(f"{name} {seed}")
    desk = any_desk(name, random)
    for _ in range(4):
        desk.play_out(lambda _: any_outcome(random))
        desk.record({random.choice(desk.matches).slot: any_outcome(random)})
    desk.play_out(lambda _: any_outcome(random))
    assert_as_if_right_from_the_start(desk)
