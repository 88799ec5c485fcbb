"""Opening a table, and taking and keeping its seats."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from league.core import web
from league.core.times import rfc3339
from league.lobby import seating
from tests.support.pages import Visitor
from tests.support.sockets import sit_down


def test_the_fourth_to_sit_starts_a_match_on_the_tables_terms(four, start):
    match = start(deals=5, raise_after_ruff=None)

    view = sit_down([each.socket(match) for each in four])
    assert view["rules"] == {"deals": 5, "raise_after_ruff": False}
    assert (view["clock"]["move_ms"], view["clock"]["reserves"]) == (30_000, [120_000] * 4)
    assert [each["name"] for each in four[0].socket(match).join()["view"]["players"]] == [
        each.account.name for each in four
    ]
    assert f'href="/tables/{match}"' in four[0].open("/").response.text


def test_only_the_four_are_called_to_the_table_and_a_late_phone_is_told_too(four, player, start):
    seated, onlooker = four[0].follow(), player().follow()
    match = start()

    def calls(socket):
        return [each["args"][0] for each in socket.client.get_received() if each["name"] == "lobby_match"]

    assert (calls(seated), calls(onlooker)) == ([{"match": match}], [])
    assert four[1].follow().ack == {"ok": True, "match": match}


def test_of_two_who_take_one_seat_at_once_one_gets_it(four):
    host, *rivals = four
    room = host.open_table()
    for rival in rivals:
        rival.open(room)
    with ThreadPoolExecutor() as pool:
        told = list(pool.map(lambda rival: "Someone else has just taken" in rival.submit("/seats/1").text, rivals))

    assert sorted(told) == [False, True, True]
    assert host.seats(room)[1] == rivals[told.index(False)].account.name


def test_a_person_has_one_seat(four):
    ayse, burak, *_ = four
    first, second = ayse.open_table(), burak.open_table()
    ayse.sit(first, 3)
    assert ayse.seats(first) == ["Move here"] * 3 + ["Ayşe You"]
    ayse.sit(second, 2)
    assert burak.seats(first) == ["Sit here"] * 4
    assert burak.seats(second)[2] == "Ayşe"


def test_an_invitation_is_not_listed_and_has_a_preview(app, four):
    room = four[0].open_table(audience="link", deals=7, is_rated=None)
    assert "Nobody is waiting" in four[1].open("/lobby").text
    assert four[1].quick(7, is_rated=None) != room

    page = Visitor(app).open(room).response.text
    assert "<title>Ayşe invites you to play Batak" in page
    assert 'content="7 deals · Unrated · Must beat after a ruff.' in page
    assert Visitor(app).open(room).submit("/seats/1").path == "/sign-in"


def test_the_seat_opposite_is_kept_for_whoever_has_the_link(four):
    ayse, burak, cemal, _ = four
    room = ayse.open_table(with_partner="y")
    link = ayse.partner_link()

    assert burak.seats(room)[2] == "Kept for a partner"
    assert "kept for someone else" in burak.force(f"{room}/seats/2", key="guess").text
    assert burak.force(f"{room}/release/2").status == 403
    cemal.sit(link, 2)
    assert ayse.seats(room)[2] == "Cemal"


def test_a_named_partner_is_asked_at_home_and_the_link_admits_nobody_else(four):
    ayse, burak, cemal, _ = four
    room = ayse.open_table(with_partner="y", partner=" CEMAL ")

    assert burak.force(f"{room}/seats/2", key=ayse.partner_link().partition("=")[2]).status == 409
    assert "Ayşe is keeping a seat for you" in cemal.open("/").text
    assert cemal.sit(room, 2).path == room
    assert ayse.seats(room)[2] == "Cemal"


def test_a_kept_seat_is_freed_when_the_partner_declines_or_its_keeper_moves(four):
    ayse, burak, cemal, _ = four
    room = ayse.open_table(with_partner="y", partner="Cemal")
    cemal.open("/lobby").submit("/release/2")
    assert burak.seats(room)[2] == "Sit here Partner: Ayşe"

    ayse.open(room).submit("/partner")
    ayse.sit(room, 1)
    assert burak.seats(room)[2] == "Sit here"


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"with_partner": "y", "partner": "Nobody"}, "No player has that username."),
        ({"with_partner": "y", "partner": "Ayşe"}, "Name your partner, not yourself."),
        ({"deals": 4}, "Nothing was saved."),
    ],
)
def test_a_refused_table_costs_no_seat(player, choices, message):
    ayse = player("Ayşe")
    room = ayse.open_table()
    assert ayse.open_table(**choices) == "/lobby/new"
    assert message in ayse.text
    assert ayse.seats(room)[0] == "Ayşe You"


def test_quick_match_fills_the_fullest_table_on_the_same_terms(four, player):
    lonely, room = player().open_table(), four[0].open_table()
    four[1].sit(room, 1)
    assert player().quick(5) not in (lonely, room)
    assert player().quick(is_rated=None) not in (lonely, room)
    assert four[2].quick() == room
    assert four[3].quick().startswith("/tables/")


def test_quick_match_leaves_a_whole_side_for_a_pair(four):
    ayse, burak, cemal, defne = four
    room = ayse.quick()
    assert cemal.quick() == burak.quick(with_partner="y") == room
    link = burak.partner_link()
    assert burak.quick(with_partner="y") == room
    assert ayse.seats(room) == ["Ayşe You", "Burak", "Cemal", "Kept for a partner"]
    assert defne.sit(link, 3).path.startswith("/tables/")


def test_a_pair_is_not_split(four):
    room = four[0].open_table()
    four[1].sit(room, 1)
    assert four[2].quick(with_partner="y") != room


def test_nobody_is_due_at_two_tables(four, player, start):
    start()
    room = player().open_table()
    assert "due at another table" in four[0].force(f"{room}/seats/1").text
    assert four[0].quick() == "/lobby"
    assert four[0].seats(room)[1] == "Empty seat"


def test_a_casual_match_may_not_run_into_a_tournament_match(api, clock, player):
    event = api.event(2, first_round_at=rfc3339(clock.now + timedelta(minutes=45)))
    entrant = player(event.players[event.entries[0]][0])
    assert entrant.quick(5) == "/lobby"
    assert "Your tournament match may open before 5 deals are over." in entrant.text
    assert entrant.quick(3) != "/lobby"


def test_a_sitter_whom_a_tournament_has_called_is_left_out(api, four):
    room = four[0].open_table()
    four[1].sit(room, 1)
    four[2].sit(room, 2)
    event = api.event(1, start=False)
    api.call("POST", f"/clubs/{event.club}/members", four[1].account)
    api.enter(event, "Geç kalanlar", [four[1].account, api.member(event.club)])
    api.start(event)

    assert four[3].sit(room, 3).path == room
    assert four[3].seats(room) == ["Ayşe", "Move here", "Cemal", "Defne You"]


def test_a_guest_may_watch_but_not_sit(api, four):
    room, guest = four[0].open_table(), four[1]
    guest.change(guest_of=api.call("POST", "/clubs", four[0].account, name="Çınaraltı")["id"])

    assert "Being played now" in guest.open("/lobby").text
    assert "Quick match" not in guest.text
    for url in (f"{room}/seats/1", "/lobby/quick", "/lobby/new"):
        assert guest.force(url, deals=3).status == 403


def test_the_site_has_a_limit_that_one_person_cannot_use_up(four, monkeypatch):
    monkeypatch.setattr(seating, "MAX_WAITING_TABLES", 2)
    rooms = [four[0].open_table() for _ in range(3)]
    assert [four[0].open(room).status for room in rooms] == [404, 404, 200]
    assert four[1].open_table() != "/lobby/new"
    four[2].open_table()
    assert "2 tables are already waiting" in four[2].text


def test_one_person_cannot_keep_the_lobby_refreshing(player):
    restless = player()
    assert [restless.force("/lobby/quick", deals=3).status for _ in range(31)] == [302] * 30 + [429]


def test_tables_to_join_are_paged_and_names_stay_text(four, monkeypatch):
    monkeypatch.setattr(web, "PAGE_SIZE", 2)
    rooms = [each.open_table() for each in four[:3]]
    four[0].change(name="<img src=x>")

    pages = [four[3].open(f"/lobby?page={number}").response.text for number in (1, 2)]
    assert [sum(room in page for room in rooms) for page in pages] == [2, 1]
    for page in ("".join(pages), four[3].open(rooms[0]).response.text):
        assert "&lt;img src=x&gt;" in page
        assert "<img src=x" not in page


@pytest.mark.parametrize(("audience", "is_shown"), [("listed", True), ("link", False)])
def test_anyone_sees_the_public_tables_in_play(app, api, four, player, start, audience, is_shown):
    casual, (in_tournament, accounts, _) = start(audience=audience), api.live_match()
    sit_down([each.socket(casual) for each in four])
    lists = four[0].follow()
    sit_down([player(account).socket(in_tournament) for account in accounts])

    assert [each["name"] for each in lists.client.get_received()] == ["lobby"]
    for path in ("/lobby", "/lobby/watch"):
        page = Visitor(app).open(path)
        assert "Kış Kupası" in page.text
        assert f"/tables/{in_tournament}" in page.response.text
        assert ("Ayşe & Cemal" in page.text) == is_shown
