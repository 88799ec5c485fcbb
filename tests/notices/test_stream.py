from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from league.accounts import inbox
from league.accounts.models import Person
from league.core.db import transaction
from league.notices import quiet_hours
from tests.support.api import PASSWORD
from tests.support.home_league import HomeLeague
from tests.support.pages import Visitor


@pytest.fixture
def league(app, api, clock):
    return HomeLeague(app, api, clock)


def test_a_notice_is_stored_with_its_change_or_not_at_all(clock, league):
    clock.pass_time(days=7)
    league.desk.asking().submit(f"{league.id}/absent")  # tried, shown and rolled back
    assert "forfeit" not in league.notices(league.accounts()[0])


def test_a_correction_is_told_once_with_its_figures_and_replaces_the_ruling_on_the_card(api, clock, league):
    player, match = league.accounts()[1], league.match()
    api.result(league.event, match, (190, -80))
    assert "ruled your match lost" in league.card(player)
    clock.pass_time(minutes=1)
    api.result(league.event, match, (-80, 190), reason="Ters yazılmış")
    assert "corrected your result: Takım 1 −80, Takım 4 190" in league.card(player) and "ruled" not in league.card(
        player
    )
    listed = league.notices(player)
    assert (listed.count("corrected your result"), listed.count("ruled your match")) == (1, 1)


def test_an_announcement_reaches_everyone_who_is_still_in(api, league):
    event = league.event
    api.call("DELETE", f"/tournaments/{event.id}/entries/{event.entries[3]}", event.organiser)
    league.desk.submit(text="Bu hafta bayram")
    told = ["Bu hafta bayram" in league.notices(pair[1]) for pair in event.players.values()]
    assert told == [True, True, True, False]


def test_those_who_ask_hear_once_that_a_table_needs_a_fourth_and_only_while_it_does(app, api, clock):
    host, second, third, keen, other = (Visitor(app, api.account()) for _ in range(5))
    keen.open("/notices/choices").submit(wants_fourths="y")
    room = host.open("/lobby/new").submit().path
    second.force(f"{room}/seats/1")
    assert "needs a fourth" not in keen.open("/").text
    third.force(f"{room}/seats/2")
    assert f'href="{room}"' in keen.open("/").response.text and "needs a fourth" not in other.open("/notices").text
    third.force("/lobby/leave")
    assert "needs a fourth" not in keen.open("/").text
    third.force(f"{room}/seats/2")
    assert len(keen.client.get("/account/export.json").json["notices"]) == 1


def test_a_leagues_organiser_hears_a_call_for_the_director(league):
    league.page(0).submit("/call")
    assert "The director has been called" in league.card(league.event.organiser)
    league.desk.submit("/answered")
    assert "The director has been called" not in league.card(league.event.organiser)


def test_notices_go_with_their_person_and_after_ninety_days(app, clock, league):
    leaver, stayer = league.accounts()[:2]
    league.offer(0, 24)
    league.visitor(leaver).open("/account/delete").submit(values={"delete-present": PASSWORD})
    assert "Your next match is open" in league.notices(stayer) and leaver.name not in league.notices(stayer)
    clock.pass_time(days=91)
    with app.app_context(), transaction():
        inbox.drop_old(clock.now)
    assert "Wed 23 Dec" not in league.notices(stayer)


@pytest.mark.parametrize(
    ("hours", "now", "end"),
    [
        ((23, 8), "2027-01-05T21:59", None),
        ((23, 8), "2027-01-05T22:00", "2027-01-06T07:00"),
        ((23, 8), "2027-01-06T07:00", None),
        ((13, 15), "2027-01-06T13:59", "2027-01-06T14:00"),
        ((9, 9), "2027-01-06T08:30", None),
        ((23, 8), "2027-03-27T23:00", "2027-03-28T06:00"),  # the clocks go forward
    ],
)
def test_quiet_hours_are_those_of_the_persons_own_wall_clock(hours, now, end):
    person = Person(quiet_from=hours[0], quiet_until=hours[1], zone="Europe/Berlin")
    moments = [each and datetime.fromisoformat(each).replace(tzinfo=UTC) for each in (now, end)]
    assert quiet_hours.end_of(person, moments[0]) == moments[1]


def test_a_calendar_has_the_window_and_then_the_agreed_time_each_with_an_alarm(app, league):
    def entry():
        feed = Calendar.from_ical(app.test_client().get(f"/tournaments/{league.event.id}/calendar.ics").data)
        return next(each for each in feed.events if each["url"].endswith(league.id))

    before = entry()
    assert (before["status"], str(before.start), str(before.end)) == ("TENTATIVE", "2026-12-23", "2026-12-31")
    assert [str(alarm.trigger) for alarm in before.alarms.times] == ["2026-12-29 18:00:00"]
    league.agree(24)
    after = entry()
    assert (after["uid"], after["status"]) == (before["uid"], "CONFIRMED") and after["sequence"] > before["sequence"]
    assert [str(alarm.trigger) for alarm in after.alarms.times] == ["2026-12-24 16:30:00+00:00"]
    league.play()
    assert entry().alarms.times == []
