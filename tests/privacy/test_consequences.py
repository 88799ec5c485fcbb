"""Each action is pressed on its real page: the first press only tells, and the second does it."""

import pytest

from tests.privacy.test_deletion import database
from tests.support import pages
from tests.support.api import Account
from tests.support.sockets import InProcessSeat, mover, sit_down
from tests.support.visitor import Visitor


@pytest.fixture
def organiser(app, guests_event):
    return pages.Visitor(app, guests_event.organiser)


@pytest.fixture
def asked(app):
    """Presses a button, sees that nothing has changed, agrees, and gives the words that were agreed to."""

    def pressed_twice(browser, path, action, values=None):
        browser.asking().open(path)
        before = database(app)
        told = browser.submit(action, values).text
        assert "No, go back" in told and database(app) == before
        assert "No, go back" not in browser.submit().text
        return told

    return pressed_twice


def test_deleting_a_guest_names_the_pairs_and_tournaments(api, guests_event, host, organiser, asked):
    later = api.event(0, start=False, name="Bahar", organiser=guests_event.organiser, club=guests_event.club)
    api.enter(later, "", ["Can", "Oya"])
    told = asked(organiser, f"/guests/{host.guest_id(guests_event.club, 'Can')}", "/delete")
    assert "Şahinler (İpek & Can) is withdrawn from Kış Kupası" in told
    assert "Can & Oya is taken off the list of Bahar" in told
    assert host.guest_ids(guests_event.club, "Can") == []


def test_a_merge_tells_two_namesakes_apart(guests_event, host, organiser, asked):
    old = host.guest_id(guests_event.club, "Can")
    host.post(f"/clubs/{guests_event.club}/guests", name="Can")
    (new,) = set(host.guest_ids(guests_event.club, "Can")) - {old}
    told = asked(organiser, f"/guests/{old}", "/merge", {"merge-other": new})
    assert f"Merge Can #{old[:4]} into Can #{new[:4]}?" in told and "Elo from: Kış Kupası" in told
    assert host.guest_ids(guests_event.club, "Can") == [new]


def test_what_would_be_refused_is_not_asked_about(guests_event, host, organiser):
    one, other = (host.guest_id(guests_event.club, name) for name in ("Can", "İpek"))
    told = organiser.open(f"/guests/{one}").submit("/merge", {"merge-other": other}).text
    assert "they are two people" in told and "No, go back" not in told


def test_only_a_pass_that_replaces_another_is_asked_about(guests_event, host, organiser, asked):
    phone = host.seat(guests_event.club, "Can")
    assert (
        "shown only now" in organiser.open(f"/guests/{host.guest_id(guests_event.club, 'İpek')}").submit("/pass").text
    )
    told = asked(organiser, f"/tournaments/{guests_event.id}/passes?tick=all", "")
    assert "until they use the new pass: Can." in told and "stop working for: Can, İpek." in told
    assert (phone.name, organiser.text.count("Copy the link")) == (None, 4)


def test_a_question_that_has_gone_out_of_date_is_asked_again(app, api, guests_event, host, organiser):
    (match,) = api.matches(guests_event)
    organiser.asking().open(f"/guests/{host.guest_id(guests_event.club, 'Can')}").submit("/delete")
    phones = [host.seat(guests_event.club, name) for name in guests_event.seats(match)]
    seats = [InProcessSeat(app, match["id"], browser=phone.client) for phone in phones]
    sit_down(seats)
    told = organiser.submit().text
    assert "Something changed" in told and "İpek & Can are playing against Ayşe Yılmaz & Işık is stopped" in told
    assert f'href="/guests/{host.guest_id(guests_event.club, "Can")}">No, go back' in organiser.response.text
    assert mover(seats).act("pass")["ok"] and all(seat.client.is_connected() for seat in seats)


def test_a_ban_names_the_table_the_pair_and_the_club(app, api, administrator, asked):
    _match, accounts, _event = api.live_match(names=["Ali", "Veli", "Oya", "Su"])
    ali = Visitor(app, next(each for each in accounts if each.name == "Ali"))
    ali.post("/clubs/new", name="Köşe")
    told = asked(pages.Visitor(app, Account("Yönetici", "")), "/people?q=ali", "/ban")
    for effect in ("Ali & Veli may lose to Oya & Su", "Köşe is left with no organiser", "Takım 1 stays in Kış Kupası"):
        assert effect in told
    assert ali.name is None


def test_the_administrators_other_buttons_ask_too(app, api, administrator, asked):
    player, browser = Visitor(app, api.account("Ali")), pages.Visitor(app, Account("Yönetici", ""))
    assert "a new password for Ali" in asked(browser, "/people?q=ali", "/reset")
    for words, status in (("Make Ali an administrator", 200), ("Remove Ali as administrator", 403)):
        assert words in asked(browser, "/people?q=ali", "/administrator")
        assert player.get("/people").status == status


def test_removing_an_organiser_says_who_can_undo_it(app, api, guests_event, host, organiser, asked):
    club, heir = f"/clubs/{guests_event.club}", Visitor(app, api.member(guests_event.club, "Vâris"))
    host.post(f"{club}/organisers/{heir.id}", organiser="yes")
    assert "can undo this: Vâris." in asked(organiser, f"{club}/members", f"/organisers/{host.id}")
    assert host.get(f"{club}/guests").status == 403
