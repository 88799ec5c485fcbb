from collections import Counter
from itertools import combinations, permutations

import pytest

from league.tournaments.formats import check_late_entry, planned_rounds
from league.tournaments.standings.places import champion
from league.tournaments.values import FormatError
from tests.tournaments.formats.desk import DOUBLE_NO_SHOW, Desk


def test_six_entries_follow_the_published_berger_table():
    desk = Desk("round_robin", 6)
    table = " | ".join(desk.round(number) for number in range(1, 6))
    assert table == "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1"


def test_in_an_odd_field_the_top_number_is_the_bye():
    desk = Desk("round_robin", 5)
    assert [desk.round(1), desk.round(2)] == ["1-bye 2-5 3-4", "4-bye 5-3 1-2"]


@pytest.mark.parametrize("size", [2, 3, 7, 10, 63, 64])
def test_everyone_meets_everyone_once_and_is_at_one_table_a_round(size):
    desk = Desk("round_robin", size)
    ids = [entrant.id for entrant in desk.snapshot.entrants]
    assert Counter(frozenset(match.entries) for match in desk.matches) == Counter(map(frozenset, combinations(ids, 2)))
    appearances = Counter((fixture.round, entry) for fixture in desk.snapshot.fixtures for entry in fixture.entries)
    assert set(appearances.values()) == {1}
    assert len(appearances) == size * planned_rounds(desk.snapshot.settings, size)


def test_a_double_round_robin_changes_sides_for_the_second_meeting():
    desk = Desk("round_robin", 5, double=True)
    assert sorted(match.entries for match in desk.matches) == sorted(permutations("12345", 2))


def test_a_postponed_match_does_not_hold_up_a_later_bye():
    desk = Desk("round_robin", 5)
    desk.beat(5, 3)
    desk.beat(1, 2)
    assert (desk.row(1).byes, desk.row(4).byes) == (0, 1)


def test_a_leaver_with_under_half_played_is_struck_from_the_table():
    desk = Desk("round_robin", 6)
    desk.play_round()
    desk.play_round()
    step = desk.withdraw(2)
    assert len(step.void) == 3 and not step.forfeit
    assert desk.noted("struck") == [("2",)]
    assert (desk.row(2).struck, desk.row(2).points, desk.row(2).rank) == (True, 0, 6)
    assert (desk.row(1).points, desk.row(1).played) == (2, 1)


def test_a_leaver_with_half_played_forfeits_the_rest():
    desk = Desk("round_robin", 5)
    desk.play_round()
    desk.play_round()
    step = desk.withdraw(3)
    assert len(step.forfeit) == 2 and not step.void
    assert desk.noted("rest_forfeited") == [("3",)]
    assert (desk.row(3).struck, desk.row(3).won, desk.row(3).lost) == (False, 2, 2)


def test_a_correction_that_lifts_a_leaver_to_half_restores_its_results():
    desk = Desk("round_robin", 5)
    desk.beat(3, 4)
    desk.end(3, 5, DOUBLE_NO_SHOW)
    desk.withdraw(3)
    assert desk.row(3).struck
    step = desk.beat(3, 5)
    assert len(step.forfeit) == 2
    assert not desk.row(3).struck


def test_leaving_with_no_match_to_come_changes_nothing():
    desk = Desk("round_robin", 4)
    for other in (1, 2):
        desk.end(4, other, DOUBLE_NO_SHOW)
    desk.play_out()
    desk.withdraw(4)
    assert (desk.row(4).struck, desk.row(3).points) == (False, 2)


def test_when_all_but_one_leave_the_event_ends_and_says_why():
    desk = Desk("round_robin", 4)
    assert desk.withdraw(2, 3, 4).finished
    assert desk.noted("too_few_left") == [()]
    assert champion(desk.snapshot) is None


def test_a_late_pair_takes_the_place_of_the_bye():
    desk = Desk("round_robin", 5)
    desk.play_round()
    step = desk.enter_late()
    assert (len(step.void), len(step.add)) == (4, 4)
    assert desk.round(1) == "1-bye 2-5 3-4"
    assert desk.between(6, 4).round == 2
    with pytest.raises(FormatError, match="no_bye_to_take"):
        check_late_entry(desk.snapshot)


def test_a_late_pair_joins_after_a_round_that_has_a_result():
    desk = Desk("round_robin", 5)
    assert check_late_entry(desk.snapshot) == 1
    desk.beat(2, 5)
    assert check_late_entry(desk.snapshot) == 2
    desk.play_out()
    with pytest.raises(FormatError, match="no_rounds_left"):
        check_late_entry(desk.snapshot)
