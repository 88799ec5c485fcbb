"""Ratings, no-shows, rematches and annulment."""

import pytest
from sqlalchemy import select

from league.core.db import db
from league.ratings.models import Rating


def ratings(app):
    with app.app_context():
        return sorted(db.session.scalars(select(Rating.rating).where(Rating.matches > 0)))


def ask_for_rematch(player, match):
    return player.force(f"/lobby/matches/{match}/rematch")


@pytest.mark.parametrize(("is_rated", "expected"), [("y", [1480, 1480, 1520, 1520]), (None, [])])
def test_only_a_rated_table_moves_ratings(app, start, resign, is_rated, expected):
    resign(start(is_rated=is_rated))
    assert ratings(app) == expected


def test_if_someone_never_arrives_nobody_is_rated_and_the_others_sit_down_again(app, four, player, start, wait):
    match = start()
    for each in four[:3]:
        seat = each.socket(match)
        seat.join()
        seat.pledge()
    wait(2)

    assert ratings(app) == [] and seat.catch_up()["result"]["winner"] is None
    for each in four:
        assert "No matches yet." in each.open(f"/players/{each.id}").text
    assert "Not everyone came to your table" in four[1].open("/lobby").text
    room = four[1].submit("/rematch").path
    for number in (0, 2):
        assert f'href="{room}"' in four[number].open("/lobby").response.text
        four[number].sit(room, number)
    newcomer = player()
    assert newcomer.seats(room) == ["Ayşe", "Burak", "Cemal", "Sit here Partner: Burak"]
    assert newcomer.quick().startswith("/tables/")


def test_a_rematch_keeps_the_terms_and_the_seats(four, player, start, resign):
    match = start(deals=7, is_rated=None, raise_after_ruff=None)
    resign(match)
    room = ask_for_rematch(four[2], match).response.location

    stranger = player()
    assert stranger.seats(room) == ["Ayşe Expected", "Burak Expected", "Cemal", "Defne Expected"]
    assert "7 deals · Unrated · Need not beat after a ruff" in stranger.text
    assert stranger.force(f"{room}/seats/0").status == 409
    assert ask_for_rematch(stranger, match).status == 403

    places = [ask_for_rematch(four[number], match).response.location for number in (2, 0, 1, 3, 0)]
    assert places[:3] == [room] * 3
    assert places[3] == places[4] != f"/tables/{match}"
    players = four[0].socket(places[3].removeprefix("/tables/")).join()["view"]["players"]
    assert [each["name"] for each in players] == [each.account.name for each in four]


def answer(seat, wants=True, unrated=False):
    return seat.send("rematch_answer", wants=wants, unrated=unrated)["rematch"]


def seen(seat):
    return seat.send("rematch_follow")["rematch"]


def test_all_four_see_one_state_through_asking_declining_a_reload_and_withdrawing(four, player, start, resign, wait):
    match = start()
    assert seen(four[0].socket(match)) is None
    seats = resign(match)
    assert [seen(seat)["answers"] for seat in seats] == [None] * 4 and seen(player().socket(match)) is None

    assert answer(seats[0]) == answer(seats[0])
    assert [seen(seat)["answers"] for seat in seats] == [["yes", "asked", "asked", "asked"]] * 4
    seats[0].catch_up()
    seats[0].traffic.clear()
    answer(seats[2], wants=False)
    assert seats[2].send("chat", text="Yarın")["ok"]
    seats[0].catch_up()
    assert [event for event, _ in seats[0].traffic] == ["rematch", "talk"]

    wait(4)  # the slip holds the asker's seat
    reloaded = seen(four[0].socket(match))
    assert reloaded["answers"] == ["yes", "asked", "no", "asked"] and reloaded["room"]

    answer(seats[0], wants=False)
    assert [seen(seat)["answers"] for seat in seats] == [None] * 4
    assert answer(seats[2])["answers"] == ["asked", "asked", "yes", "asked"]


def test_withdrawing_too_late_is_told_so(start, resign):
    seats = resign(start())
    begun = [answer(seat)["match"] for seat in seats]
    assert begun[:3] == [None] * 3 and seen(seats[0])["match"] == begun[3] is not None
    assert seats[0].send("rematch_answer", wants=False, unrated=False)["error"] == "already_begun"


def test_a_rematch_from_an_older_page_is_a_new_one_that_all_four_share(start, resign):
    oldest = resign(start())
    second = [answer(seat) for seat in oldest][-1]["match"]
    newer = resign(second)

    assert seen(oldest[0])["match"] is None
    assert [answer(seat) for seat in (*oldest[:2], *newer[2:])][-1]["match"] not in (None, second)


def test_an_older_match_whose_rematch_others_played_gets_one_of_its_own(four, player, start, resign):
    seats, emel = resign(start()), player("Emel")
    for seat in seats[:3]:
        answer(seat)
    answer(seats[3], wants=False)
    second = emel.sit(f"/lobby/{seen(seats[0])['room']}", 3).match
    assert seen(seats[3])["began_without"]

    resign(second, [*four[:3], emel])
    assert answer(seats[3])["answers"] == ["asked", "asked", "asked", "yes"]


def test_those_waiting_for_a_rematch_can_free_a_seat(four, player, start, resign):
    match = start()
    resign(match)
    room = ask_for_rematch(four[0], match).response.location
    four[0].open(room).submit("/release/3")
    player("Emel").sit(room, 3)

    assert ask_for_rematch(four[3], match).response.location == room
    assert four[0].seats(room)[3] == "Emel"


def test_there_is_no_rematch_of_an_unfinished_or_a_tournament_match(api, four, player, start):
    assert ask_for_rematch(four[0], start()).status == 409
    match, accounts, _ = api.live_match()
    assert ask_for_rematch(player(accounts[0]), match).status == 404


def test_the_table_page_offers_a_rematch_or_a_director(api, four, start):
    pages = [four[0].open(f"/tables/{match}").response.text for match in (start(), api.live_match()[0])]
    assert [('id="rematch"' in page, 'id="call-director"' in page) for page in pages] == [(True, False), (False, True)]


def test_only_the_administrator_annuls_a_casual_match(app, four, player, start, resign):
    match = start()
    resign(match)
    assert four[0].open("/lobby/matches").status == four[0].force(f"/lobby/matches/{match}/annul").status == 403
    assert len(ratings(app)) == 4

    administrator = player("Emel")
    administrator.change(is_administrator=True)
    assert "No rated casual match" in administrator.open("/lobby/matches?player=Emel").text
    assert "No player has that username" in administrator.open("/lobby/matches?player=Nobody").text
    assert "Annulled" in administrator.open("/lobby/matches?player=burak").submit("/annul").text
    assert ratings(app) == []
