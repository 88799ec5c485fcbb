from engine.clock import LIVE, PRACTICE, Clock

SECOND = 1000
START = Clock.start(LIVE, seat=0, at=0)


def test_a_move_within_30_seconds_is_free():
    assert START.pressed(30 * SECOND, 1).reserves == (120 * SECOND,) * 4


def test_time_past_that_comes_off_the_movers_reserve_for_the_whole_match():
    clock = START.pressed(40 * SECOND, 1).pressed(41 * SECOND, 0).pressed(76 * SECOND, 1)
    assert clock.reserves == (105 * SECOND, 120 * SECOND, 120 * SECOND, 120 * SECOND)


def test_it_runs_out_with_the_reserve():
    assert not START.has_run_out(150 * SECOND - 1)
    assert START.has_run_out(150 * SECOND)


def test_practice_has_ten_minutes_a_move_and_no_reserve():
    assert Clock.start(PRACTICE, 0, 0).deadline == 600 * SECOND


def test_the_next_clock_waits_for_the_page():
    assert START.pressed(SECOND, 1, delay_ms=8 * SECOND).deadline == 159 * SECOND


def test_a_quick_player_does_not_cut_that_wait_short_for_the_others():
    assert START.pressed(SECOND, 1, delay_ms=8 * SECOND).pressed(2 * SECOND, 2).starts_at == 9 * SECOND


def test_a_pause_costs_nothing():
    paused = START.paused(10 * SECOND)
    assert not paused.has_run_out(10_000 * SECOND)
    assert paused.resumed(1010 * SECOND).deadline == 1150 * SECOND


def test_downtime_during_a_pause_is_not_given_back_twice():
    assert START.paused(0).credited(60 * SECOND).resumed(60 * SECOND).deadline == 210 * SECOND
