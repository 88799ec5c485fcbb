from collections import Counter
from itertools import combinations, product

import pytest

from tests.tournaments.formats.desk import Desk


def partnerships(desk):
    return Counter(frozenset(side) for match in desk.matches for side in match.sides)


def sit_outs(desk):
    rests = Counter(fixture.entries[0] for fixture in desk.snapshot.fixtures if fixture.bye)
    return [rests[entrant.id] for entrant in desk.snapshot.entrants]


@pytest.mark.parametrize("size", [size for size in range(4, 25) if size % 4 < 2])
def test_a_whist_design_partners_everyone_once_and_opposes_everyone_twice(size):
    desk = Desk("individual", size)
    desk.play_out()
    everyone = [frozenset(two) for two in combinations((entrant.id for entrant in desk.snapshot.entrants), 2)]
    assert partnerships(desk) == dict.fromkeys(everyone, 1)
    assert Counter(frozenset(two) for match in desk.matches for two in product(*match.sides)) == dict.fromkeys(
        everyone, 2
    )
    assert sit_outs(desk) == [size % 4] * size


def test_eight_play_the_published_design():
    desk = Desk("individual", 8)  # its players 0 to 6 and X are our 1 to 8
    desk.play_round()
    assert [desk.round(1), desk.round(2)] == ["3+4-5+7 6+2-1+8", "4+5-6+1 7+3-2+8"]


@pytest.mark.parametrize(
    ("size", "rounds"),
    [*((size, None) for size in range(6, 24) if size % 4 > 1), (25, 12), (27, 12), (70, 34), (1023, 3)],
)
def test_without_a_design_no_partner_repeats_and_sit_outs_stay_even_after_every_round(size, rounds):
    desk = Desk("individual", size, rounds=rounds)
    while desk.pending:
        assert len(desk.pending) == size // 4
        assert max(sit_outs(desk)) - min(sit_outs(desk)) <= 1
        desk.play_round()
    assert set(partnerships(desk).values()) == {1}
    assert desk.matches[-1].round >= (rounds or size - 1)


def test_both_partners_earn_the_result():
    desk = Desk("individual", 4)
    (match,) = desk.pending
    desk.beat(match.sides[0][0], match.sides[1][0])
    assert [desk.row(player).points for player in match.entries] == [2, 2, 0, 0]


def test_a_design_gives_way_to_matching_when_someone_leaves():
    desk = Desk("individual", 12, rounds=6)
    desk.play_round()
    desk.withdraw(3)
    desk.play_out()
    assert set(partnerships(desk).values()) == {1}
    assert all("3" not in fixture.entries for fixture in desk.snapshot.fixtures if fixture.round > 2)


def test_a_latecomer_is_not_the_one_to_sit_out():
    desk = Desk("individual", 8, rounds=4)
    desk.enter_late()
    desk.play_out()
    assert sit_outs(desk)[8] == 0 and set(partnerships(desk).values()) == {1}


def test_a_partner_repeated_after_withdrawals_is_announced():
    desk = Desk("individual", 8)
    desk.withdraw(5, 6, 7, 8)
    desk.play_out()
    repeats = sum(times - 1 for times in partnerships(desk).values())
    assert repeats == len(desk.noted("partner_repeated")) > 0


def test_three_players_cannot_go_on():
    desk = Desk("individual", 4)
    assert desk.withdraw(4).finished and desk.noted("too_few_left") == [()]
