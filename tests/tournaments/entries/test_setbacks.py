"""Whoever loses a partner or a place before the start hears of it."""

import pytest

from tests.support.pages import Visitor
from tests.tournaments.entries.test_entering import names, sign_up, sign_up_pair


def entry_of(page):
    return page.response.text.split('<li class="own">')[1].split('href="/entries/')[1].partition('"')[0]


@pytest.mark.parametrize("how", ["accepts", "applies", "is entered", "substitutes"])
def test_an_invitation_to_someone_who_enters_with_another_lapses(app, api, how):
    event = api.event(1, start=False, needs_approval=how == "applies")
    ali, ayse, can = (api.member(event.club, name) for name in ("Ali", "Ayşe", "Can"))
    first, second = entry_of(sign_up(app, event, ayse, "Ali")), sign_up(app, event, can, "Ali")
    if how == "is entered":
        api.enter(event, "", [ali, ayse])
    elif how == "substitutes":
        organiser = Visitor(app, event.organiser).open(f"/entries/{event.entries[0]}")
        organiser.submit("/substitute", {"substitute-coming": "Ali"})
    else:
        Visitor(app, ali).force(f"/entries/{first}/accept")
    assert "Ali has entered with someone else." in second.open("/rules").text
    assert "someone else" not in Visitor(app, ali).text
    assert "Can had invited Ali, who entered" in Visitor(app).open(f"/tournaments/{event.id}/log").text

    waiting = entry_of(second.open(f"/tournaments/{event.id}"))
    assert "Be their partner" in Visitor(app, api.account("Deniz")).open(f"/tournaments/{event.id}").text
    assert Visitor(app, api.account("Ece")).force(f"/entries/{waiting}/accept").status == 302
    assert "someone else" not in second.open("/rules").text


def test_an_invitation_to_someone_who_is_only_looking_stands(app, api):
    event, ali = api.event(0, start=False), api.account("Ali")
    sign_up(app, event, api.account("Ayşe"), "Ali")
    sign_up(app, event, ali)
    api.enter(event, "", ["Can", "Cem"])
    assert "Ayşe asks you to be their partner" in Visitor(app, ali).text


def test_a_declined_invitation_is_told(app, api):
    event, ali = api.event(0, start=False), api.account("Ali")
    inviter = sign_up(app, event, api.account("Ayşe"), "Ali")
    assert "declined" not in Visitor(app, ali).submit("/decline").text
    assert "Ali declined your invitation." in inviter.open("/rules").text


def test_a_partner_who_withdraws_is_named_to_the_other_until_they_enter_again(app, api):
    event, ayse, ali = api.event(0, start=False), api.account("Ayşe"), api.account("Ali")
    leaver = sign_up(app, event, ayse, "Ali")
    other, entry = Visitor(app, ali).submit("/accept"), entry_of(leaver)
    assert "withdrew" not in leaver.open(f"/entries/{entry}").submit("/withdraw").text
    assert "Ayşe withdrew your entry." in other.open("/rules").text
    assert "withdrew" not in sign_up(app, event, ali).text


def test_an_organisers_removal_is_told_and_mistyped_guests_leave_no_trace(app, api):
    event = api.event(1, start=False, play="paper")
    player = sign_up_pair(app, api, event, "Ayşe", "Ali")
    for entry in api.state(event)["entries"]:
        api.call("DELETE", f"/tournaments/{event.id}/entries/{entry['id']}", event.organiser)
    assert names(api, event) == []
    assert f"{event.organiser.name} withdrew your entry." in player.open("/rules").text
    log = Visitor(app).open(f"/tournaments/{event.id}/log").text
    assert "Taken off the list of entries: Ayşe, Ali." in log
    assert "Misafir" not in log
