"""Every format, driven through the API by seeded results, withdrawals and corrections, reaches a consistent end."""

from random import Random

import pytest

from league.ratings.formulas import Strength, elo_changes, results_by_seat
from league.tournaments.formats import FORMATS
from tests.support.audit import audit_chain
from tests.support.pages import Visitor


def random_result(chance):
    if chance.random() < 0.12:
        return {"absent": chance.choice([[0], [1], [0, 1]])}
    return {"score": [chance.choice([-80, 60, 140]), chance.choice([-80, 60, 140])]}


def players_by_seat(event, match):
    entries = match["entries"]
    return [event.players[entry][0] for entry in entries] if len(entries) == 4 else event.seats(match)


def clean_replay(event, state, order):
    strengths, standing = {}, {match["id"]: match for match in state["matches"] if match["status"] == "finished"}
    for match in (standing[each] for each in order if each in standing and standing[each]["ending"] == "paper"):
        players = players_by_seat(event, match)
        before = [strengths.get(player, Strength()) for player in players]
        for player, old, change in zip(
            players, before, elo_changes(before, results_by_seat(match["winner"])), strict=True
        ):
            strengths[player] = Strength(old.rating + change, old.matches + 1)
    return strengths


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("format", FORMATS)
def test_it_ends_with_a_valid_chain_a_clean_ledger_and_pages_that_show(app, api, format, seed):
    chance = Random(f"{format} {seed}")
    event = api.event(
        chance.randint(5, 7), format=format, play="paper", third_place=True, pace=("rounds", "free")[seed]
    )
    order = {}  # the matches as they first ended, which a correction does not change
    while (state := api.state(event))["status"] != "finished":
        finished = [match for match in state["matches"] if match["status"] == "finished"]
        order |= dict.fromkeys(match["id"] for match in finished)
        roll = chance.random()
        if roll < 0.06:
            api.call("DELETE", f"/tournaments/{event.id}/entries/{chance.choice(event.entries)}", event.organiser)
            continue
        correctable = [match for match in finished if match["ending"] == "paper"]
        ready = [match for match in state["matches"] if match["status"] == "ready"]
        match = chance.choice(correctable if correctable and roll < 0.25 else ready)
        order.setdefault(match["id"])
        api.call(
            "PUT",
            f"/matches/{match['id']}/result",
            event.organiser,
            reason="Test",
            confirm=True,
            **random_result(chance),
        )

    assert {match["status"] for match in state["matches"]} <= {"finished", "bye", "void"}
    assert sorted(row["entry"] for row in state["standings"]) == sorted(event.entries)
    ratings = api.get(f"/clubs/{event.club}/ratings")["ratings"]
    assert {row["player"]: (row["rating"], row["matches"]) for row in ratings} == clean_replay(event, state, order)

    chain = audit_chain(api, event)
    told = {match["id"]: match for archive in chain for match in archive["matches"]}
    assert chain[-1]["chain"]["final"]
    for match in state["matches"]:
        if match["status"] == "finished":
            assert (told[match["id"]]["score"], told[match["id"]]["winner"]) == (match["score"], match["winner"])
    for page in ("", "/crosstable", "/log", "/entries"):
        assert Visitor(app).open(f"/tournaments/{event.id}{page}").status == 200
