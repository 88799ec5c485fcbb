"""A result in the middle of a round reads nothing of the field, and leaves all as a full advance would."""

from random import Random

import pytest

from league.core.db import find
from league.tournaments import overview, snapshots
from league.tournaments.models import Tournament
from league.tournaments.rounds import progress


@pytest.mark.parametrize(("kind", "size"), [("swiss", 9), ("round_robin", 6), ("groups", 8), ("individual", 12)])
def test_only_the_last_result_of_a_round_reads_the_whole_field(app, api, monkeypatch, kind, size):
    event, read, whole = api.event(size, format=kind, play="paper"), [], snapshots.of
    *others, last = api.matches(event, "ready")
    monkeypatch.setattr(snapshots, "of", lambda tournament: read.append(tournament) or whole(tournament))
    for match in others:
        api.result(event, match, (1, 0))
        assert sum(row["points"] for row in api.state(event)["standings"]) >= 2
    assert read == []
    api.result(event, last, (1, 0))
    assert read and {match["round"] for match in api.matches(event, "ready")} == {2}


@pytest.mark.parametrize("kind", ["swiss", "round_robin", "groups", "knockout"])
def test_after_any_result_nothing_is_owed_and_the_cached_overview_is_the_true_one(app, api, kind):
    event, chance, typed = api.event(7, format=kind, play="paper"), Random(kind), []
    while ready := api.matches(event, "ready"):
        typed.append(match := chance.choice(ready))
        api.result(event, match, chance.sample(range(50), 2))
        if chance.random() < 0.2:
            api.result(event, chance.choice(typed), chance.sample(range(50), 2), reason="A slip", confirm=True)
        with app.app_context():
            tournament = find(Tournament, event.id)
            step = progress.propose(snapshot := snapshots.of(tournament)).step
            assert overview.of(tournament).snapshot == snapshot and not (step.add or step.void or step.forfeit)
    assert api.state(event)["status"] == "finished"
