"""Walks every route and socket event as each kind of person, and holds the site to ``policy.py``."""

import re
from collections import defaultdict
from io import BytesIO
from itertools import product

import pytest
from sqlalchemy import select

from league.core import mail
from league.core.db import db
from league.core.realtime.server import socketio
from tests.site import policy
from tests.site.conftest import WouldStore
from tests.support.confirming import confirmation_on
from tests.support.pages import forms_in
from tests.support.sockets import InProcessSeat

IN_THE_SCENE = {
    "another club's organiser": "rival",
    "guest with a pass": "guest",
    "visitor who practises": "practiser",
    "banned user": "banned",
}
ON_PUBLIC_PAGES = ("visitor", "player", "another club's organiser", "banned user")  # pages are slow to draw


@pytest.fixture
def site_settings():
    return {"BATAK_LIMITS": "off"}


def spelt_out(text):
    """``/a/(b|c)`` is ``/a/b`` and ``/a/c``."""
    return map("".join, product(*(part.split("|") for part in re.split(r"[()]", text))))


def one_by_one(rules):
    return [rule._replace(request=each) for rule in rules for each in spelt_out(rule.request)]


def filled(value, ids):
    if isinstance(value, dict):
        return {filled(name, ids): filled(each, ids) for name, each in value.items()}
    if not isinstance(value, str):
        return value
    return ids[value[1:-1]] if value.startswith("{") else value.format(**ids)


def test_every_route_and_event_has_one_rule_and_every_rule_a_route_or_event(app):
    """Each verb of a route such as ``/<any(pause, resume):verb>`` counts as a route."""

    def route_of(request):
        method, path = request.format_map(defaultdict(lambda: "x")).partition("?")[0].split()
        route, arguments = app.url_map.bind("localhost").match(path, method, return_rule=True)
        return f"{method} {re.sub(choice, lambda part: arguments[part[2]], route.rule)}"

    choice = r"<any\((.*?)\):(\w+)>"
    offered = [
        each
        for route in app.url_map.iter_rules()
        for method in route.methods - {"HEAD", "OPTIONS"}
        for each in spelt_out(f"{method} " + re.sub(choice, lambda part: f"({part[1].replace(', ', '|')})", route.rule))
    ]
    stated = [re.sub(r"[()]", "", route_of(rule.request)) for rule in one_by_one(policy.ROUTES)]
    assert sorted(stated) == sorted(offered)
    assert sorted(rule.request for rule in one_by_one(policy.EVENTS)) == sorted(socketio.server.handlers["/"])


class Asker:
    """Sends the same cookies, CSRF token and API token every time, whatever the answers say."""

    def __init__(self, scene, person):
        name = IN_THE_SCENE.get(person, person)
        self.ids, self.client = scene.ids, scene.app.test_client(use_cookies=False)
        browser, account = scene.browsers[name].client, scene.accounts.get(name)
        cookies = filter(None, map(browser.get_cookie, ("session", "remember_token")))
        before = {cookie.key: cookie.value for cookie in cookies}
        self.csrf = {"csrf_token": forms_in(browser.get("/sign-up").text)[0][1]["csrf_token"]}
        sent = {"session": browser.get_cookie("session").value} | before
        self.cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in sent.items())}
        self.token = {"Authorization": f"Bearer {account.token}"} if account else {}

    def ask(self, rule):
        method, path = rule.request.format(**self.ids).split()
        fields, is_api = filled(rule.fields, self.ids), path.startswith("/api/")
        if "file" in fields:
            body = {"data": {"file": (BytesIO(fields["file"]), "list.csv")} | self.csrf}
        else:
            body = {} if method == "GET" else {"json": fields} if is_api else {"data": fields | self.csrf}
        try:
            answer = self.client.open(path, method=method, headers=self.cookies | self.token, **body)
            if (
                method == "POST"
                and not is_api
                and answer.mimetype == "text/html"
                and (yes := confirmation_on(answer.text))
            ):
                answer = self.client.post(path, headers=self.cookies, data=body["data"] | yes)
        except WouldStore:
            return "stores"
        answer.close()
        is_sent_to_sign_in = (answer.location or "").startswith("/sign-in?next") or (
            answer.location == "/sign-in" and "forgotten" not in path
        )
        return 401 if is_sent_to_sign_in else answer.status_code


def breaches_of(rule, askers):
    is_public_page = rule.who == policy.ANYONE and rule.request.startswith("GET")
    answers = {person: askers[person].ask(rule) for person in (ON_PUBLIC_PAGES if is_public_page else askers)}
    refused = {person for person, answer in answers.items() if answer in (401, 403, rule.refusal)}
    breaches = [f"{person} got {answers[person]}" for person in refused ^ (policy.ANYONE - rule.who)]
    rightful = {answers[person] for person in rule.who & answers.keys()}
    if rule.stores is None:
        works = rightful == {409}
    elif rule.request.startswith("GET") or not rule.stores:
        works = rightful <= {200, 302}
    else:
        works = "stores" in rightful and rightful <= {"stores", 200, 302, 409}
    return [f"{rule.request}: {each}" for each in breaches + ([] if works else [f"the rightful got {rightful}"])]


def whole_database(app):
    with app.app_context():
        tables = (table for table in db.metadata.tables.values() if table.name not in ("heartbeats", "stored_answers"))
        return {table.name: sorted(map(repr, db.session.execute(select(table)))) for table in tables}


def test_every_route_and_event_admits_those_whom_its_rule_names_and_nobody_else(app, scene, writes, monkeypatch):
    monkeypatch.setattr(mail, "is_set_up", lambda: True)
    askers, before = {person: Asker(scene, person) for person in sorted(policy.ANYONE)}, whole_database(app)
    with writes.vetoed():
        assert [breach for rule in one_by_one(policy.ROUTES) for breach in breaches_of(rule, askers)] == []
        # The walk can fail: on a rule that is too strict, too loose, or whose request is not well formed.
        assert breaches_of(*policy.get(policy.ORGANISER, "/clubs/new"), askers)
        assert breaches_of(*policy.post(policy.ACCOUNTS, "/tournaments/{open}/start"), askers)
        assert breaches_of(*policy.post(policy.ACCOUNTS, "/clubs/new", name=""), askers)
    assert whole_database(app) == before
    walk_the_events(app, scene, writes, askers)


def walk_the_events(app, scene, writes, askers):
    assert not InProcessSeat(app, None, scene.accounts["banned"]).client.is_connected()
    clients = {person: socketio.test_client(app, headers=asker.cookies) for person, asker in askers.items()}
    clients |= {f"seat {number}": seat.client for number, seat in enumerate(scene.seats[:3])}
    _connect, *events, _disconnect = one_by_one(policy.EVENTS)
    assert all(client.is_connected() for client in clients.values())
    for rule in events:
        writes.stored.clear()

        def error_for(person, rule=rule):
            return clients[person].emit(rule.request, filled(rule.fields, scene.ids), callback=True).get("error")

        refusals = {"not_signed_in", "not_seated", "unknown_event"}
        for person in [] if rule.who == policy.ANYONE else sorted(clients.keys() - rule.who):
            assert error_for(person) in refusals, (rule.request, person)
        assert writes.stored == [], rule.request
        rightful = {error_for(person) for person in sorted(rule.who)}
        assert rightful.isdisjoint({*refusals, "invalid"}), rule.request
        assert None in rightful or not (rule.who and rule.stores), (rule.request, rightful)
    for client in clients.values():
        client.disconnect()
