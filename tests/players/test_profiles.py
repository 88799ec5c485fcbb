import re
from collections import Counter

import pytest
from sqlalchemy import event, select

from league.accounts.models import Person
from league.core.db import db, transaction
from league.players import chart
from league.privacy import erasure, merging
from league.ratings.models import LedgerLine
from league.tables import event_store
from league.tables.commands import director
from league.tables.models import Match
from tests.players.history import casual, id_of
from tests.players.reading import section
from tests.support.pages import Visitor
from tests.support.showcase import HOSTILE
from tests.support.sockets import InProcessSeat, play, sit_down


@pytest.fixture
def profile(app):
    return lambda player, rest="", visitor=None: Visitor(app, visitor).open(f"/players/{id_of(app, player)}{rest}")


def seated(app, match, accounts):
    seats = [InProcessSeat(app, match, account) for account in accounts]
    sit_down(seats)
    return seats


def test_a_newcomer_has_a_profile_behind_their_menu(app, api):
    account = api.account()
    address = f"/players/{id_of(app, account)}"
    visitor = Visitor(app, account)
    assert f'<a href="{address}">Your profile</a>' in visitor.response.text
    assert "The chart begins with the first rated match." in visitor.open(address).text
    for name in ("matches", "titles", "podiums", "clubs"):
        assert " yet." in visitor.open(f"{address}/{name}").text


@pytest.mark.parametrize("address", ["nobody", "nobody/matches", "%00", "ş"])
def test_an_unknown_player_is_not_found(app, address):
    assert Visitor(app).open(f"/players/{address}").status == 404


def test_a_live_match_shows_nothing_until_it_ends_and_then_its_contracts(app, api, profile):
    match, accounts, _ = api.live_match(deals=7)
    before = [profile(account).text for account in accounts]
    seats = seated(app, match, accounts)
    play(seats, until=lambda view: view["deal"] == 7 and view["phase"] == "play")
    assert [profile(account).text for account in accounts] == before

    seats[1].send("resign")
    with app.app_context():
        *finished, _unfinished = event_store.load(match).game.deals
    for seat, account in enumerate(accounts):
        theirs = [deal for deal in finished if deal.auction.declarer == seat]
        declared = Counter(deal.auction.bid for deal in theirs)
        made = Counter(deal.auction.bid for deal in theirs if deal.play.taken[seat % 2] >= deal.auction.bid)
        page = profile(account)
        rows = re.findall(r"(\d+)(?: forced)? (\d+) / (\d+)", section(page, "contracts") or "")
        assert rows == [(str(bid), str(made[bid]), str(declared[bid])) for bid in sorted(declared)]
        assert f'href="/verify?match={match}"' in page.response.text
        assert ("Loss" if seat % 2 else "Win") in section(page, "matches")


def test_partners_opponents_and_the_visitors_own_record(app, clock, four, profile):
    ayse, burak, can, derya = four
    casual(app, clock, [ayse, burak, can, derya], winner=1)
    casual(app, clock, [burak, can, derya, ayse], winner=1)
    casual(app, clock, [derya, ayse, can, burak], winner=1, is_rated=False)
    page = profile(ayse, visitor=burak)
    assert section(page, "partners").endswith("Burak 1 1–0–0 Can 2 1–0–1")
    assert section(page, "opponents").endswith("Derya 3 2–0–1 Burak 2 1–0–1 Can 1 1–0–0")
    assert "Your record against Ayşe: 1 won, 0 drawn, 1 lost." in page.text
    assert section(page, "matches").count("Casual match") == 3
    assert "Rated matches: 2." in section(page, "elo")
    assert "Your record" not in profile(ayse, visitor=ayse).text


def test_a_guest_who_plays_on_paper_has_a_club_chart_and_a_title_that_follows_corrections(api, profile):
    cup = api.event(2, play="paper", names=[HOSTILE, "Can", "Burak", "Derya"])
    (match,) = api.matches(cup)
    winning = (90, -80) if match["entries"][0] == cup.entries[0] else (-80, 90)
    api.result(cup, match, winning)
    page = profile(HOSTILE)
    assert "Elo at Çınaraltı Kıraathanesi" in section(page, "elo") and "From 1500 to 1520." in section(page, "elo")
    assert "Kış Kupası Tournament champion" in section(page, "titles")
    assert "Win 90 : −80" in section(page, "matches") and "verify?match" not in page.response.text
    for shown in (page, profile("Can"), profile("Burak", "/matches")):
        assert HOSTILE in shown.text and HOSTILE not in shown.response.text

    api.result(cup, match, winning[::-1], reason="Sides mixed up")
    page = profile(HOSTILE)
    assert section(page, "titles") is None and section(profile("Burak"), "titles")
    assert section(page, "partners").endswith("Can 1 0–0–1")


