import pytest

from tests.support.pages import Visitor
from tests.support.sockets import seats_at, sit_down

WEEKLY = {"first_round_at": "2026-12-24T20:00:00+03:00", "round_every_minutes": 7 * 24 * 60}


@pytest.fixture
def fixture(app, api):
    event = api.event(4, **WEEKLY)
    match = api.matches(event)[0]
    return event, [Visitor(app, account).open(f"/matches/{match['id']}") for account in event.seats(match)]


def test_a_fixture_moves_when_the_other_pair_accepts(api, clock, fixture, public_log):
    event, pages = fixture
    assert (
        "https://wa.me/?text=Can%20we%20play"
        in pages[0].submit("/propose", {"propose-time": "2027-01-02T21:00"}).response.text
    )
    assert (
        "must accept" in pages[2].open(pages[2].path).force(f"{pages[2].path}/accept", time="2027-01-02T18:00:00Z").text
    )
    assert api.matches(event)[0]["opens_at"] == "2026-12-24T17:00:00+00:00"

    assert "Takım 1 proposes Sat 2 Jan, 21:00" in pages[1].open("/").text
    pages[1].open(pages[0].path).submit("/accept")
    assert api.matches(event)[0]["opens_at"] == "2027-01-02T18:00:00+00:00"
    assert "Moved to 2 January 2027, 21:00" in public_log(event)

    clock.pass_time(days=1)
    api.play_out(event)
    clock.pass_time(days=7)
    assert [match["round"] for match in api.matches(event, "ready")] == [2, 2]
    assert api.attempt("GET", f"/tournaments/{event.id}/rounds/1/archive").status == 200


def test_a_proposal_that_has_changed_is_not_accepted_unseen(api, fixture):
    event, pages = fixture
    pages[0].submit("/propose", {"propose-time": "2027-01-02T21:00"})
    pages[1].open(pages[1].path)
    pages[0].submit("/propose", {"propose-time": "2027-01-03T04:00"})
    assert "no longer stands" in pages[1].submit("/accept").text
    assert api.matches(event)[0]["opens_at"] == "2026-12-24T17:00:00+00:00"


def test_a_time_in_the_past_is_refused(fixture):
    assert "within the next 120 days" in fixture[1][0].submit("/propose", {"propose-time": "2026-12-01T21:00"}).text


def test_on_a_club_night_players_cannot_move_a_match(app, api):
    match, accounts, _ = api.live_match()
    assert "Propose another time" not in Visitor(app, accounts[0]).open(f"/matches/{match}").text


def test_a_move_after_the_table_has_opened_keeps_the_match_and_shows_its_new_time(app, api, clock, fixture):
    event, pages = fixture
    clock.pass_time(days=1, minutes=1)
    match = api.matches(event)[0]
    early = seats_at(app, event, match)[0]
    early.join()
    early.pledge()
    pages[0].submit("/propose", {"propose-time": "2026-12-25T21:00"})
    pages[1].open(pages[1].path).submit("/accept")
    assert "To come · Fri 25 Dec, 21:00" in pages[0].open(pages[0].path).text
    assert api.matches(event, "void") == []
    assert (early.catch_up()["status"], early.view["seated"]) == ("pending", [False] * 4)
    clock.pass_time(days=1, hours=1)
    assert sit_down(seats_at(app, event, match))["phase"] == "auction"


def test_a_time_that_passes_with_a_proposal_unanswered_is_held_and_told(app, api, clock, fixture, desk):
    event, pages = fixture
    pages[0].submit("/propose", {"propose-time": "2026-12-26T21:00"})
    clock.pass_time(days=1)
    clock.pass_time(minutes=10)
    held, forfeited, *_later = api.matches(event)
    assert (held["status"], held["overdue"], forfeited["ending"]) == ("ready", True, "forfeit")
    assert "Not played in time" in pages[1].open("/").text and "or forfeit it?" in desk(event).open("/").text
    assert "You lost a match by forfeit" in Visitor(app, event.seats(forfeited)[0]).open("/").text
    assert pages[1].force("/lobby/quick", deals=3).status == 302  # it keeps nobody from another table
    pages[1].open(f"/matches/{held['id']}").submit("/accept")
    moved = api.matches(event)[0]
    assert (moved["status"], moved["overdue"], moved["play_by"]) == ("pending", False, None)
    assert "or forfeit it?" not in desk(event).open("/").text


def test_a_held_fixture_does_not_keep_the_next_week_shut(api, clock, fixture):
    event, pages = fixture
    pages[0].submit("/propose", {"propose-time": "2026-12-26T21:00"})
    for days in (1, 1, 6):
        clock.pass_time(days=days)
    assert [match["round"] for match in api.matches(event, "ready")] == [1, 2, 2]


def test_any_paper_fixture_can_be_reported_whatever_its_week(app, api):
    event = api.event(0, start=False, play="paper", **WEEKLY)
    for number in range(4):
        api.enter(event, f"Takım {number}", [api.member(event.club) for _ in range(2)])
    api.start(event)
    last = api.matches(event)[-1]
    one, other = (Visitor(app, account).open(f"/matches/{last['id']}") for account in event.seats(last)[:2])
    one.submit("/report", {"report-first": 190, "report-second": 120})
    assert "Is this score right?" in other.open("/").text and "reported a score" in other.open("/notices").text
    other.open(f"/matches/{last['id']}").submit("/agree")
    assert api.matches(event)[-1]["score"] == [190, 120]
