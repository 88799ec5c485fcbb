from itertools import pairwise

import pytest
from icalendar import Calendar

from tests.notices.timed_match import TimedMatch
from tests.support.sockets import InProcessSeat, sit_down
from tests.support.visitor import Visitor


def events_at(app, path):
    response = app.test_client().get(path, headers={"Accept-Language": "en"})
    assert response.content_type == "text/calendar; charset=utf-8"
    return Calendar.from_ical(response.data).walk("VEVENT")


def feed_of(app, account):
    visitor = Visitor(app, account)
    path = f"/people/{visitor.id}/calendar.ics"
    assert path in visitor.get("/account")
    return path


@pytest.mark.parametrize("whose", ["tournament", "player"])
def test_a_match_that_is_moved_and_then_cancelled_keeps_its_uid(app, api, clock, whose):
    timed = TimedMatch(app, api, clock, latecomers="ask")
    path = feed_of(app, timed.players[0]) if whose == "player" else f"/tournaments/{timed.event.id}/calendar.ics"
    versions, first_match = events_at(app, path), timed.match["id"]
    moved = timed.move(days=4)
    versions += events_at(app, path)
    clock.pass_time(days=4)
    moved_once_open = timed.move(days=1)
    assert timed.match["id"] == first_match
    versions += events_at(app, path)
    timed.cancel()
    versions += events_at(app, path)

    assert len({each["uid"] for each in versions}) == 1
    assert all(earlier["sequence"] < later["sequence"] for earlier, later in pairwise(versions))
    assert [each.start for each in versions] == [timed.first_time, moved, moved_once_open, moved_once_open]
    assert [each["status"] for each in versions] == ["CONFIRMED"] * 3 + ["CANCELLED"]


def test_a_substitute_after_the_lock_takes_over_the_entry_in_the_calendar(app, api, clock):
    timed = TimedMatch(app, api, clock)
    leaving, staying, coming = *timed.players[:2], api.member(timed.event.club)
    (before,) = events_at(app, feed_of(app, leaving))
    clock.pass_time(days=3)
    sit_down([InProcessSeat(app, timed.match["id"], account) for account in timed.players])
    timed.substitute(leaving, coming)
    for account, status in ((leaving, "CANCELLED"), (staying, "CONFIRMED"), (coming, "CONFIRMED")):
        (after,) = events_at(app, feed_of(app, account))
        assert (after["uid"], after["status"], after.start) == (before["uid"], status, before.start)
        assert after["sequence"] > before["sequence"]


def test_a_feed_holds_the_matches_that_have_a_time_and_names_stay_text(app, api, clock):
    name = r"Kış; a,b\n END:VEVENT " + "ğ" * 50
    timed = TimedMatch(app, api, clock, size=5, name=name, round_every_minutes=7 * 24 * 60)
    events = events_at(app, f"/tournaments/{timed.event.id}/calendar.ics")
    assert len({each["uid"] for each in events}) == 10
    assert {each["description"].partition(" · ")[0] for each in events} == {name}
    assert len(events_at(app, feed_of(app, timed.players[0]))) == 4
    assert events_at(app, f"/tournaments/{api.event().id}/calendar.ics") == []
