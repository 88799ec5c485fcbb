"""Where SQLite forgives and PostgreSQL does not. ``make test`` runs these on both."""

import re
from itertools import product

import pytest

from tests.support.pages import Visitor

# In the order of the Turkish alphabet, whose last letters sort before "a" under a language's own collation.
NAMES = ["Ali Veli", "Alican", "Can", "Çağla", "Irmak", "İpek", "Ufuk", "Ümit", "Veli", "Yusuf", "Zehra"]
UNSTORABLE = ["a\x00b", 2**31, -(2**31) - 1, 2**63]


@pytest.fixture
def site_settings():
    return {"BATAK_LIMITS": "off"}


def test_people_and_clubs_are_listed_in_turkish_order(app, api):
    founder = api.account("Zeynep")
    clubs = [api.call("POST", "/clubs", founder, name=name)["id"] for name in reversed(NAMES)]
    for name in reversed(NAMES):
        api.member(clubs[0], name)
    for path in ("/clubs", f"/clubs/{clubs[0]}/members"):
        assert re.findall("|".join(NAMES), Visitor(app).open(path).text)[-len(NAMES) :] == NAMES


def test_no_part_of_an_address_fails_on_what_cannot_be_stored(app, api, monkeypatch):
    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    event = api.event(2, play="paper")
    known = {"tournament_id": event.id, "club_id": event.club, "match_id": api.matches(event)[0]["id"]}
    organiser, failures = Visitor(app, event.organiser).client, []
    for rule, junk in product(app.url_map.iter_rules(), ("a%00b", str(2**31))):
        if "GET" in rule.methods and "<" in rule.rule:
            last = re.findall(r"(\w+)>", rule.rule)[-1]
            parts = dict.fromkeys(rule.arguments, "1") | known | {last: junk}
            path = re.sub(r"<[^>]*?(\w+)>", lambda part, parts=parts: parts[part[1]], rule.rule)
            failures += [path] * (organiser.get(path).status_code >= 500)
    assert failures == []


def test_no_argument_of_a_page_fails_on_what_cannot_be_stored(app, api, monkeypatch):
    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    event = api.event(2, play="paper")
    names = ("page", "round", "path", "q", "match", "tournament", "open", "entry", "club", "player", "deal")
    known = {"tournament_id": event.id, "club_id": event.club, "match_id": api.matches(event)[0]["id"]}
    organiser, failures = Visitor(app, event.organiser).client, []
    for rule, junk in product(app.url_map.iter_rules(), UNSTORABLE[:2]):
        if "GET" in rule.methods and rule.arguments <= known.keys():
            path = re.sub(r"<(\w+)>", lambda part: known[part[1]], rule.rule)
            failures += [path] * (organiser.get(path, query_string=dict.fromkeys(names, junk)).status_code >= 500)
    assert failures == []


@pytest.mark.parametrize("junk", UNSTORABLE)
def test_no_field_of_the_api_fails_on_what_cannot_be_stored(app, api, monkeypatch, junk):
    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    event = api.event(2, play="paper")
    plan = {"club": event.club, "name": "Kupa", "format": "swiss", "deals": 3, "rounds": 3, "move_seconds": 30}
    calls = [
        ("POST", "/tokens", {"username": "Can", "password": "correct horse"}),
        ("POST", "/clubs", {"name": "Kulüp"}),
        ("POST", "/tournaments", plan | {"reserve_seconds": 60, "capacity": 8}),
        ("POST", f"/tournaments/{event.id}/entries", {"name": "Takım", "players": ["Ali", "Veli"]}),
        ("PUT", f"/matches/{api.matches(event)[0]['id']}/result", {"score": [1, 2], "reason": "Yanlış"}),
    ]
    for method, path, body in calls:
        for field, value in body.items():
            spoilt = body | {field: [junk, value[1]] if isinstance(value, list) else junk}
            assert 400 <= api.attempt(method, path, event.organiser, **spoilt).status < 500, (path, field)
