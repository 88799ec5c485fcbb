import pytest

from league.ratings import pages
from tests.players.history import casual
from tests.players.reading import section, table_rows
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, sit_down


@pytest.fixture
def club(api, four):
    """Burak founded it."""
    return api.call("POST", "/clubs", four[1], name="Çınaraltı")["id"]


def test_this_weeks_board_shows_last_weeks_podium_with_shared_places(app, clock, four):
    casual(app, clock, four)
    assert section(Visitor(app).open("/boards/weekly"), "podium") is None
    clock.pass_time(weeks=1)
    casual(app, clock, four, winner=1)
    page = Visitor(app).open("/boards/weekly")
    assert section(page, "podium") == "Last week's podium 1 Ayşe , Can 9 çekirdek 3 Burak , Derya 3 çekirdek"
    assert table_rows(page)[0].startswith("1 Burak 9")
    assert table_rows(page.open("/boards/weekly/2026-W52"))[0] == "1 Ayşe 9 +20 1"


def test_nobody_stands_on_the_podium_without_cekirdek(app, api, clock):
    match, accounts, _ = api.live_match()
    seats = [InProcessSeat(app, match, account) for account in accounts]
    sit_down(seats)
    seats[0].send("resign")
    clock.pass_time(weeks=1)
    page = Visitor(app).open("/boards/weekly/2026-W52")
    assert len(table_rows(page)) == 4 and section(page, "podium") is None


def test_the_visitors_row_is_on_every_page_once(app, clock, four, monkeypatch):
    monkeypatch.setattr(pages, "PAGE_SIZE", 2)
    casual(app, clock, four)
    visitor = Visitor(app, four[3])
    names = [[row.split()[1] for row in table_rows(visitor.open(f"/boards/weekly?page={page}"))] for page in (1, 2)]
    assert names == [["Derya", "Ayşe", "Can"], ["Burak", "Derya"]]


def test_a_clubs_board_ranks_its_members_by_what_they_earned_anywhere(app, api, clock, four, club):
    casual(app, clock, four)
    assert table_rows(Visitor(app).open(f"/clubs/{club}/board")) == ["1 Burak 3 −20 1"]
    api.call("POST", f"/clubs/{club}/members", four[0])
    assert table_rows(Visitor(app).open(f"/clubs/{club}/board")) == ["1 Ayşe 9 +20 1", "2 Burak 3 −20 1"]
    assert len(api.get("/boards/weekly/current")["rows"]) == 4


def test_joining_a_club_changes_none_of_its_past_weeks(app, api, clock, four, club):
    casual(app, clock, four)
    clock.pass_time(weeks=1)
    api.call("POST", f"/clubs/{club}/members", four[0])
    page = Visitor(app).open(f"/clubs/{club}/board")
    assert section(page, "podium") == "Last week's podium 1 Burak 3 çekirdek"
    assert f'href="/clubs/{club}/board/2026-W52"' in page.response.text
    assert table_rows(page.open(f"/clubs/{club}/board/2026-W52")) == ["1 Burak 3 −20 1"]


@pytest.mark.parametrize(("week", "status"), [("2000-W01", 200), ("2999-W52", 200), ("2026-W54", 404)])
def test_any_real_week_has_a_board(app, club, week, status):
    assert Visitor(app).open(f"/clubs/{club}/board/{week}").status == status
