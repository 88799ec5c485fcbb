"""Walks every route and socket event with texts and lists that are too long. Work is counted in calls, not timed.

The routes are the app's own, and ``policy.py`` has a request that would succeed at each, into which the excess is put.
"""

import json
import sys
import unicodedata
from contextlib import contextmanager
from io import BytesIO
from types import SimpleNamespace

import pytest

from league.core import limits, names
from league.core.process import process
from league.core.realtime.server import socketio
from league.site import request_sizes
from tests.site import oversized, policy
from tests.site.conftest import WouldStore
from tests.site.test_access import Asker, filled, one_by_one
from tests.support.pages import forms_in
from tests.support.sockets import InProcessSeat

LONGEST_JSON_ANSWER, LONGEST_PAGE = 1_500, 15_000  # a page links to its own address


@pytest.fixture
def site_settings():
    return {"BATAK_LIMITS": "off"}


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that is normalised."""
    lengths = []

    def normalize(form, text):
        lengths.append(len(text))
        return unicodedata.normalize(form, text)

    monkeypatch.setattr(names, "unicodedata", SimpleNamespace(normalize=normalize, category=unicodedata.category))
    return lengths


@contextmanager
def counting_calls():
    work = SimpleNamespace(calls=0)

    def count(_frame, event, _argument):
        work.calls += event == "call"

    sys.setprofile(count)
    try:
        yield work
    finally:
        sys.setprofile(None)


class Door:
    """One rule's request, sent by someone who has the right to."""

    def __init__(self, rule, asker):
        self.name, self.asker, self.fields = rule.request, asker, filled(rule.fields, asker.ids)
        self.method, self.path = rule.request.format(**asker.ids).split()
        self.is_api = self.path.startswith("/api/")

    def send(self, path=None, headers=None, **body):
        headers = self.asker.cookies | self.asker.token | (headers or {})
        return self.asker.client.open(path or self.path, method=self.method, headers=headers, buffered=True, **body)

    def refuses(self, what, statuses, most_calls, **request):
        with counting_calls() as work:
            answer = self.send(**request)
        assert answer.status_code in statuses, (self.name, what)
        assert len(answer.data) < (LONGEST_JSON_ANSWER if self.is_api else LONGEST_PAGE), (self.name, what)
        assert not self.is_api or set(answer.json) == {"error", "message"}, (self.name, what)
        assert work.calls <= most_calls, (self.name, what)

    def survives(self, what, **request):
        try:
            answer = self.send(**request)
        except WouldStore:
            return
        assert answer.status_code < 500, (self.name, what)
        assert not self.is_api or answer.status_code < 400 or len(answer.data) < LONGEST_JSON_ANSWER, (self.name, what)


@pytest.fixture
def doors(scene, writes):
    askers = {person: Asker(scene, person) for person in sorted(policy.ACCOUNTS | policy.GUEST)}
    preferred = ("organiser", "player", *askers)
    with writes.vetoed():
        yield [
            Door(rule, askers[next(person for person in preferred if person in rule.who)])
            for rule in one_by_one(policy.ROUTES)
        ]


@pytest.fixture
def most_calls(doors):
    """Ten times those of an ordinary refusal, for a page and for the API."""
    asker, most = doors[0].asker, {}
    for is_api, path in ((False, "/tournaments/none"), (True, "/api/v1/tournaments/none")) * 2:  # once to warm up
        with counting_calls() as work:
            assert asker.client.get(path, headers=asker.cookies).status_code == 404
        most[is_api] = 10 * work.calls
    return most


def test_every_route_refuses_a_long_address_or_header(doors, most_calls):
    for number, door in enumerate(doors):
        bare, most = door.path.partition("?")[0], most_calls[door.is_api]
        door.refuses("path", {414}, most, path=bare + oversized.TOO_LONG)
        for what, query in oversized.QUERIES.items():
            door.refuses(what, {414}, most, environ_overrides={"QUERY_STRING": query})
        name, value = list(oversized.HEADERS.items())[number % len(oversized.HEADERS)]
        door.refuses(name, {431}, most, headers={name: value})
        if not door.is_api:
            door.refuses("argument", {422}, most, path=bare, query_string={"q": oversized.TOO_LONG})


