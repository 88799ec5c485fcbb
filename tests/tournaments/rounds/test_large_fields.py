"""A large field is advanced in several short transactions, and read in turns. It must come to the same."""

from datetime import datetime, timedelta

import pytest

from league.core import db, runtime
from league.tournaments.rounds import progress
from tests.support.audit import audit_chain


@pytest.fixture
def rests(monkeypatch):
    """Makes any field a large one, and notes at each rest whether the write lock was held."""
    taken = []
    monkeypatch.setattr(progress, "LARGE_FIELD", 1)
    monkeypatch.setattr(db, "_HANDFUL", 2)
    monkeypatch.setattr(runtime, "let_others_run", lambda: taken.append(db.is_changing()))
    return taken


def course_of(api, format):
    event = api.event(6, format=format, play="paper", **{"swiss": {"rounds": 2}}.get(format, {}))
    state, numbers = api.play_out(event), {entry: number for number, entry in enumerate(event.entries)}
    matches = [(each["round"], each["status"], list(map(numbers.get, each["entries"]))) for each in state["matches"]]
    chain = [(link["chain"]["round"], link["chain"]["final"], len(link["matches"])) for link in audit_chain(api, event)]
    return state["status"], matches, chain


@pytest.mark.parametrize("format", ["swiss", "double_elimination"])
def test_it_has_the_same_matches_and_archives_and_never_rests_while_it_holds_the_lock(api, request, format):
    at_once = course_of(api, format)
    rests = request.getfixturevalue("rests")
    assert course_of(api, format) == at_once and at_once[0] == "finished"
    assert rests and not any(rests)


def test_a_round_that_a_crash_left_paired_but_unopened_is_opened_by_the_sweep(api, clock, rests, monkeypatch):
    event = api.event(4, format="swiss", start=False)
    with monkeypatch.context() as crashing:
        crashing.setattr(progress, "due_tournaments", lambda _now, once=[event.id]: [once.pop()] if once else [])
        api.start(event)
    assert [match["status"] for match in api.matches(event)] == ["pending"] * 2
    clock.run_jobs()
    assert [match["status"] for match in api.matches(event)] == ["ready"] * 2


@pytest.fixture
def long_rests(clock, monkeypatch):
    """As on a server with a backlog."""

    def rest():
        clock.now += timedelta(seconds=6)

    monkeypatch.setattr(runtime, "let_others_run", rest)


def test_whoever_ends_a_match_waits_only_so_long_and_the_sweep_does_the_rest(api, clock, long_rests):
    event = api.event(2, double=True)
    api.result(event, api.matches(event, "ready")[0], (1, 0))
    assert [match["status"] for match in api.matches(event)] == ["finished", "pending"]
    clock.pass_time(seconds=1)
    assert [match["status"] for match in api.matches(event)] == ["finished", "ready"]


def test_a_round_that_opens_late_in_a_backlog_has_its_time_to_sit_down_from_then(api, clock, long_rests, monkeypatch):
    monkeypatch.setattr(progress, "LARGE_FIELD", 1)
    began = clock.now
    (match,) = api.matches(api.event(2))
    assert datetime.fromisoformat(match["sit_by"]) == began + timedelta(minutes=10, seconds=12)  # paired two rests ago