def test_an_annulled_match_is_listed_but_not_counted_and_a_void_one_is_gone(app, api, clock, profile):
    match, accounts, _ = api.live_match()
    play(seated(app, match, accounts))
    assert any(section(profile(account), "contracts") for account in accounts)
    with app.app_context(), transaction():
        director.annul(db.session.get_one(Match, match))
    for page in map(profile, accounts):
        assert "Annulled" in section(page, "matches")
        assert (section(page, "partners"), section(page, "contracts")) == (None, None)
    with app.app_context(), transaction():
        director.void(db.session.get_one(Match, match), clock.now)
    assert "No matches yet." in profile(accounts[0]).text


def test_a_merged_guest_leads_to_one_profile_with_both_careers(app, api, clock, profile):
    first = api.event(2, play="paper", names=["Memet", "Can", "Burak", "Derya"])
    second = api.event(
        2, play="paper", names=["Mehmet", "Can", "Burak", "Derya"], club=first.club, organiser=first.organiser
    )
    for cup in (first, second):
        api.play_out(cup, lambda _match: (70, 70))
    ids = [id_of(app, each) for each in (first.organiser, "Memet", "Mehmet")]
    with app.app_context(), transaction():
        merging.merge_guests(*(db.session.get_one(Person, each) for each in ids), clock.now)
    assert Visitor(app).open(f"/players/{ids[1]}/matches").path == f"/players/{ids[2]}/matches"
    assert section(profile("Mehmet"), "partners").endswith("Can 2 0–2–0")
    assert section(profile("Can"), "partners").endswith("W-D-L Mehmet 2 0–2–0")
    assert "Memet" not in profile("Can").text + Visitor(app).open("/search?q=me").text


def test_a_deleted_player_has_no_profile_and_nothing_links_to_it(app, clock, four):
    casual(app, clock, four)
    clock.pass_time(weeks=1)
    gone, visitor = id_of(app, four[0]), Visitor(app)
    pages = ("/ratings", "/boards/weekly", "/boards/weekly/2026-W52", f"/players/{id_of(app, four[1])}", "/search?q=a")
    assert all(f'href="/players/{gone}"' in visitor.open(page).response.text for page in pages)
    with app.app_context(), transaction():
        erasure.delete_account(db.session.get_one(Person, gone), clock.now)
    assert visitor.open(f"/players/{gone}").status == 404
    for page in pages:
        assert gone not in visitor.open(page).response.text and "Ayşe" not in visitor.text


def test_a_podium_becomes_an_honour_when_its_week_closes(app, clock, four, profile):
    casual(app, clock, four)
    assert section(profile(four[0]), "podiums") is None
    clock.pass_time(weeks=1)
    assert section(profile(four[0]), "podiums").endswith("1 Week of 21 December 2026 9 çekirdek")


def test_a_long_career_is_paged_and_thinned_and_costs_no_more_queries(app, clock, four, profile, monkeypatch):
    def queries():
        address, statements = f"/players/{id_of(app, four[0])}", []
        with app.app_context():
            engine = db.engine
        event.listen(engine, "before_cursor_execute", note := lambda *call: statements.append(call[2]))
        app.test_client().get(address)
        event.remove(engine, "before_cursor_execute", note)
        return len(statements)

    played = [casual(app, clock, four)]
    for_one_match = queries()
    for number in range(51):
        clock.pass_time(days=1)
        played.append(casual(app, clock, four, winner=int(10 < number < 42)))
    assert queries() == for_one_match > 0

    pages = [profile(four[0], f"/matches?page={page}").response.text for page in (1, 2)]
    assert re.findall(r"verify\?match=(\w+)", "".join(pages)) == played[::-1]
    assert ['rel="next"' in page for page in pages] == [True, False]

    monkeypatch.setattr(chart, "POINTS", 8)
    with app.app_context():
        after = select(LedgerLine.rating_before + LedgerLine.change).where(LedgerLine.seat == 0)
        ratings = [round(each) for each in db.session.scalars(after.order_by(LedgerLine.sequence))]
    page = profile(four[0])
    assert len(re.search(r'<polyline points="([^"]*)"', page.response.text)[1].split()) <= 1 + 8
    assert f"to {ratings[-1]}. Highest {max(ratings)}, lowest {min(ratings)}. Rated matches: 52." in page.text
