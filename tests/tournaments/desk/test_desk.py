import re

import pytest

from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, catch_up, mover, play, seats_at, sit_down


def test_it_shows_who_is_missing_the_deal_the_score_and_the_clocks_but_no_card(app, api, clock, desk):
    event = api.event(4)
    playing, waiting = (seats_at(app, event, match) for match in api.matches(event, "ready"))
    sit_down(playing)
    view = play(playing, until=lambda view: view["deal"] == 2)
    waiting[0].join(), waiting[0].pledge()
    clock.pass_time(seconds=8 + 40)
    page = desk(event).open(f"/tournaments/{event.id}/desk")
    assert "Deal 2 of 3" in page.text
    assert f"Takım 1 {view['score'][0]}".replace("-", "−") in page.text
    assert sorted(re.findall(r"\b\d:\d\d", page.text)) == ["1:50", "2:00", "2:00", "2:00"]
    assert page.text.count("Missing") == 3
    assert not re.search(r"\b[SHDC][2-9TJQKA]\b", page.text)


def test_only_organisers_see_it(app, api):
    event = api.event(2)
    assert Visitor(app, event.players[event.entries[0]][0]).open(f"/tournaments/{event.id}/desk").status == 403


def test_a_call_brings_the_table_to_the_top_until_it_is_answered(app, hall):
    event, tables, page = hall
    assert InProcessSeat(app, tables[2][0].match, event.organiser).send("call_director")["error"] == "not_seated"
    assert tables[2][1].send("call_director")["ok"]
    assert re.search(r"Table (\d)", page.open(page.path).text)[1] == "3"
    assert "calls the director" in page.text
    assert "calls the director" not in page.submit("/answered").text


def test_an_announcement_reaches_the_tables_and_the_events_page(app, hall):
    event, tables, page = hall
    page.submit(text="Çay <b>hazır</b>")
    tables[3][2].catch_up()
    assert tables[3][2].traffic[-1] == ("announcement", {"text": "Çay <b>hazır</b>"})
    assert "Announcement: Çay <b>hazır</b>" in Visitor(app).open(f"/tournaments/{event.id}").text


def test_a_paused_round_runs_no_clock_and_no_deadline(app, api, clock, desk):
    event = api.event(4)
    playing, waiting = (seats_at(app, event, match) for match in api.matches(event, "ready"))
    sit_down(playing)
    page = desk(event).open(f"/tournaments/{event.id}/desk").submit("/desk/pause")
    clock.pass_time(hours=2)
    for seat in waiting:
        seat.join(), seat.pledge()
    assert [match["status"] for match in api.matches(event)[:2]] == ["playing", "ready"]

    page.submit("/desk/resume")
    assert catch_up(waiting)["phase"] == "shuffle"
    assert mover(playing).act("pass")["ok"]
    assert catch_up(playing)["clock"]["reserves"] == [120_000] * 4


@pytest.fixture
def late(app, api, clock, desk):
    """Team 0 has sat down, and ten minutes have passed."""
    event = api.event(2, latecomers="ask")
    for seat in seats_at(app, event, api.matches(event)[0])[::2]:
        seat.join(), seat.pledge()
    clock.pass_time(minutes=10)
    return event, desk(event).open(f"/tournaments/{event.id}/desk")


def test_on_a_club_night_a_late_pair_is_a_question_and_not_a_loss(api, clock, late):
    event, page = late
    assert "What now?" in page.text
    assert "What now?" not in page.submit("/wait").text
    clock.pass_time(hours=1)
    assert "What now?" in page.open(page.path).text
    assert api.matches(event)[0]["status"] == "ready"


def test_the_desk_may_forfeit_the_pair_that_is_missing(api, late):
    event, page = late
    page.submit("/forfeit")
    assert [(match["ending"], match["winner"]) for match in api.matches(event)] == [("forfeit", 0)]


def test_a_table_whose_player_is_due_elsewhere_is_shown_with_the_reason_until_it_opens(api, clock, desk):
    older = api.event(2, name="Dünkü Kupa")
    shared, (blocking,) = older.players[older.entries[0]][0], api.matches(older)
    event = api.event(3, start=False, organiser=older.organiser, club=older.club)
    api.enter(event, "Geç Kalan", [shared, api.member(older.club)])
    api.start(event)
    page = desk(event).open(f"/tournaments/{event.id}/desk")
    assert page.text.count("Cannot open yet") == 1
    assert f"Still due at table 1 of Dünkü Kupa: {shared.name}." in page.text
    assert f'href="/matches/{blocking["id"]}"' in page.response.text

    api.result(older, blocking, (1, 0), reason="Unutulmuş")
    clock.pass_time(seconds=5)
    assert "Cannot open yet" not in page.open(page.path).text
    assert page.text.count("Sit down by") == 2


def test_an_announcement_is_on_a_players_home_page_until_it_is_taken_down(app, api, desk):
    event = api.event(2)
    player = Visitor(app, event.players[event.entries[0]][0])
    page = desk(event).open(f"/tournaments/{event.id}/desk").submit(text="Çay hazır")
    assert "Çay hazır" in player.open("/").text
    page.submit("/clear")
    for path in ("/", f"/tournaments/{event.id}", f"/tournaments/{event.id}/tv"):
        assert "Çay hazır" not in player.open(path).text