def test_every_form_is_measured_before_it_is_read(doors, most_calls, normalised):
    forms = [door for door in doors if door.method == "POST" and not door.is_api]
    for door in forms:
        for what, (kind, body) in oversized.FORMS.items():
            # With a token that the check of CSRF accepts, so that only its measure can refuse the form.
            token = {"X-CSRFToken": door.asker.csrf["csrf_token"]}
            door.refuses(what, {400, 413, 422}, most_calls[False], data=body, content_type=kind, headers=token)
        for name in door.fields.keys() - {"text", "list", "choices"} if "/roster" in door.path else door.fields:
            typed = door.fields | door.asker.csrf | {name: oversized.TOO_LONG}
            door.refuses(name, {413 if name == "file" else 422}, most_calls[False], data=typed)
    assert (len(forms) > 70, normalised) == (True, [])


def test_every_field_of_a_form_survives_the_longest_text_that_passes_the_door(doors, normalised):
    pages, tried = {door.path for door in doors if door.method == "GET"}, 0
    for door in (door for door in doors if door.method == "POST" and not door.is_api):
        page = door.asker.client.get(door.path, headers=door.asker.cookies).text if door.path in pages else ""
        shown = {name for action, fields in forms_in(page) if action in ("", door.path) for name in fields}
        for text in oversized.TEXTS_THAT_FIT.values():
            # Each field that the request needs by itself, since one refusal may hide the next; then all the others.
            for spoilt in [*([name] for name in door.fields), *filter(None, [shown - door.fields.keys()])]:
                door.survives(spoilt, data=door.fields | dict.fromkeys(spoilt, text) | door.asker.csrf)
                tried += 1
    assert tried > 300
    assert 320 <= max(normalised) <= limits.MAX_TEXT_LENGTH


def test_every_key_that_the_api_describes_is_measured(app, api, doors, most_calls, normalised):
    described, routes, keys = api.get("/openapi.json"), app.url_map.bind("localhost"), 0
    for door in (door for door in doors if door.is_api and "openapi" not in door.path):
        rule = routes.match(door.path, door.method, return_rule=True)[0].rule
        operation = described["paths"][rule.replace("<int:", "<").replace("<", "{").replace(">", "}")]
        operation, most = operation[door.method.lower()], most_calls[True]
        for name in (each["name"] for each in operation.get("parameters", ()) if each["in"] == "query"):
            door.refuses(name, {422}, most, query_string={name: oversized.TOO_LONG})
        content = operation.get("requestBody", {}).get("content", {})
        if "multipart/form-data" in content:
            for what, (kind, body) in oversized.FORMS.items():
                door.refuses(what, {400, 413, 422}, most, data=body, content_type=kind)
        if oversized.JSON not in content:
            continue
        schema = described["components"]["schemas"][content[oversized.JSON]["schema"]["$ref"].rpartition("/")[2]]
        for name in schema["properties"]:
            keys += 1
            for what, value in oversized.JSON_VALUES.items():
                if name in ("description", "clauses") and what == "1,001 marks":
                    value = json.dumps(oversized.marks(limits.MAX_LONG_TEXT_LENGTH + 1))
                normalised.clear()
                body = oversized.with_value(door.fields, name, value)
                door.refuses((name, what), {400, 422}, most, data=body, content_type=oversized.JSON)
                assert normalised == [], (door.name, name, what)
            for value in (*oversized.TEXTS_THAT_FIT.values(), oversized.LIST_THAT_FITS):
                door.survives(name, json=door.fields | {name: value})
    assert keys > 35


def answer_to(client, message):
    """Sends the very text, as no client library would."""
    client.acks = None
    socketio.server._handle_eio_message(client.eio_sid, message)
    return client.acks["args"][0]


def test_every_socket_event_answers_and_does_no_work_on_what_is_too_long(scene, writes, normalised):
    seat, rules = scene.seats[0], {rule.request: rule for rule in one_by_one(policy.EVENTS)}
    assert seat.send("resign")["ok"]  # so that chat is open
    writes.stored.clear(), normalised.clear()
    for event in socketio.server.handlers["/"].keys() - {"connect", "disconnect"}:
        fields = filled(rules[event].fields, scene.ids)
        for name in fields:
            for what, value in oversized.SOCKET_VALUES.items():
                answer = answer_to(seat.client, f'21["{event}",{oversized.with_value(fields, name, value)}]')
                assert (answer["error"], len(json.dumps(answer)) < 200) == ("invalid", True), (event, name, what)
    assert (writes.stored, normalised) == ([], [])
    assert seat.send("chat", text="[" * 200)["ok"]


