import pytest

from league.tables import event_store
from league.tournaments import revisions
from tests.support.pages import Visitor


def numbered(event, match):
    return tuple(event.entries.index(entry) + 1 if entry else None for entry in match["entries"])


def open_rounds(api, event):
    return [match["round"] for match in api.matches(event, "ready")]


def test_a_round_robin_is_published_whole_in_berger_order(api):
    event = api.event(6)
    matches = api.matches(event)
    published = "1-6 2-5 3-4 6-4 5-3 1-2 2-6 3-1 4-5 6-5 1-4 2-3 3-6 4-2 5-1"
    assert " ".join("{}-{}".format(*numbered(event, match)) for match in matches) == published
    assert len({match["shuffle"]["commitment"] for match in matches}) == 15
    assert open_rounds(api, event) == [1, 1, 1]


def test_tables_open_at_the_rounds_time_and_not_before(api, clock):
    event = api.event(4, first_round_at="2026-12-23T21:00:00+03:00", round_every_minutes=45)
    clock.pass_time(minutes=59)
    assert open_rounds(api, event) == []
    clock.pass_time(minutes=1)
    for match in api.matches(event, "ready"):
        api.result(event, match, (1, 0))
    assert open_rounds(api, event) == []
    clock.pass_time(minutes=45)
    assert open_rounds(api, event) == [2, 2]


def test_no_shows_alone_carry_an_event_to_its_end_without_a_champion(api, clock):
    event = api.event(4)
    for number in (1, 2, 3):
        assert open_rounds(api, event) == [number, number]
        clock.pass_time(minutes=10)
    assert (api.state(event)["status"], api.state(event)["champion"]) == ("finished", None)


@pytest.mark.parametrize(("pace", "then_open"), [("rounds", [1]), ("free", [1, 2, 4])])
def test_a_match_may_open_as_soon_as_both_pairs_are_free(api, pace, then_open):
    event = api.event(6, pace=pace)
    for match in api.matches(event, "ready")[:2]:
        api.result(event, match, (1, 0))
    assert open_rounds(api, event) == then_open


def test_nobody_is_due_at_two_tables_at_once(api, clock):
    first = api.event(2)
    second = api.event(1, start=False, organiser=first.organiser, club=first.club)
    api.enter(second, "Aynı Takım", first.players[first.entries[0]])
    api.start(second)
    assert open_rounds(api, second) == []
    api.play_out(first)
    clock.pass_time(seconds=5)
    assert open_rounds(api, second) == [1]


def test_an_organiser_moves_a_round(api, desk, public_log):
    event = api.event(4)
    desk(event).open(f"/tournaments/{event.id}/times").submit(round="2", time="2026-12-24T20:00")
    assert [match["opens_at"] for match in api.matches(event)[2:5]] == ["2026-12-24T17:00:00+00:00"] * 2 + [None]
    assert "Round 2 was set for 24 December 2026, 20:00" in public_log(event)


def test_a_players_home_page_has_the_next_match_and_one_button_to_it(app, api):
    event = api.event(4)
    match = api.matches(event, "ready")[0]
    home = Visitor(app, event.seats(match)[0])
    assert "Round 1, table 1, sit down by 20:10 Kış Kupası · Against Takım 4" in home.text
    assert home.response.text.count('href="/tables/') == home.response.text.count(f'href="/tables/{match["id"]}"') == 1


class TestInBerlin:
    @pytest.fixture
    def site_settings(self):
        return {"BATAK_TIMEZONE": "Europe/Berlin"}

    def test_a_weekly_fixture_keeps_its_hour_when_the_clocks_change(self, api):
        event = api.event(3, first_round_at="2027-03-25T20:00:00+01:00", round_every_minutes=7 * 24 * 60)
        times = [match["opens_at"] for match in api.matches(event, "pending")]
        assert times == ["2027-03-25T19:00:00+00:00", "2027-04-01T18:00:00+00:00", "2027-04-08T18:00:00+00:00"]

    def test_a_time_that_does_not_exist_gets_a_message(self, api, desk):
        event = api.event(4, play="paper")
        page = desk(event).open(f"/tournaments/{event.id}/times").submit(round="2", time="2027-03-28T02:30")
        assert "That time does not exist" in page.text


def test_a_crash_as_the_rounds_last_match_ends_still_advances_it_once(api, clock):
    event = api.event(4, format="swiss", rounds=2, play="paper")
    with event_store.awaits_settling.muted(), revisions.awaits_advancing.muted():  # stored, and then nothing more
        for match in api.matches(event, "ready"):
            api.result(event, match, (1, 0))
    assert open_rounds(api, event) == []
    clock.pass_downtime(minutes=3)
    clock.run_jobs()
    assert open_rounds(api, event) == [2, 2]
    assert len(api.get(f"/tournaments/{event.id}/archives")["archives"]) == 1
    assert {row["matches"] for row in api.get(f"/clubs/{event.club}/ratings")["ratings"]} == {1}
