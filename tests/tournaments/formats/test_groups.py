from itertools import combinations

import pytest

from league.tournaments.formats import bracket, planned_rounds
from league.tournaments.standings.places import champion, standings
from league.tournaments.values import Settings, Snapshot
from tests.tournaments.formats.desk import Desk, entrants


def after_the_groups(size=8, **settings):
    desk = Desk("groups", size, **settings)
    while desk.pending[0].label == "group":
        desk.play_round()
    return desk


def opening_places(snapshot):
    return [seat.source for node in bracket(snapshot).sections[0].columns[0].nodes for seat in node.seats]


def test_seeds_are_dealt_to_and_fro():
    tables = standings(Desk("groups", 8).snapshot)
    assert {table.group: "".join(row.entry for row in table.rows) for table in tables} == {"A": "1458", "B": "2367"}


def test_the_empty_bracket_names_the_group_places():
    assert [f"{place.group}{place.place}" for place in opening_places(Desk("groups", 8).snapshot)] == [
        "A1",
        "B2",
        "B1",
        "A2",
    ]


def test_winners_meet_runners_up_of_another_group():
    desk = after_the_groups()
    assert desk.round(4) == "1-3 2-4"
    desk.play_out()
    assert (champion(desk.snapshot), desk.matches[-1].round) == ("1", planned_rounds(desk.snapshot.settings, 8))
    assert desk.ranks() == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 5, 7: 7, 8: 7}


@pytest.mark.parametrize("groups", [2, 3, 4, 5, 6, 7, 8, 11, 30])
@pytest.mark.parametrize("qualifiers", [1, 2, 3, 4, 5, 8])
def test_group_mates_meet_as_late_as_possible(groups, qualifiers):
    lines = opening_places(Snapshot(Settings("groups", groups=groups, qualifiers=qualifiers), entrants(groups * 8)))
    places = [(line, place) for line, place in enumerate(lines) if place.kind == "group"]
    assert len({place for _, place in places}) == groups * qualifiers
    # Only so many rounds before the end can hold all of one group's qualifiers apart.
    latest = len(lines).bit_length() - (qualifiers - 1).bit_length()
    for (line, place), (other_line, other) in combinations(places, 2):
        assert place.group != other.group or (line ^ other_line).bit_length() >= latest


def test_group_winners_get_the_byes():
    opening = after_the_groups(12, groups=3).round(4).split()
    assert [fixture for fixture in opening if "bye" in fixture] == ["1-bye", "2-bye"]


def test_a_score_that_changes_who_qualifies_voids_only_that_side_of_the_bracket():
    desk = Desk("groups", 6)
    for winner, loser, margin in [(1, 4, 50), (4, 5, 30), (5, 1, 10), (2, 3, 10), (2, 6, 10), (3, 6, 10)]:
        desk.beat(winner, loser, margin)
    assert desk.round(4) == "1-3 2-4"
    step = desk.beat(4, 5, margin=5)
    assert (step.void, desk.between(2, 5).slot) == (("K1-2",), "K1-2")


def test_leaving_in_the_knockout_is_a_forfeit_there():
    desk = after_the_groups(disqualified_results="forfeit")
    step = desk.change(1, left="disqualified")
    assert (step.void, step.forfeit) == ((), {"K1-1": 1})


@pytest.mark.parametrize("left", ["withdrawn", "disqualified"])
def test_a_pair_that_went_out_on_a_tiebreak_and_then_leaves_does_not_reopen_its_group(left):
    desk = Desk("groups", 3)
    for winner, loser, margin in [(1, 2, 10), (2, 3, 50), (3, 1, 20)]:
        desk.beat(winner, loser, margin)
    assert desk.round(4) == "2-1"
    desk.change(3, left=left)
    assert [desk.row(entry).rank for entry in (2, 1, 3)] == [1, 2, 3]


def test_a_pair_that_left_during_the_groups_is_passed_over():
    desk = Desk("groups", 8)
    desk.play_round()
    desk.play_round()
    desk.withdraw(1)
    desk.play_round()
    assert desk.round(4) == "4-3 2-5"


def test_group_names_go_on_past_z():
    assert [table.group for table in standings(Snapshot(Settings("groups"), entrants(112)))][-3:] == ["Z", "AA", "AB"]
