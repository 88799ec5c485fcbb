"""Two real processes serve one site, on real PostgreSQL and Redis."""

import re
import threading
import time

import pytest
import redis

from tests.support.api import Api
from tests.support.audit import audit, audit_chain
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, catch_up, mover, play, sit_down


@pytest.fixture(scope="module")
def servers(tmp_path_factory, postgres_server, redis_server):
    postgres_server.start()
    settings = {"BATAK_DATABASE_URL": postgres_server.new_database(), "BATAK_REDIS_URL": redis_server.url}
    data = tmp_path_factory.mktemp("site")
    both = [Server(data, **settings), Server(data, **settings)]
    yield both
    for server in both:
        server.kill()
    both[0].stop()


@pytest.fixture
def seat(servers):
    """Seats a match's players: one team on each process."""
    seated = []

    def seating(match, accounts, on=(0, 1, 0, 1)):
        seated.extend(
            RemoteSeat(servers[where].url, match, account) for where, account in zip(on, accounts, strict=True)
        )
        return seated[-len(accounts) :]

    yield seating
    for each in seated:
        each.close()


def heard(seat, event, condition=lambda payload: True):
    def arrived():
        return [payload for name, payload in seat.traffic if name == event and condition(payload)]

    with seat.news:
        return seat.news.wait_for(arrived, timeout=30)


def test_a_match_across_two_processes_sends_no_card_through_redis(servers, seat, redis_server):
    with redis.Redis.from_url(redis_server.url).pubsub(ignore_subscribe_messages=True) as listener:
        listener.psubscribe("*")
        api = Api(servers[0].url)
        match, accounts, _ = api.live_match()
        seats = seat(match, accounts)
        sit_down(seats)
        assert seats[0].join()["presence"]["devices"] == [1, 1, 1, 1]
        seats[0].send("say", phrase="hello")
        assert heard(seats[1], "talk")
        play(seats)
        listener.get_message(timeout=1)
        passed = b"".join(message["data"] for message in iter(lambda: listener.get_message(timeout=0.1), None))
    assert match.encode() in passed and not re.search(rb'"[SHDC][2-9TJQKA]"', passed)
    versions = [view["version"] for name, view in seats[1].traffic if name == "view" and view["actions"]]
    assert len(versions) >= 150 and versions == sorted(versions)
    assert audit(Api(servers[1].url).get(f"/matches/{match}/archive")) == []
    seats[3].close()
    assert heard(seats[0], "presence", lambda told: told["devices"] == [1, 1, 1, 0])


def test_of_two_moves_at_once_on_two_processes_one_is_played(servers, seat):
    match, accounts, _ = Api(servers[0].url).live_match()
    seats = seat(match, accounts, on=(0, 0, 0, 0))
    sit_down(seats)
    twins = seat(match, accounts, on=(1, 1, 1, 1))
    for twin in twins:
        twin.join()
    for _ in range(12):
        first = mover(seats)
        version, acks = first.view["version"], []
        payload = {"version": version, "action": first.view["legal"][0]}
        racers = [
            threading.Thread(target=lambda tab=tab, acks=acks, payload=payload: acks.append(tab.send("act", **payload)))
            for tab in (first, twins[first.view["seat"]])
        ]
        for step in (threading.Thread.start, threading.Thread.join):
            for racer in racers:
                step(racer)
        assert sorted(ack.get("error", "") for ack in acks) == ["", "stale"]
        catch_up(seats + twins, version + 1)


def test_jobs_that_run_in_both_processes_take_effect_once(servers, seat):
    api = Api(servers[0].url)
    event = api.event(4, format="swiss", rounds=2, move_seconds=1, reserve_seconds=0)
    tables = [seat(match["id"], event.seats(match)) for match in api.matches(event)]
    follower = tables[0][1]
    follower.send("follow", tournament=event.id)
    for seats in tables:
        sit_down(seats)
    for seats in tables:
        assert seats[0].wait_for(lambda view: view["result"])["result"]["ending"] == "timeout"
    assert heard(follower, "tournament", lambda _: len(api.matches(event, "ready")) == 2)
    assert [match["round"] for match in api.matches(event)] == [1, 1, 2, 2]
    assert len(audit_chain(api, event)) == 1
    assert {api.get(f"/players/{each.name}")["matches"] for pair in event.players.values() for each in pair} == {1}


def test_the_processes_share_their_limits(servers):
    name = Api(servers[0].url).account().name
    tries = [Api(servers[n % 2].url).attempt("POST", "/tokens", username=name, password="wrong one") for n in range(11)]
    assert [each.status for each in tries] == [401] * 10 + [429]


def test_when_a_process_is_killed_its_players_go_on_at_the_other_and_get_the_time_back(servers, seat):
    match, accounts, _ = Api(servers[0].url).live_match()
    seats = seat(match, accounts)
    sit_down(seats)
    before = play(seats, until=lambda view: len(view["actions"]) > 20)
    servers[1].kill()
    try:
        credited = seats[0].wait_for(lambda view: view["notice"] == "downtime")
        assert credited["clock"]["starts_at"] > credited["now"] and credited["actions"] == before["actions"]
        assert seats[0].join()["presence"]["devices"] == [1, 0, 1, 0]
        seats[1::2] = seat(match, accounts[1::2], on=(0, 0))
        for each in seats:
            each.join()
        play(seats, until=lambda view: view["deal"] == 2)
    finally:
        servers[1].start()


def test_play_goes_on_while_redis_is_away_and_after_it_is_back(servers, seat, redis_server):
    api = Api(servers[0].url)
    match, accounts, _ = api.live_match()
    seats = seat(match, accounts)
    sit_down(seats)
    play(seats, until=lambda view: len(view["actions"]) > 10)
    redis_server.stop()
    try:
        play(seats, until=lambda view: len(view["actions"]) > 12)
        assert seats[0].send("say", phrase="one_moment")["ok"]
        assert api.attempt("POST", "/tokens", username=accounts[0].name, password="wrong one").status == 401
    finally:
        redis_server.start()
    with redis.Redis.from_url(redis_server.url) as client:
        while sum(count for _, count in client.pubsub_numsub(*client.pubsub_channels())) < 2:
            time.sleep(0.1)  # until both processes have found it again
    play(seats, until=lambda view: view["deal"] == 2)
    seats[2].send("say", phrase="thanks")
    assert heard(seats[1], "talk", lambda said: said["phrase"] == "thanks")
