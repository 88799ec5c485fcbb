"""A table's label is true, and nobody is dealt into a match other than the one that they agreed to."""

import pytest

from league.core.db import db
from league.tables.models import Match

ENOUGH = "The same four have played three rated matches today"


@pytest.fixture
def stored(app):
    def read(match, *columns):
        with app.app_context():
            return tuple(getattr(db.session.get_one(Match, match), column) for column in columns)

    return read


@pytest.fixture
def third(start, resign):
    """The sockets at the third rated match that the four have finished today."""
    return [resign(start()) for _ in range(3)][-1]


def test_the_fourth_is_told_before_sitting_and_the_three_are_asked(four, third, stored):
    room = [each.quick() for each in four][-1]
    assert ENOUGH in four[3].text and "3 deals · Unrated" in four[3].text and "3/4" in four[3].text
    four[3].submit("/seats/")

    for each in four[:3]:
        assert ENOUGH in each.open(room).text and each.path == room
        each.submit("/agree")
    assert stored(four[2].match, "is_rated") == (False,)


def test_a_fourth_by_rematch_is_said_on_the_slip_and_the_next_day_is_rated(third, start, resign, stored, clock):
    assert all(seat.send("rematch_follow")["rematch"]["unrated"] for seat in third)
    match = [seat.send("rematch_answer", wants=True, unrated=True) for seat in third][-1]["rematch"]["match"]
    assert stored(match, "is_rated") == (False,)
    resign(match)
    clock.pass_time(days=1)
    assert stored(start(), "is_rated") == (True,)


def test_someone_whose_page_still_said_rated_is_asked(third):
    answers = [seat.send("rematch_answer", wants=True, unrated=seat is not third[3])["rematch"] for seat in third]
    assert answers[-1]["match"] is None and answers[-1]["room"]


def test_two_friends_fill_a_rated_table_once_both_have_agreed_and_play_a_rematch(app, four, resign, stored):
    ayse, burak = four[:2]
    room = ayse.open_table()
    burak.sit(room, 2)
    assert "The match will then be unrated" in ayse.open(room).text
    ayse.submit("/computers", level="hard")
    computer_seat = "Computer Hard Free the seat"
    assert ayse.seats(room) == ["Ayşe You", computer_seat, "Burak Has yet to agree", computer_seat]

    assert "so this match will be unrated" in burak.open(room).text
    match = burak.submit("/agree").match
    players = (ayse.id, "computerhard1", burak.id, "computerhard2")
    assert stored(match, "is_rated", "is_practice", "players") == (False, False, players)

    seats = resign(match, [ayse, burak])
    profile = ayse.open(f"/players/{ayse.id}")
    assert "With computer players, not counted" in profile.text and "/players/computer" not in profile.response.text
    again = [seat.send("rematch_answer", wants=True, unrated=True) for seat in seats][-1]["rematch"]["match"]
    assert stored(again, "is_rated", "players") == (False, players)


def test_whoever_would_rather_wait_sends_the_computers_away_and_the_table_is_rated_again(four):
    room = four[0].open_table()
    four[1].sit(room, 1)
    four[0].open(room).submit("/computers", level="easy")
    assert "3 deals · Rated" in four[1].open(room).submit("/computers/remove").text
    assert "the match will be rated" in four[0].open(room).text


def test_one_seat_is_filled_and_quick_match_keeps_strangers_from_computers(four, stored):
    room = four[0].open_table(is_rated=None)
    for _double_tap in range(2):
        four[0].force(f"{room}/computers", level="easy", seat=1)
    assert four[1].quick(is_rated=None) != room
    assert four[1].force(f"{room}/seats/1").status == four[1].force(f"{room}/computers", level="easy").status == 409

    four[1].sit(room, 2)
    players = stored(four[0].force(f"{room}/computers", level="hard").open(room).match, "players")[0]
    assert players[1::2] == ("computereasy1", "computerhard2")


@pytest.mark.parametrize("fields", [{"level": "best"}, {"level": "easy", "seat": "4"}, {}])
def test_a_level_and_a_seat_are_checked(four, fields):
    room = four[0].open_table()
    assert 400 <= four[0].force(f"{room}/computers", **fields).status < 500
    assert "1/4" in four[0].open(room).text


@pytest.mark.parametrize(("is_rated", "expected"), [(None, (60, 600, "stand_in")), ("y", (30, 120, "lose"))])
def test_relaxed_clocks_and_stand_ins_are_for_unrated_tables_and_their_rematches(
    start, resign, stored, is_rated, expected
):
    match = start(is_rated=is_rated, is_relaxed="y", has_stand_ins="y")
    again = [seat.send("rematch_answer", wants=True, unrated=False) for seat in resign(match)][-1]["rematch"]["match"]
    for each in (match, again):
        assert stored(each, "move_seconds", "reserve_seconds", "on_timeout") == expected


def test_a_full_table_waits_for_whoever_is_away_and_starts_when_they_are_back(four, wait):
    room = four[0].quick()
    wait(1)
    assert [each.quick() for each in four[1:]] == [room] * 3
    assert "Waiting for: Ayşe" in four[3].text
    assert four[0].follow(room).ack["match"] == four[3].open(room).match


def test_the_others_can_free_the_seat_of_someone_who_is_away_and_only_theirs(four, player, wait):
    room = four[0].quick()
    wait(1)
    for each in four[1:]:
        each.quick()
    four[1].force(f"{room}/release/{four[1].seats(room).index('Defne')}")
    player().force(f"{room}/release/0")
    assert "4/4" in four[1].open(room).text
    assert "3/4" in four[1].submit("/release/0").text and player().quick().startswith("/tables/")


@pytest.mark.parametrize("with_partner", [None, "y"])
def test_quick_match_twice_keeps_the_table_and_its_link(four, with_partner):
    room, link = four[0].quick(with_partner=with_partner), four[0].link()
    assert (four[0].quick(with_partner=with_partner), four[0].link()) == (room, link)
