import pytest

from league.core.names import alphabetical
from tests.support import visitor
from tests.support.pages import Visitor


@pytest.mark.parametrize("role", ["visitor", "member", "other organiser"])
def test_only_a_clubs_organisers_change_its_events(api, role):
    event = api.event(3, play="paper")
    who = {"visitor": None, "member": api.member(event.club), "other organiser": api.event(2, play="paper").organiser}[
        role
    ]
    before, match = api.state(event), api.matches(event, "ready")[0]
    attempts = [
        api.attempt("POST", "/tournaments", who, club=event.club, name="X", format="swiss", deals=3),
        api.attempt("POST", f"/tournaments/{event.id}/entries", who, players=["A", "B"]),
        api.attempt("POST", f"/tournaments/{event.id}/start", who),
        api.attempt("DELETE", f"/tournaments/{event.id}/entries/{event.entries[0]}", who),
        api.attempt("PUT", f"/matches/{match['id']}/result", who, score=[1, 0]),
    ]
    assert [answer.status for answer in attempts] == [401 if role == "visitor" else 403] * 5
    assert api.state(event) == before


def test_an_account_that_did_not_join_is_not_entered(api, app):
    stranger, event = api.account("Yabancı"), api.event(1, start=False)
    api.enter(event, "", ["Yabancı", "Misafir"])
    api.start(event)
    assert "Your next match" not in Visitor(app, stranger).text


def test_a_club_can_have_several_organisers_but_never_none(api, app):
    event = api.event(0, start=False)
    member, founder = api.member(event.club), Visitor(app, event.organiser)
    assert "at least one organiser" in founder.open(f"/clubs/{event.club}/members").submit("/organisers/").text

    promotion = founder.response.text.split("/organisers/")[-1].partition('"')[0]
    assert f"Make {member.name} an organiser?" in founder.asking().submit(promotion).text
    founder.submit()
    assert api.attempt("POST", f"/tournaments/{event.id}/entries", member, players=["A", "B"]).status == 201


def test_a_guest_is_offered_no_button_that_cannot_work(api, app, guests_event, host):
    guest, other = host.seat(guests_event.club, "Can"), api.event(0, start=False).club
    assert "Join the club" in visitor.Visitor(app, api.account()).get(f"/clubs/{other}")
    for tab in ("", "/board", "/ratings", "/members"):
        own, foreign = guest.get(f"/clubs/{guests_event.club}{tab}"), guest.get(f"/clubs/{other}{tab}")
        assert "You are a guest here" in own and "Open an account to join" in foreign
        assert "Join the club" not in own and "Join the club" not in foreign
    assert "Club's name" not in guest.get("/clubs/new")


def test_a_renamed_club_is_shown_found_and_sorted_by_its_new_name(api, app, guests_event, host):
    path = f"/clubs/{guests_event.club}"
    api.call("POST", "/clubs", api.account(), name="Deniz")
    assert "cannot be left empty" in host.post(f"{path}/settings", name=" ")
    assert "now called Işıklar" in host.post(f"{path}/settings", name=" Işıklar ")
    assert "Işıklar" in host.get(f"/tournaments/{guests_event.id}") and path in host.get("/search?q=isiklar")
    listed = host.get("/clubs").text
    assert listed.index("Deniz") < listed.index("Işıklar")

    assert api.attempt("PATCH", path, guests_event.organiser, name="x" * 81).status == 422
    api.call("PATCH", path, guests_event.organiser, name="Akasya")
    assert "<h1>Akasya</h1>" in host.get(path)


@pytest.mark.parametrize("typed", ["isik", "OZ", "öz ışık", "IŞIK"])
def test_people_and_guests_are_found_as_the_sites_search_finds_them(guests_event, host, administrator, typed):
    host.post(f"/clubs/{guests_event.club}/guests", name="Işık Öz")
    for seeker, path in ((host, f"/clubs/{guests_event.club}/guests"), (administrator, "/people"), (host, "/search")):
        found = seeker.get(f"{path}?q={typed}")
        assert "Işık Öz" in found and "İpek" not in found


def test_names_sort_the_turkish_way():
    ordered = [
        "Can",
        "Cem",
        "Çağla",
        "Gül",
        "Irmak",
        "ışık",
        "İpek",
        "Kâmil",
        "Kaya",
        "Oya",
        "Ömer",
        "Su",
        "Şen",
        "Zeki",
    ]
    assert sorted(set(ordered), key=alphabetical) == ordered
