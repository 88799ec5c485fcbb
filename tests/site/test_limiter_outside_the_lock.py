"""The rate limiter may be Redis, and whoever waits for it inside a transaction holds up every table."""

import pytest
from flask import request

from league.core import limits, mail
from league.core.db import is_changing, transaction
from league.core.realtime.server import socketio
from tests.site import policy
from tests.site.test_access import Asker, filled, one_by_one


@pytest.fixture
def asked(app, scene, monkeypatch):
    """Each route or event that reaches the limiter's storage, with whether a transaction was open."""
    noted, storage = set(), limits.limiter.storage

    def noting(ask):
        def noted_first(*arguments, **named):
            noted.add((request.event["message"] if hasattr(request, "event") else request.endpoint, is_changing()))
            return ask(*arguments, **named)

        return noted_first

    for name in ("incr", "get", "get_expiry", "clear"):
        monkeypatch.setattr(storage, name, noting(getattr(storage, name)))
    return noted


def test_no_route_or_event_asks_the_limiter_inside_a_transaction(app, scene, writes, asked, monkeypatch):
    monkeypatch.setattr(mail, "is_set_up", lambda: True)
    askers = {person: Asker(scene, person) for person in sorted(policy.ANYONE)}
    mistakes = [
        *policy.post(policy.ANYONE, "/pass", code="22222-22222"),
        *policy.post(policy.ANYONE, "/(sign-in|api/v1/tokens)", username="player", password="a slip"),
    ]
    with writes.vetoed():
        for rule in one_by_one(policy.ROUTES + mistakes):
            rightful = sorted(rule.who - {"banned user"})
            for person in rightful[:1] if rule.request.startswith("GET") else rightful:
                askers[person].ask(rule)

    clients = {person: socketio.test_client(app, headers=asker.cookies) for person, asker in askers.items()}
    clients |= {f"seat {number}": seat.client for number, seat in enumerate(scene.seats[:3])}
    _connect, *events, _disconnect = one_by_one(policy.EVENTS)
    for rule in events:
        for person in sorted(rule.who):
            clients[person].emit(rule.request, filled(rule.fields, scene.ids), callback=True)
    for client in clients.values():
        client.disconnect()

    assert {door for door, is_inside in asked if is_inside} == set()
    # The walk gets as far as the limiter, and would see it asked in the wrong place.
    assert {door for door, _ in asked} >= {"recovery.forgotten", "passes.enter", "lobby.sit", "say", "chat"}
    with app.test_request_context("/rules"), transaction():
        limits.within("1 per minute", "anything")
    assert any(is_inside for _, is_inside in asked)
