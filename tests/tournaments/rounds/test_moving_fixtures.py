import pytest

from tests.support.pages import Visitor

WEEKLY = {"first_round_at": "2026-12-24T20:00:00+03:00", "round_every_minutes": 7 * 24 * 60}


@pytest.fixture
def fixture(app, api):
    event = api.event(4, **WEEKLY)
    match = api.matches(event)[0]
    return event, [Visitor(app, account).open(f"/matches/{match['id']}") for account in event.seats(match)]


def test_a_fixture_moves_when_the_other_pair_accepts(api, clock, fixture, public_log):
    event, pages = fixture
    assert (
        "https://wa.me/?text=Can+we+play"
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
