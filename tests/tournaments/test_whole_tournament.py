"""A four-pair round robin, played to its end over real sockets against ``batak serve``, and against gunicorn."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from engine import shuffle
from engine.match import Game
from engine.rules import Rules
from tests.support.api import Api
from tests.support.gunicorn import Gunicorn
from tests.support.server import BATAK, Server
from tests.support.sockets import RemoteSeat, play, sit_down


@pytest.fixture(scope="module", params=[Server, Gunicorn])
def evening(request, tmp_path_factory):
    """Plays it once. The server is killed in the middle of a trick, and everyone's traffic is kept."""
    server = request.param(tmp_path_factory.mktemp("site"))
    api, sockets, pages = Api(server.url), [], []
    event = api.event(4)

    def connect(match):
        # The fifth is the organiser, who watches and must learn no more than anyone.
        people = [*event.seats(match), event.organiser]
        sockets.extend(RemoteSeat(server.url, match["id"], account) for account in people)
        sockets[-1].join()
        return sockets[-5:-1]

    try:
        while ready := api.matches(event, "ready"):
            for match in ready:
                seats = connect(match)
                sit_down(seats)
                before = play(seats, until=lambda view: view["deal"] == 2 and len(view["actions"]) == 15)
                paths = ("/", f"/tournaments/{event.id}", f"/matches/{match['id']}", f"/api/v1/tournaments/{event.id}")
                pages += [(match["id"], requests.get(server.url + path, timeout=30).text) for path in paths]
                if len(sockets) == 5:
                    server.restart()
                    seats = connect(match)
                    resumed = [seat.join()["view"] for seat in seats]
                    restart = before, resumed[0]
                play(seats)
        yield {"api": api, "event": event, "sockets": sockets, "pages": pages, "restart": restart, "server": server}
    finally:
        for each in sockets:
            each.close()
        server.stop()


def test_it_finishes_with_standings_that_follow_the_results(evening):
    state = evening["api"].state(evening["event"])
    assert state["status"] == "finished"
    assert [(match["round"], match["status"]) for match in state["matches"]] == [
        (n, "finished") for n in (1, 1, 2, 2, 3, 3)
    ]
    points = dict.fromkeys(evening["event"].entries, 0)
    for match in state["matches"]:
        for team, entry in enumerate(match["entries"]):
            points[entry] += 1 if match["winner"] is None else 2 * (match["winner"] == team)
    assert {row["entry"]: row["points"] for row in state["standings"]} == points
    assert [row["points"] for row in state["standings"]] == sorted(points.values(), reverse=True)


def test_everyone_is_rated_once_a_match(evening):
    api, event = evening["api"], evening["event"]
    names = [account.name for pair in event.players.values() for account in pair]
    players = {name: api.get(f"/players/{name}") for name in names}
    assert {player["matches"] for player in players.values()} == {3}
    assert sum(player["rating"] for player in players.values()) == pytest.approx(8 * 1500)
    assert sum(player["cekirdek"] for player in players.values()) == 6 * 3 * 8


def test_a_killed_server_resumes_with_every_acknowledged_card(evening):
    before, resumed = evening["restart"]
    kept = ("deal", "actions", "hand", "dummy", "score", "turn")
    assert {key: resumed[key] for key in kept} == {key: before[key] for key in kept}
    assert resumed["notice"] == "downtime"


def test_the_chain_verifies_offline(evening, tmp_path):
    api = evening["api"]
    chain = api.get(f"/tournaments/{evening['event'].id}/archives")["archives"]
    assert [each["chain"]["final"] for each in chain] == [False, False, True]
    files = [tmp_path / f"{number}.json" for number in range(3)]
    for path, archive in zip(files, chain, strict=True):
        path.write_text(json.dumps(archive))
    key = api.get("/keys")["keys"][0]["key"]
    verdict = subprocess.run([BATAK, "verify", *files, "--key", key, "--json"], capture_output=True, check=True)
    assert json.loads(verdict.stdout)["reservations"] == []


def test_no_message_held_a_hidden_card_or_a_secret(evening):
    checked = 0
    for socket in evening["sockets"]:
        archive = evening["api"].get(f"/matches/{socket.match}/archive")
        (revealed,), positions = archive["shuffles"], _positions(archive)
        for _, message in socket.traffic:
            view = message.get("view") or (message if "phase" in message else None)
            text = json.dumps(message)
            assert not any(secret in text for secret in (revealed["seed"], *revealed["contributions"]))
            hidden = _hidden_from(view, positions)
            if view and view["previous"]:
                text = json.dumps(view | {"previous": None})  # the deal before, all of which was played face up
            assert hidden.isdisjoint(re.findall(r"\b[SHDC][2-9TJQKA]\b", text)), message
            checked += 1
    assert checked > 6 * 5 * 3 * 52


def test_no_page_or_log_held_a_seed_during_play(evening):
    log = evening["server"].log.read_text()
    for match, page in evening["pages"]:
        (revealed,) = evening["api"].get(f"/matches/{match}/archive")["shuffles"]
        assert revealed["seed"] not in page + log


def test_doing_a_thing_twice_at_once_does_it_once(evening):
    api = evening["api"]
    event = api.event(8, format="swiss", rounds=3, play="paper", start=False)
    with ThreadPoolExecutor(8) as pool:
        starts = pool.map(lambda _: api.attempt("POST", f"/tournaments/{event.id}/start", event.organiser), range(4))
        assert sorted(answer.status for answer in starts) == [200, 409, 409, 409]
        results = pool.map(lambda match: api.result(event, match, (90, 10)), api.matches(event) * 2)
        assert {answer.status for answer in results} == {200}
    assert [match["round"] for match in api.matches(event)] == [1] * 4 + [2] * 4
    assert {row["matches"] for row in api.get(f"/clubs/{event.club}/ratings")["ratings"]} == {1}


def _positions(archive):
    """Each deal of the match after each of its actions, replayed from the revealed seed."""
    (revealed,), (match,) = archive["shuffles"], archive["matches"]
    game = Game.begin(Rules(**match["rules"]), shuffle.key(revealed["id"], revealed["seed"], revealed["contributions"]))
    positions = {(1, 0): game.deal}
    for action in (action for deal in match["deals"] for action in deal["actions"]):
        game = game.after(action)
        positions[len(game.deals), len(game.deal.actions)] = game.deal
    return positions


def _hidden_from(view, positions):
    if view is None or view["phase"] in ("waiting", "shuffle"):
        return {card for hand in positions[1, 0].hands for card in hand}
    deal = positions[view["deal"], len(view["actions"])]
    return {card for seat, hand in enumerate(deal.hands) if seat not in (view["seat"], deal.open_seat) for card in hand}
