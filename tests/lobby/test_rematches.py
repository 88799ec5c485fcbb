"""Ratings, no-shows, rematches and annulment."""

import pytest
from flask import template_rendered
from sqlalchemy import select

from league.core.db import db
from league.ratings.models import Rating
from tests.support.sockets import sit_down


@pytest.fixture
def resign(four):
    def resigned(match):
        seats = [each.socket(match) for each in four]
        sit_down(seats)
        assert seats[0].send("resign")["ok"]
        return seats

    return resigned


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

    assert ratings(app) == []
    assert "Not everyone came to your table" in four[1].open("/lobby").text
    room = four[1].submit("/rematch").path
    for number in (0, 2):
        four[number].open("/lobby").submit(f"/seats/{number}")
    newcomer = player()
    assert newcomer.seats(room) == ["Ayşe", "Burak", "Cemal", "Sit here Partner: Burak"]
    assert newcomer.quick().startswith("/tables/")


def test_a_rematch_keeps_the_terms_and_the_seats_and_the_old_table_hears_who_asked(four, player, start, resign):
    match = start(deals=7, is_rated=None, raise_after_ruff=None)
    old_seats = resign(match)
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
    old_seats[1].catch_up()
    assert [data for event, data in old_seats[1].traffic if event == "rematch"] == [
        {"match": match, "seats": seats} for seats in ([2], [0, 2], [0, 1, 2], [0, 1, 2, 3])
    ]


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


def test_the_table_page_offers_a_rematch_or_a_director(app, api, four, start):
    casual, in_tournament, given = start(), api.live_match()[0], []

    def note(_app, template, context):
        given.append((context["rematch_url"], context["has_director"]))

    with template_rendered.connected_to(note, app):
        for match in (casual, in_tournament):
            four[0].open(f"/tables/{match}")
    assert given == [(f"/lobby/matches/{casual}/rematch", False), (None, True)]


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
