import pytest

from league.core.names import alphabetical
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
    founder.submit(promotion)
    assert api.attempt("POST", f"/tournaments/{event.id}/entries", member, players=["A", "B"]).status == 201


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
