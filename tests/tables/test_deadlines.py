from datetime import timedelta

import pytest

from tests.support.pages import Visitor
from tests.support.sockets import catch_up, mover, play, sit_down

DEALING, MOVE, RESERVE = 2, 30, 120


def test_the_server_ends_the_match_on_time_with_nobody_connected(api, clock, table):
    late = mover(table.seats).view["seat"]
    for seat in table.seats:
        seat.close()
    clock.pass_time(seconds=DEALING + MOVE + RESERVE - 0.1)
    assert api.matches(table.event)[0]["status"] == "playing"
    clock.pass_time(seconds=0.1)
    (told,) = api.get(f"/matches/{table.match}/archive")["matches"]
    assert (told["ending"], told["loser_seat"], told["winner"]) == ("timeout", late, 1 - late % 2)


def test_a_move_after_the_deadline_loses_even_before_the_sweep(clock, table):
    seat = mover(table.seats)
    clock.pass_time(seconds=DEALING + MOVE + RESERVE - 0.1)
    clock.now += timedelta(seconds=0.2)
    assert seat.act("pass")["error"] == "stale"
    assert catch_up(table.seats)["result"]["ending"] == "timeout"


def test_the_open_hand_runs_on_the_declarers_clock_and_its_owner_may_leave(clock, table):
    view = play(table.seats, until=lambda view: view["trick"] and len(view["trick"]["cards"]) == 2)
    declarer = view["contract"]["declarer"]
    table.seats[view["turn"]].close()
    clock.pass_time(seconds=DEALING + MOVE + 20)
    seat = table.seats[declarer]
    seat.act(seat.view["legal"][0])
    assert seat.catch_up()["clock"]["reserves"] == [100_000 if number == declarer else 120_000 for number in range(4)]


def test_no_clock_runs_while_the_page_shows_a_trick_or_a_summary(clock, table):
    clock.pass_time(seconds=DEALING)
    view = play(table.seats, until=lambda view: view["last_trick"])
    assert view["clock"]["starts_at"] - view["now"] == 1_500
    view = play(table.seats, until=lambda view: view["deal"] == 2)
    assert view["clock"]["starts_at"] - view["now"] == 8_000


def test_downtime_costs_nothing_and_the_table_is_told_why(clock, table):
    clock.pass_time(seconds=DEALING + 25)
    clock.pass_downtime(minutes=3)
    clock.run_jobs()
    view = catch_up(table.seats)
    assert (view["phase"], view["notice"]) == ("auction", "downtime")
    assert view["now"] - view["clock"]["starts_at"] == 25_000 - 10_000  # and ten seconds to reconnect


def test_a_move_that_arrives_as_the_host_wakes_is_not_charged_for_its_sleep(clock, table):
    seat = mover(table.seats)
    clock.now += timedelta(minutes=10)
    assert seat.act("pass")["error"] == "stale"
    assert mover(table.seats).act("pass")["ok"]
    assert catch_up(table.seats)["clock"]["reserves"] == [120_000] * 4


@pytest.mark.parametrize(("seated", "winner"), [((0, 2), 0), ((0, 1, 3), 1), ((0, 1), None), ((), None)])
def test_a_pair_that_has_not_sat_down_by_the_deadline_forfeits(app, api, clock, open_table, seated, winner):
    table = open_table()
    for number in seated:
        table.seats[number].join()
        table.seats[number].pledge()
    assert api.matches(table.event)[0]["sit_by"] == "2026-12-23T17:10:00+00:00"
    clock.pass_time(minutes=10)
    (match,) = api.matches(table.event)
    assert (match["status"], match["ending"], match["winner"]) == ("finished", "forfeit", winner)
    assert api.get(f"/players/{table.accounts[0].name}")["matches"] == 0
    assert "deadline for sitting down passed" in Visitor(app).open(f"/tournaments/{table.event.id}/log").text


def test_downtime_moves_the_deadline_for_sitting_down(api, clock, open_table):
    table = open_table()
    clock.pass_downtime(minutes=30)
    assert api.matches(table.event)[0]["sit_by"] == "2026-12-23T17:40:10+00:00"


def test_when_the_rounds_time_is_up_the_deal_in_progress_is_the_last(clock, open_table):
    table = open_table(deals=5, limit_minutes=1)
    sit_down(table.seats)
    play(table.seats, until=lambda view: view["deal"] == 2)
    clock.pass_time(minutes=1)
    view = play(table.seats)
    assert (view["result"]["ending"], view["deal"], view["last_deal"]) == ("called", 2, True)


def test_an_organisers_pause_and_added_time_are_public(app, clock, table):
    desk = Visitor(app, table.event.organiser).open(f"/matches/{table.match}")
    seat = mover(table.seats)
    desk.submit("/pause")
    clock.pass_time(hours=1)
    seat.catch_up()
    assert seat.act("pass")["error"] == "paused"
    desk.submit("/resume").submit("/add_time")
    assert mover(table.seats).act("pass")["ok"]
    assert catch_up(table.seats)["clock"]["reserves"] == [240_000] * 4
    log = Visitor(app).open(f"/tournaments/{table.event.id}/log").text
    assert all(words in log for words in ("Paused: round 1", "Resumed: round 1", "2 minute(s) added"))