@pytest.mark.parametrize("message", ["21", "21{}", "21[]", "21[[]]", "21[", "91", "41"])
def test_a_socket_message_that_cannot_be_read_is_answered(app, message):
    assert answer_to(InProcessSeat(app, None).client, message)["error"] == "invalid"


@pytest.mark.parametrize("what", oversized.SOCKET_VALUES)
def test_a_socket_with_an_oversized_token_is_turned_away(app, what):
    def is_admitted(auth):
        client = socketio.test_client(app)
        client.disconnect()
        socketio.server._handle_eio_message(client.eio_sid, f"0{auth}")
        return socketio.server.manager.sid_from_eio_sid(client.eio_sid, "/") in process(app).connections

    assert (is_admitted("{}"), is_admitted(f'{{"token":{oversized.SOCKET_VALUES[what]}}}')) == (True, False)


def test_the_handshake_of_a_socket_is_measured_too(app):
    get, address = app.test_client().get, "/socket.io/?EIO=4&transport=polling"
    assert get(f"{address}&{oversized.QUERIES['4,000 arguments']}").status_code == 414
    assert get(address, headers={"Accept-Language": oversized.HEADERS["Accept-Language"]}).status_code == 431


def test_an_integer_of_5000_digits_is_a_400(app):
    answer = app.test_client().post("/api/v1/tokens", data=f'{{"username": {"9" * 5000}}}', mimetype=oversized.JSON)
    assert (answer.status_code, answer.json["error"]) == (400, "invalid")


def test_an_answer_tells_ten_faults_at_most(api):
    answer = api.attempt("POST", "/tournaments/x/entries", api.account(), players=oversized.LIST_THAT_FITS)
    assert (answer.body["message"].count("players."), answer.body["message"][-1]) == (10, "…")


def test_what_the_site_does_not_read_may_be_long(app, api):
    unknown = {"note": "x" * 2_000_000, "rows": [{"a": 1}] * 1000}
    assert api.attempt("POST", "/clubs", api.account(), name="Kulüp", **unknown).status == 201
    foreign = {"Cookie": f'theirs="a{" " * 7000}b"; language=en', "X-Proxy-Assertion": "x" * 4000}
    assert '<html lang="en"' in app.test_client(use_cookies=False).get("/", headers=foreign).text
    assert api.attempt("GET", f"/archives?trace={'x' * 5000}").status == 200


def test_a_referrer_that_is_no_address_does_no_harm(app):
    assert app.test_client().get("/tournaments/none", headers={"Referer": "http://["}).status_code == 404


def test_a_chunked_form_is_refused_and_not_cut_short(app):
    body = BytesIO(b"username=" + b"a" * request_sizes.ORDINARY_FORM.size)
    chunked = {"wsgi.input_terminated": True, "HTTP_TRANSFER_ENCODING": "chunked"}
    answer = app.test_client().post(
        "/sign-in", input_stream=body, content_type=oversized.FORM, environ_overrides=chunked
    )
    assert answer.status_code == 413


def test_the_largest_real_forms_pass_the_door(app, scene, doors):
    assert request_sizes.LARGE_FORMS.keys() <= app.view_functions.keys()
    season, passes = (
        next(door for door in doors if door.method == "POST" and door.path.endswith(end))
        for end in ("/next", "/passes")
    )
    name = "Şükrü Çağlayangöğüş Işıkoğlu"
    rows = {f"moves-{row}-{each}": name for row in range(784) for each in ("first", "second", "pair")}
    rows |= {f"moves-{row}-division": 0 for row in range(784)}
    for door, more in ((season, rows), (passes, {f"guest{number:015}": 1 for number in range(4096)})):
        with pytest.raises(WouldStore):
            door.send(data=door.fields | more | door.asker.csrf)
