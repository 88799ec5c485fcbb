"""A request that is sent twice takes effect once, and both get the same answer."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO

import pytest
import requests

from league.accounts import people
from league.core import idempotency, mail
from league.core.db import db
from league.core.process import process
from tests.site import policy
from tests.site.test_access import Asker, filled, one_by_one, whole_database
from tests.support.api import PASSWORD, Api
from tests.support.confirming import confirmation_on
from tests.support.pages import Visitor, forms_in


@pytest.fixture
def site_settings():
    return {"BATAK_LIMITS": "off"}


def sent(asker, rule, yes):
    path, fields = rule.request.format(**asker.ids).split()[1], filled(rule.fields, asker.ids)
    if "file" in fields:
        body = {"data": {"file": (BytesIO(fields["file"]), "list.csv")} | asker.csrf}
    else:
        body = {"json": fields} if path.startswith("/api/") else {"data": fields | asker.csrf | yes}
    answer = asker.client.post(path, headers=asker.cookies | asker.token | {"Idempotency-Key": "a key"}, **body)
    return answer.status_code, answer.location, answer.get_data()


@pytest.mark.sqlite
def test_every_form_and_route_sent_twice_takes_effect_once_and_answers_alike(app, scene, writes, monkeypatch):
    monkeypatch.setattr(mail, "is_set_up", lambda: True)
    askers = {person: Asker(scene, person) for person in sorted(policy.ANYONE)}
    scripts_own = ("/review/analysis",)  # asked by a page's script, and harmless to repeat
    rules = [rule for rule in one_by_one(policy.ROUTES) if rule.request.startswith("POST") and rule.stores]
    with app.app_context():
        live = db.engine.raw_connection()
    with closing(sqlite3.connect(":memory:")) as as_it_was, closing(live):
        live.driver_connection.backup(as_it_was)

        def faults_of(rule):
            for person in sorted(rule.who):
                as_it_was.backup(live.driver_connection)
                process(app).open_tables.clear()
                process(app).overviews.clear()
                writes.stored.clear()
                first = sent(askers[person], rule, {})
                if yes := confirmation_on(first[2].decode()):
                    first = sent(askers[person], rule, yes)
                if writes.stored:
                    after_the_first, second = whole_database(app), sent(askers[person], rule, yes)
                    return [rule.request] * (second != first or whole_database(app) != after_the_first)
            return [f"{rule.request} stored nothing"]

        assert len(rules) > 70
        assert [fault for rule in rules if not rule.request.endswith(scripts_own) for fault in faults_of(rule)] == []
        monkeypatch.setattr(idempotency, "_form", lambda: None)  # the walk can fail
        assert faults_of(*policy.post(policy.ACCOUNTS, "/clubs/new", name="İki kere"))


def form_of(visitor, path, **values):
    return next(each for url, each in forms_in(visitor.open(path).response.text) if not url) | values


def test_a_browser_that_dropped_the_first_answer_is_signed_in_by_the_second(app):
    visitor = Visitor(app)
    form = form_of(visitor, "/sign-up", username="Ayşe", password=PASSWORD)
    before = visitor.client.get_cookie("session").value
    visitor.client.post("/sign-up", data=form)
    visitor.client.delete_cookie("remember_token")
    visitor.client.set_cookie("session", before)
    assert visitor.client.post("/sign-up", data=form).status_code == 302
    assert "Sign out" in visitor.open("/").text
    assert visitor.client.get_cookie("remember_token")


@pytest.mark.sqlite
def test_passes_are_shown_again_though_their_codes_are_not_in_the_database(app, api):
    event = api.event(2, play="paper")
    visitor, path = Visitor(app, event.organiser), f"/tournaments/{event.id}/passes"
    form = form_of(visitor, path)
    first, second = (
        re.findall(r"\b[0-9A-Z]{5}-[0-9A-Z]{5}\b", visitor.client.post(path, data=form).text) for _ in "12"
    )
    assert first == second and len(set(first)) == 4
    stored = b"".join(file.read_bytes() for file in app.config["BATAK"].data.glob("batak.sqlite3*"))
    assert first[0].encode() not in stored


def test_the_same_form_filled_in_afresh_or_after_another_or_much_later_is_no_repeat(app, api, clock):
    visitor = Visitor(app, api.account())

    def founded(form):
        return visitor.client.post("/clubs/new", data=form).location

    form = form_of(visitor, "/clubs/new", name="Kulüp")
    clubs = [founded(form), founded(form_of(visitor, "/clubs/new", name="Kulüp")), founded(form)]
    clock.now += idempotency.FORMS_KEPT
    assert len({*clubs, founded(form)}) == 4


def test_a_key_is_its_callers_own_and_for_one_request(app, api, clock):
    one, other = api.account(), api.account()

    def found(who, name, key="k"):
        headers = {"Authorization": f"Bearer {who.token}", "Idempotency-Key": key}
        return api.send("POST", "/api/v1/clubs", headers, {"name": name})

    assert found(one, "").status == 422  # a refusal uses up no key
    first = found(one, "Kulüp")
    assert (first.status, found(one, "Kulüp")) == (201, first)
    assert found(one, "Başka").body["error"] == "key_reused"
    assert len({each.body["id"] for each in (first, found(other, "Kulüp"), found(one, "Kulüp", "l"))}) == 3
    assert found(one, "Kulüp", "k" * 256).status == 422
    clock.now += idempotency.CALLS_KEPT
    assert found(one, "Kulüp") != first


def test_after_a_crash_between_the_change_and_its_answer_it_is_not_made_again(app, api, monkeypatch):
    def sign_up():
        return api.send("POST", "/api/v1/accounts", {"Idempotency-Key": "k"}, {"username": "Can", "password": PASSWORD})

    with monkeypatch.context() as crashing:
        crashing.setattr(idempotency, "_sealed", lambda *_: None)
        sign_up()
    assert (sign_up().status, sign_up().body["error"]) == (409, "in_progress")
    with app.app_context():
        assert people.account_named("Can")


def test_taps_that_come_at_once_to_a_real_server_all_get_the_one_answer(server):
    browser = requests.Session()
    for path, values in (("/sign-up", {"username": "Işık", "password": PASSWORD}), ("/clubs/new", {"name": "Tek"})):
        form = next(each for url, each in forms_in(browser.get(server.url + path).text) if not url) | values

        def tap(_number, path=path, form=form):
            return requests.post(server.url + path, form, cookies=browser.cookies, allow_redirects=False, timeout=60)

        with ThreadPoolExecutor(6) as fingers:
            answers = list(fingers.map(tap, range(6)))
        assert len({(each.status_code, each.headers["Location"]) for each in answers}) == 1
        browser.cookies.update(answers[-1].cookies)
    assert browser.get(f"{server.url}/clubs").text.count(">Tek<") == 1
    assert Api(server.url).attempt("POST", "/tokens", username="Işık", password=PASSWORD).status == 201
