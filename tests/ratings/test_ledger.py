import pytest
from sqlalchemy import update

from engine.rules import Rules
from league.accounts import people
from league.accounts.models import Person
from league.core.db import db, new_id, transaction
from league.tables.commands import setup as table_setup
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, play, sit_down


@pytest.fixture
def resigned(app, api):
    """Team 1 resigned in the second deal."""
    match, accounts, event = api.live_match()
    seats = [InProcessSeat(app, match, account) for account in accounts]
    sit_down(seats)
    play(seats, until=lambda view: view["deal"] == 2)
    seats[1].send("resign")
    return match, accounts, event


def on_the_site(api, accounts):
    return [tuple(api.get(f"/players/{account.name}").values()) for account in accounts]


def in_the_club(api, event):
    return {
        row["player"]: (row["rating"], row["matches"]) for row in api.get(f"/clubs/{event.club}/ratings")["ratings"]
    }


def test_a_live_match_moves_both_elos_cekirdek_and_the_board_once(api, clock, resigned):
    _, accounts, event = resigned
    clock.run_jobs()
    assert on_the_site(api, accounts) == [(1520, 1, 3), (1480, 1, 0), (1520, 1, 3), (1480, 1, 1)]
    assert in_the_club(api, event)[accounts[0].name] == (1520, 1)
    board = api.get("/boards/weekly/current")
    assert board["week"] == "2026-W52"
    assert [(row["rank"], row["cekirdek"]) for row in board["rows"]] == [(1, 3), (1, 3), (3, 1), (4, 0)]


def test_an_organisers_ruling_moves_the_clubs_elo_and_never_the_sites(api, resigned):
    match, accounts, event = resigned
    before = on_the_site(api, accounts)
    assert api.result(event, {"id": match}, (0, 50), reason="Signals").status == 200
    assert in_the_club(api, event)[accounts[0].name] == (1480, 1)
    assert on_the_site(api, accounts) == before


def test_a_paper_result_counts_in_the_club_alone(api):
    match, accounts, event = api.live_match()
    api.result(event, {"id": match}, (120, 40))
    assert in_the_club(api, event)[accounts[0].name] == (1520, 1)
    assert on_the_site(api, accounts) == [(1500, 0, 0)] * 4


def test_weeks_missed_while_the_site_was_down_are_closed_and_kept(api, clock, resigned):
    live = api.get("/boards/weekly/2026-W52")
    clock.pass_downtime(weeks=3)
    assert not live["closed"]
    assert api.get("/boards/weekly/2026-W52") == live | {"closed": True}
    assert api.get("/boards/weekly/current") == {"week": "2027-W02", "closed": False, "rows": []}


@pytest.mark.parametrize("week", ["2026-W54", "2025-W53", "2026-52", "0000-W01", "now"])
def test_a_week_that_does_not_exist_is_not_found(api, week):
    assert api.attempt("GET", f"/boards/weekly/{week}").status == 404


def test_only_the_administrator_annuls_a_match(app, api, clock, resigned):
    match, accounts, event = resigned
    clock.pass_time(weeks=1)
    organiser = Visitor(app, event.organiser)
    token = {
        "annul-csrf_token": organiser.open(f"/matches/{match}").response.text.split('token" value="')[1].split('"')[0]
    }
    assert organiser.force(f"/matches/{match}/annul", **token, **{"annul-reason": "Cheating"}).status == 403

    administrator = api.account("yonetici")
    with app.app_context(), transaction():
        db.session.execute(update(Person).where(Person.name == "yonetici").values(is_administrator=True))
    Visitor(app, administrator).open(f"/matches/{match}").submit("/annul", {"annul-reason": "Cheating"})
    assert on_the_site(api, accounts) == [(1500, 0, 0)] * 4
    assert api.get("/boards/weekly/2026-W52")["rows"] == []
    assert in_the_club(api, event)[accounts[0].name] == (1520, 1)


def test_outside_tournaments_the_same_four_earn_from_three_matches_a_day(app, api, clock):
    accounts = [api.account() for _ in range(4)]

    def play_one():
        match = new_id()
        with app.app_context(), transaction():
            players = tuple(people.account_named(account.name).id for account in accounts)
            table_setup.set_up([table_setup.NewMatch(match, players, Rules(), 30, 120)])
            table_setup.open_tables([match], None, clock.now)
        seats = [InProcessSeat(app, match, account) for account in accounts]
        sit_down(seats)
        seats[0].send("resign")
        accounts.append(accounts.pop(0))  # changing seats makes no new foursome
        return api.get(f"/players/{accounts[0].name}")["matches"]

    assert [play_one() for _ in range(4)] == [1, 2, 3, 3]
    clock.pass_time(hours=4)  # midnight in Istanbul
    assert play_one() == 4
