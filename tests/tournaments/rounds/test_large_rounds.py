"""A large round is stored and opened a slice at a time, and may be interrupted between any two."""

import pytest

from league.tournaments.rounds import progress, scheduling
from tests.support.audit import audit_chain


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def _small_slices(monkeypatch):
    monkeypatch.setattr(progress, "FIXTURES_A_TRANSACTION", 2)
    monkeypatch.setattr(scheduling, "TABLES_A_TRANSACTION", 2)


@pytest.fixture
def half_started(api, monkeypatch):
    """A Swiss of eleven whose server died after the first slice."""
    event, advance = api.event(11, format="swiss", rounds=2, play="paper", start=False), progress.advance

    def only_once(tournament, *more):
        if tournament.rest_of_round:
            raise Killed
        return advance(tournament, *more)

    with monkeypatch.context() as dying, pytest.raises(Killed):
        dying.setattr(progress, "advance", only_once)
        api.start(event)
    assert [match["status"] for match in api.matches(event)] == ["pending"] * 2
    return event


def placed(api, event, *statuses):
    return sorted(entry for match in api.matches(event, *statuses) for entry in match["entries"] if entry)


@pytest.mark.parametrize("kind", ["swiss", "round_robin", "groups", "double_elimination"])
def test_every_format_opens_a_whole_round_and_plays_to_its_end(api, kind):
    event = api.event(8, format=kind, play="paper")
    assert placed(api, event, "ready") == sorted(event.entries)
    assert api.play_out(event)["status"] == "finished" and audit_chain(api, event)


def test_the_round_is_completed_after_a_crash(api, clock, half_started):
    clock.run_jobs()
    assert placed(api, half_started, "ready", "bye") == sorted(half_started.entries)
    assert sorted(match["table"] for match in api.matches(half_started, "ready")) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(("step", "undoing"), [("unstart", "start"), ("cancel", "reopen")])
def test_a_half_stored_round_can_be_taken_back_and_had_again(api, half_started, step, undoing):
    for verb in (step, undoing):
        api.call("POST", f"/tournaments/{half_started.id}/{verb}", half_started.organiser, reason="A slip")
    assert placed(api, half_started, "ready", "bye") == sorted(half_started.entries)
