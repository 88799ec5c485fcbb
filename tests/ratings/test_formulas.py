from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from league.ratings.boards import week_of
from league.ratings.formulas import Strength, cekirdek_by_seat, elo_changes, results_by_seat


def test_newcomers_move_by_half_of_40():
    assert elo_changes([Strength()] * 4, results_by_seat(0)) == [20, -20, 20, -20]


def test_a_teams_rating_is_its_mean_and_k_is_each_players_own():
    players = [Strength(2000, 19), Strength(1500, 20), Strength(1800, 20), Strength(1500, 0)]
    assert elo_changes(players, results_by_seat(0)) == pytest.approx([40 / 11, -20 / 11, 20 / 11, -40 / 11])


def test_a_draw_favours_the_weaker_team():
    players = [Strength(1900), Strength(1500), Strength(1900), Strength(1500)]
    assert elo_changes(players, results_by_seat(None))[1] == pytest.approx(40 * (1 / 2 - 1 / 11))


@pytest.mark.parametrize(
    ("winner", "deals", "loser_seat", "paid"),
    [(0, 3, None, [9, 3, 9, 3]), (None, 5, None, [10] * 4), (0, 2, 3, [6, 2, 6, 0]), (1, 0, 0, [0] * 4)],
)
def test_cekirdek_is_paid_for_each_finished_deal(winner, deals, loser_seat, paid):
    assert cekirdek_by_seat(winner, deals, loser_seat) == paid


def test_monday_half_past_midnight_in_istanbul_is_the_new_week():
    assert week_of(datetime(2026, 12, 27, 21, 30, tzinfo=UTC), ZoneInfo("Europe/Istanbul")) == "2026-W53"
    assert week_of(datetime(2026, 12, 27, 20, 59, tzinfo=UTC), ZoneInfo("Europe/Istanbul")) == "2026-W52"
    assert week_of(datetime(2027, 1, 2, tzinfo=UTC), ZoneInfo("Europe/Istanbul")) == "2026-W53"
