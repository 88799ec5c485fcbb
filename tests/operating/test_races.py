"""Two real processes on PostgreSQL, asked for the same things at once, and one club's transaction held open."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial

import psycopg
import pytest
import redis

from league.core import locks
from tests.operating.test_several_processes import seat, servers  # noqa: F401  (fixtures)
from tests.support.api import Api
from tests.support.audit import audit, audit_chain
from tests.support.sockets import catch_up, mover, play, sit_down

# ruff: noqa: F811


@pytest.fixture
def database(servers):
    url = servers[0].environment["BATAK_DATABASE_URL"]
    with psycopg.connect(url, autocommit=True) as connection:
        yield connection
    assert "deadlock" not in servers[0].log.read_text()


def at_once(calls, chance):
    chance.shuffle(calls := list(calls))
    with ThreadPoolExecutor(12) as threads:
        return list(threads.map(lambda call: call(), calls))


def eventually(api, condition):
    """Settling may be another process's work, so this asks until it has been done."""
    for _turn in range(3000):
        if found := condition():
            return found
        api.get("/keys")
    raise AssertionError("it never came about")


@pytest.mark.parametrize("seed", [1, 2])
def test_results_corrections_and_sign_ups_at_once_count_once(servers, database, seed):
    chance, apis = random.Random(seed), [Api(each.url) for each in servers]
    events = [apis[0].event(8, format="swiss", rounds=3, play="paper") for _ in range(3)]
    ended = []
    for number in (1, 2, 3):
        calls = [api.account for api in apis]
        for event in events:
            ready = eventually(apis[0], lambda event=event: apis[0].matches(event, "ready"))
            assert [match["round"] for match in ready] == [number] * 4
            for match in ready:
                score = chance.sample(range(100), 2)
                calls += [partial(api.result, event, match, score) for api in apis]
            ended += [(event, match) for match in ready]
        for event, match in chance.sample(ended[:-12], 4) if number > 1 else ():
            calls.append(partial(chance.choice(apis).result, event, match, (0, 500 + number), reason="A slip"))
        assert {getattr(answer, "status", 200) for answer in at_once(calls, chance)} == {200}

    for event in events:
        eventually(apis[1], lambda event=event: apis[1].state(event)["status"] == "finished")
        assert Counter(match["round"] for match in apis[0].matches(event)) == {1: 4, 2: 4, 3: 4}
        assert audit_chain(apis[1], event)[-1]["chain"]["final"]
        assert [row["matches"] for row in apis[0].get(f"/clubs/{event.club}/ratings")["ratings"]] == [3] * 16


@pytest.mark.parametrize("seed", [1, 2])
def test_tables_that_sit_down_play_and_resign_at_once_keep_one_log_each(servers, seat, database, seed):
    chance, api = random.Random(seed), Api(servers[0].url)
    event = api.event(6, format="swiss", rounds=1, duplicate=seed == 2)
    tables = [seat(match["id"], event.seats(match)) for match in api.matches(event)]
    everyone = [each for seats in tables for each in seats]
    for step in ("join", "pledge", "reveal"):
        assert all(ack.get("ok") for ack in at_once([getattr(each, step) for each in everyone * 2], chance))
        for each in everyone:
            each.wait_for(lambda view, step=step: step != "pledge" or view["phase"] != "waiting")
    for seats in tables:
        catch_up(seats, seats[0].wait_for(lambda view: view["phase"] == "auction")["version"])
    at_once([partial(play, seats, lambda view: len(view["actions"]) > 12) for seats in tables], chance)
    acks = at_once([partial(each.send, "resign") for each in everyone], chance)
    assert Counter(ack.get("error") for ack in acks) == {None: 3, "over": 9}
    eventually(api, lambda: api.state(event)["status"] == "finished")
    assert audit(*audit_chain(api, event)) == []
    assert {api.get(f"/players/{each.name}")["matches"] for pair in event.players.values() for each in pair} == {1}


def test_two_events_that_open_at_once_never_seat_the_same_people(servers, database):
    apis = [Api(each.url) for each in servers]
    first = apis[0].event(2, start=False)
    for attempt in range(6):
        events = [apis[0].event(0, start=False, organiser=first.organiser, club=first.club) for _ in apis]
        for event in events:
            for name, players in zip("AB", first.players.values(), strict=True):
                apis[0].enter(event, name, players)
        at_once([partial(api.start, event) for api, event in zip(apis, events, strict=True)], random.Random(attempt))
        assert (
            eventually(apis[0], lambda events=events: sum(len(apis[0].matches(each, "ready")) for each in events)) == 1
        )
        for event in sorted(events, key=lambda each: len(apis[0].matches(each, "ready"))):
            apis[0].call("POST", f"/tournaments/{event.id}/cancel", first.organiser, reason="Enough")


@contextmanager
def held_open(database, tournament_id):
    """As by a process that froze in the middle of a result."""
    with database.transaction():
        keys = locks.SITE_KEY, locks.key_of(tournament_id)
        database.execute("SELECT pg_advisory_xact_lock_shared(%s), pg_advisory_xact_lock(%s)", keys)
        database.execute("UPDATE tournaments SET revision = revision + 1 WHERE id = %s", [tournament_id])
        yield


def test_a_transaction_held_open_in_one_club_delays_no_other(servers, seat, database):
    api = Api(servers[0].url)
    stuck_match, accounts, stuck = api.live_match()
    sit_down(waiting := seat(stuck_match, accounts))
    other = api.event(4, format="swiss", rounds=2)
    played, typed = api.matches(other)
    with ThreadPoolExecutor() as threads:
        with held_open(database, stuck.id):
            held_up = [threads.submit(mover(waiting).act, "pass"), threads.submit(api.account)]
            sit_down(seats := seat(played["id"], other.seats(played)))
            play(seats, until=lambda view: view["deal"] == 2)
            assert seats[1].send("resign")["ok"] and api.result(other, typed, (1, 0)).status == 200
            assert eventually(api, lambda: [match["round"] for match in api.matches(other, "ready")]) == [2, 2]
            assert not any(each.done() for each in held_up)
        assert not wait(held_up, timeout=30).not_done and held_up[0].result()["ok"]


def test_moves_at_a_table_that_is_all_on_one_process_send_nothing_through_redis(servers, seat, redis_server):
    match, accounts, _event = Api(servers[0].url).live_match()
    sit_down(seats := seat(match, accounts, on=(0, 0, 0, 0)))
    play(seats, until=lambda view: len(view["actions"]) > 5)
    with redis.Redis.from_url(redis_server.url).pubsub(ignore_subscribe_messages=True) as listener:
        listener.psubscribe("*")
        listener.get_message(timeout=1)
        play(seats, until=lambda view: len(view["actions"]) > 30)
        passed = [message["data"] for message in iter(lambda: listener.get_message(timeout=0.1), None)]
    assert not [each for each in passed if match.encode() in each and b"changed" in each]

    [late] = seat(match, accounts[:1], on=(1,))
    late.join()
    assert late.catch_up(play(seats, until=lambda view: len(view["actions"]) > 33)["version"])
