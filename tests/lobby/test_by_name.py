"""A friend who sits down with a name and no account."""

import pytest
from sqlalchemy import select

from league.accounts import people
from league.accounts.models import Person
from league.core.db import db
from league.lobby import by_name, pages
from league.practice import jobs as practice_jobs
from league.verify.aces import tallying
from tests.support.api import PASSWORD


@pytest.fixture
def host(four):
    return four[0]


@pytest.fixture
def room(host):
    return host.open("/lobby/new?audience=link").submit().path


@pytest.fixture
def visitors_after(app, clock):
    def names(**duration):
        clock.pass_time(**duration)
        with app.app_context():
            for sweep in (tallying.sweep, practice_jobs.sweep, by_name.forget_names):
                sweep(clock.now)
            return list(db.session.scalars(select(Person.name).where(people.IS_VISITOR)))

    return names


def with_computers(host, room):
    return host.open(room).submit("/computers", level="easy").match


def test_a_friend_sits_opposite_the_host_under_a_marked_name(host, room, friend):
    cemil = friend().open(room).submit(name="  Cemil ")
    assert host.seats(room)[2] == "~Cemil No account"
    assert "You are waiting at a table" in cemil.open("/").text
    assert cemil.socket(with_computers(host, room)).join()["view"]["seat"] == 2


def test_a_double_tap_whose_first_answer_is_lost_seats_one_person(host, room, friend, visitors_after):
    cemil = friend().open(room)
    form, cookie = cemil.response, cemil.client.get_cookie("session").value
    cemil.submit(name="Cemil")
    cemil.response = form
    cemil.client.set_cookie("session", cookie)
    assert "~Cemil You" in cemil.submit(name="Cemil").text and visitors_after() == ["~Cemil"]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("AYŞE", "A member has that name"),
        ("~burak", "A member has that name"),
        ("cemil", "Someone at this table has that name"),
        ("\u202eeşyA<b>", "Use only letters"),
        ("\u3164", "cannot be shown"),
        (" ", "cannot be left empty"),
        ("a" * 21, "at most 20 characters"),
    ],
)
def test_a_name_that_could_mislead_is_refused_and_nobody_is_stored(room, friend, visitors_after, name, told):
    friend().open(room).submit(name="Cemil")
    assert told in friend().open(room).submit(name=name).text and visitors_after() == ["~Cemil"]


def test_no_username_can_look_like_a_visitors_name(friend):
    assert "A username has up to" in friend().open("/sign-up").submit(username="~Cemil", password=PASSWORD).text


def test_a_rated_table_and_the_lobbys_own_link_need_an_account(host, room, friend, visitors_after):
    cemil = friend().open(room).submit(name="Cemil")
    for choices in ({"audience": "link"}, {"is_rated": None}):
        closed = host.open_table(**choices)
        assert "Your name" not in cemil.open(closed).text
        assert "Sign in first" in friend().force(closed, name="Emel").text
        assert cemil.force(f"{closed}/seats/1").response.location.startswith("/sign-in")
    assert cemil.force("/lobby/quick", deals=3).response.location.startswith("/sign-in")
    assert "~Emel You" in friend().open(host.link()).submit(name="Emel").text


def test_a_table_stays_unrated_while_a_visitor_sits_at_it(host, friend):
    room = host.open_table(audience="link")
    host.force(f"{room}/computers", level="easy", seat=1)
    friend().open(room).submit(name="Cemil")
    assert "Someone here has no account" in host.open(room).submit("/computers/remove").text


def test_names_from_one_address_are_limited(room, friend, monkeypatch):
    monkeypatch.setattr(pages, "NAMES_FROM_ONE_ADDRESS", "1 per hour")
    friend().open(room).submit(name="Cemil")
    assert "Too many requests" in friend().open(room).submit(name="Emel").text


def test_the_seat_and_the_matches_follow_into_an_account_in_mid_match(host, room, friend, resign, visitors_after):
    cemil = friend().open(room).submit(name="Cemil")
    seats = resign(with_computers(host, room), [host, cemil])
    second = [seat.send("rematch_answer", wants=True, unrated=False) for seat in seats][-1]["rematch"]["match"]

    cemil.open("/sign-up").submit(username="Cemil Öz", password=PASSWORD)
    seated = resign(second, [cemil, host])[0].join()["view"]
    assert (seated["seat"], seated["players"][2]["name"]) == (2, "Cemil Öz")
    assert visitors_after(days=8) == []
    assert cemil.open(f"/players/{seated['players'][2]['id']}").text.count("Partner: Ayşe") == 2


def test_signing_in_leaves_no_second_self_at_the_table(host, room, friend):
    burak = friend().open(room).submit(name="Burak K")
    burak.open(f"/sign-in?next={room}").submit(username="Burak", password=PASSWORD)
    assert "Take a seat again" in burak.text and "1/4" in burak.text


def test_the_name_goes_after_a_week_and_the_members_match_stays(host, room, friend, resign, visitors_after):
    cemil = friend().open(room).submit(name="Cemil")
    friend().open(room).submit(name="Emel").submit("/leave")
    assert visitors_after() == ["~Cemil"]
    resign(with_computers(host, room), [host, cemil])

    assert visitors_after(days=6, hours=23) == ["~Cemil"]
    assert visitors_after(hours=1) == ["Anonim"]
    assert "Partner: Anonim" in host.open(f"/players/{host.id}").text


def test_pruning_a_visitors_old_practice_leaves_them_in_their_seat(host, friend, resign, visitors_after, clock, caplog):
    cemil = friend().open("/practice").submit(level="easy")
    practice = cemil.match
    resign(practice, [cemil])[0].close()
    resign(host.open("/practice").submit(level="easy").match, [host])
    clock.pass_time(days=8)
    room = host.open_table(audience="link", is_rated=None)
    cemil.open(room).submit(name="Cemil")

    assert visitors_after() == ["~Cemil"] and "~Cemil You" in cemil.open(room).text
    assert cemil.open(f"/tables/{practice}").status == 404 and "ERROR" not in caplog.text
