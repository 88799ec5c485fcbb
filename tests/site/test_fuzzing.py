"""Generated requests to the API and junk on the sockets: no failure of the server, and no change without a yes.

``BATAK_FUZZ=100`` tries that many times as much.
"""

import os
from collections import Counter
from random import Random

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings, strategies

from tests.site import policy
from tests.site.test_access import filled, one_by_one
from tests.support.sockets import InProcessSeat

EFFORT = int(os.environ.get("BATAK_FUZZ", "1"))
REAL = {
    "tournament_id": ("open", "swiss", "live", "over", "duplicate", "drafted", "strict"),
    "match_id": ("paper", "playing", "finished", "casual", "fixture", "ready", "practice"),
    "entry_id": ("entry", "unseeded", "withdrawn"),
    "club_id": ("club",),
}
REAL |= {"club": REAL["club_id"], "tournament": REAL["tournament_id"]}
TEXTS = ["", " ", "\0", "a\0", "\ud800", "x" * 5000, "%s%(x)d{0}", "' OR 1=1 --", "２", "13", "AS", "F" * 64, "0" * 64]
OTHERS = [None, True, -1, 2**31, 2**63, 10**30, 1.5, float("nan"), [], ["a"], {}, {"match": {}}, b"\xff"]


@pytest.fixture
def site_settings():
    return {"BATAK_LIMITS": "off"}


def test_the_api_never_fails_and_a_refusal_changes_nothing(app, scene, writes):
    described, chance, answers = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", app), Random(1), Counter()
    tokens = [{"Authorization": f"Bearer {scene.accounts[name].token}"} for name in ("player", "organiser")]

    def with_real_ids(part):
        for name in sorted(part.keys() & REAL) if isinstance(part, dict) else ():
            if chance.random() < 0.8:
                part[name] = scene.ids[chance.choice(REAL[name])]
        if isinstance(part, dict) and "number" in part and chance.random() < 0.5:
            part["number"] = 1

    def check(case):
        for part in (case.path_parameters, case.query, case.body):
            with_real_ids(part)
        for headers in [{}, *tokens] if case.method != "GET" else [{}]:
            writes.stored.clear()
            case.headers = headers
            status = case.call().status_code
            answers[status] += 1
            assert status < 500
            assert status < 400 or writes.stored == []

    quickly = settings(max_examples=2 * EFFORT, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    for operation in (each.ok() for each in described.get_all_operations()):
        cases = strategies.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])
        quickly(given(case=cases)(lambda case: check(case)))()
    assert {200, 201, 401, 403, 404, 422} <= answers.keys(), answers


def test_junk_on_any_socket_event_is_answered_and_changes_nothing(app, scene, writes):
    chance, errors = Random(1), Counter()
    senders = [scene.seats[0], *(InProcessSeat(app, None, each) for each in (None, scene.accounts["organiser"]))]
    # Ids of the wrong kind, and of matches at which no sender has a seat.
    ids = [scene.ids[name] for name in ("paper", "fixture", "ready", "practice", "swiss", "room", "player")]
    for rule in one_by_one(policy.EVENTS)[1:-1]:
        for _ in range(60 * EFFORT):
            payload = filled(rule.fields, scene.ids)
            for name in chance.sample(sorted(payload), min(len(payload), chance.choice((1, 1, 2)))):
                payload[name] = chance.choice(chance.choice((TEXTS, TEXTS, OTHERS, ids)))
            arguments = chance.choice([[payload]] * 9 + [[], [payload, payload], [chance.choice(TEXTS + OTHERS)]])
            answer = chance.choice(senders).client.emit(rule.request, *arguments, callback=True)
            errors[answer.get("error")] += 1
            assert (answer.get("error") != "server_error", writes.stored) == (True, []), (rule.request, arguments)
    assert {"invalid", "not_found", "not_seated", "not_signed_in", "unknown_event"} <= errors.keys()
    assert scene.seats[0].send("resign")["ok"] and writes.stored
