from collections import Counter
from random import Random

import pytest

from league.tournaments.formats import bracket
from league.tournaments.standings.places import champion
from tests.tournaments.formats.desk import Desk, won_by


def test_eight_play_fourteen_matches():
    desk = Desk("double_elimination", 8)
    desk.play_out()
    assert len(desk.matches) == 14
    assert desk.ranks() == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 5, 7: 7, 8: 7}


def test_a_fifteenth_match_is_labelled_as_the_decider():
    desk = Desk("double_elimination", 8)
    while desk.pending[0].label != "final":
        desk.play_round()
    assert not desk.beat(2, 1).finished
    assert (len(desk.matches), desk.pending[0].label, desk.ranks()[1]) == (15, "final_decider", 1)
    assert desk.beat(2, 1).finished
    assert champion(desk.snapshot) == "2"


@pytest.mark.parametrize("seed", range(10))
def test_sixteen_have_no_rematch_where_the_second_rounds_losers_drop_in(seed):
    random, desk = Random(seed), Desk("double_elimination", 16)
    desk.play_out(lambda _: won_by(random.randrange(2)))
    earlier = {frozenset(match.entries) for match in desk.matches if match.round < 3}
    dropping_in = {frozenset(match.entries) for match in desk.matches if match.slot.startswith("L2-")}
    assert len(dropping_in) == 4 and earlier.isdisjoint(dropping_in)


@pytest.mark.parametrize("size", [*range(2, 20), 33, 128])
def test_everyone_but_the_champion_loses_twice(size):
    random, desk = Random(size), Desk("double_elimination", size)
    desk.play_out(lambda _: won_by(random.randrange(2)))
    losses = Counter(match.sides[1 - match.outcome.winner][0] for match in desk.matches)
    assert losses.pop(champion(desk.snapshot), 0) <= 1
    assert list(losses.values()) == [2] * (size - 1)


def test_each_connector_of_the_drawing_leads_from_the_node_that_feeds_it():
    sections = bracket(Desk("double_elimination", 16).snapshot).sections
    assert [(section.name, len(section.columns)) for section in sections] == [
        ("winners", 4),
        ("losers", 6),
        ("final", 2),
    ]
    for section in sections:
        for before, column in zip(section.columns, section.columns[1:], strict=False):
            width = {"fork": 2, "straight": 1}[column.connector]
            for index, node in enumerate(column.nodes):
                feeders = {feeder.slot for feeder in before.nodes[index * width : (index + 1) * width]}
                assert feeders == {seat.source.slot for seat in node.seats if seat.source.kind == "winner"}
