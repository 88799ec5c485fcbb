"""A table stays paused while any reason for it stands, and every screen says which."""

import re

from tests.support.pages import Visitor
from tests.support.sockets import catch_up, mover, seats_at, sit_down


def drop(tables):
    for seats in tables:
        for seat in seats:
            seat.close()


def test_when_three_tables_drop_at_once_the_round_pauses_until_they_are_back(app, api, clock, hall, public_log):
    event, tables, _ = hall
    drop(tables[:3])
    clock.pass_time(minutes=10)
    assert len(api.matches(event, "playing")) == 4
    assert tables[3][0].catch_up()["pause"]

    for match in api.matches(event, "playing")[:3]:
        for seat in seats_at(app, event, match):
            seat.join()
    assert mover(tables[3]).act("pass")["ok"]
    assert "lost their connection at once" in public_log(event)


def test_an_outage_does_not_hold_an_unattended_round_for_ever(api, clock, hall):
    event, tables, _ = hall
    drop(tables)
    clock.pass_time(minutes=15)
    clock.pass_time(minutes=3)
    assert [match["ending"] for match in api.matches(event, "finished")] == ["timeout"] * 4


def test_two_tables_that_leave_are_no_outage(hall):
    _, tables, _ = hall
    drop(tables[:2])
    assert tables[3][0].catch_up()["pause"] is None


def come_back(app, api, event, tables):
    matches = {match["id"]: match for match in api.matches(event)}
    returned = [seats_at(app, event, matches[seats[0].match]) for seats in tables]
    for seats in returned:
        for seat in seats:
            seat.join()
    return returned


def reasons(seats):
    return (pause := catch_up(seats)["pause"]) and pause["reasons"]


def press(page, seats, verb):
    return page.open(page.path).submit(f"/matches/{seats[0].match}/{verb}")


def test_the_directors_pause_outlasts_an_outage(app, api, clock, hall):
    event, tables, page = hall
    press(page, tables[0], "pause")
    drop(tables)
    tables = come_back(app, api, event, tables)
    assert [reasons(seats) for seats in tables] == [["table"], None, None, None]
    clock.pass_time(hours=1)
    assert [match["id"] for match in api.matches(event, "playing")] == [tables[0][0].match]


def test_the_directors_pause_outlasts_the_rounds(clock, hall):
    _, tables, page = hall
    press(page, tables[0], "pause").submit("/desk/pause")
    assert [reasons(seats) for seats in tables[:2]] == [["table", "round"], ["round"]]
    assert "Table paused by the organiser Round paused by the organiser" in page.text
    page.submit("/desk/resume")
    assert [reasons(seats) for seats in tables[:2]] == [["table"], None]
    clock.pass_time(hours=1)
    press(page, tables[0], "resume")
    assert mover(tables[0]).act("pass")["ok"]
    assert catch_up(tables[0])["clock"]["reserves"] == [120_000] * 4


def test_a_second_tap_on_resume_does_not_end_the_rounds_pause_too(hall):
    _, tables, page = hall
    press(page, tables[0], "pause").submit("/desk/pause")
    for _tap in range(2):
        page.force(f"/matches/{tables[0][0].match}/resume")
    assert reasons(tables[0]) == ["round"]


def test_a_granted_pause_outlasts_the_rounds_and_runs_out_under_it(clock, hall):
    _, tables, page = hall
    for seats in tables[:2]:
        assert seats[(mover(seats).view["seat"] + 1) % 4].send("pause")["ok"]
    page.submit("/desk/pause").submit("/desk/resume")
    assert reasons(tables[0]) == ["granted"]
    page.submit("/desk/pause")
    clock.pass_time(minutes=30)
    assert reasons(tables[0]) == ["round"]
    page.submit("/desk/resume")
    assert mover(tables[0]).act("pass")["ok"]
    assert catch_up(tables[0])["clock"]["reserves"] == [120_000] * 4


def test_the_hall_does_not_wait_for_players_at_a_table_that_the_director_paused(app, api, hall):
    event, tables, page = hall
    press(page, tables[0], "pause")
    drop(tables[:3])
    assert reasons(tables[3]) == ["outage"]
    come_back(app, api, event, tables[1:3])
    assert reasons(tables[3]) is None


def test_pausing_the_last_table_that_is_cut_off_ends_the_outage(app, api, hall):
    event, tables, page = hall
    drop(tables[:3])
    come_back(app, api, event, tables[1:3])
    assert reasons(tables[3]) == ["outage"]
    press(page, tables[0], "pause")
    assert reasons(tables[3]) is None


def test_every_screen_says_why_and_which_tables_play_on(app, hall):
    event, tables, page = hall
    screens = [f"/tournaments/{event.id}{path}" for path in ("", "/tv")]
    press(page, tables[1], "pause")
    for path in (*screens, f"/matches/{tables[1][0].match}"):
        assert "Table paused by the organiser" in Visitor(app).open(path).text
    drop([tables[0], *tables[2:]])
    for path in screens:
        assert "Several tables lost their connection" in Visitor(app).open(path).text
    page.force(f"/tournaments/{event.id}/desk/pause")
    for path in screens:
        assert "The organiser has paused the round. No clock is running." in Visitor(app).open(path).text
    page.force(f"/matches/{tables[2][0].match}/play_on")
    for path in screens:
        assert "The organiser has paused the round. These tables play on: 3." in Visitor(app).open(path).text


def test_the_tv_stops_counting_in_a_pause_and_then_counts_to_the_later_time(app, api, clock, desk):
    event = api.event(2, limit_minutes=30)
    sit_down(seats_at(app, event, api.matches(event)[0]))

    def counts_to():
        return set(
            re.findall(r'data-until="[^"]*T(\d+:\d+)', Visitor(app).open(f"/tournaments/{event.id}/tv").response.text)
        )

    assert counts_to() == {"17:30"}
    page = desk(event).open(f"/tournaments/{event.id}/desk").submit("/desk/pause")
    assert counts_to() == set()
    clock.pass_time(minutes=10)
    page.submit("/desk/resume")
    assert counts_to() == {"17:40"}
