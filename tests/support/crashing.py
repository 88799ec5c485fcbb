"""Tournaments played over websockets against a server that is killed at seeded moments, and what must hold after."""

import asyncio
import hashlib
import random
import time
from collections import Counter
from itertools import cycle

import requests

from engine import shuffle
from tests.support.api import Api
from tests.support.audit import audit, audit_chain
from tests.support.busy_desk import BusyDesk
from tests.support.wire import Wire, run

PAIRS, ROUNDS = 4, 2
LONGEST_LIFE_SECONDS = 1.2


class Crashing:
    def __init__(self, *servers, seed):
        """With several servers, each table has players on all, and the one that is killed is drawn by lot."""
        self.servers, self.api, self.choices = servers, Api(servers[0].url), random.Random(seed)
        self.acknowledged, self.events, self.kills, self.clocks_checked = [], [], 0, 0
        self.killed_at, self.desk = None, BusyDesk(self.api, servers[-1], random.Random(seed))

    def run(self, kills):
        while self.kills < kills:
            self.events.append(event := self.api.event(PAIRS, format="swiss", rounds=ROUNDS, sit_down_seconds=3600))
            while self.api.state(event)["status"] != "finished":
                life = self.choices.uniform(0, LONGEST_LIFE_SECONDS) if self.kills < kills else None
                run(self.live(event, life))

    async def live(self, event, seconds):
        playing = asyncio.create_task(self.play(event))
        self.desk.is_working = True
        at_the_desk = asyncio.gather(*map(asyncio.to_thread, (self.desk.work, self.desk.maybe_back_up)))
        await asyncio.wait([playing], timeout=seconds)
        if victim := not playing.done() and self.choices.choice(self.servers):
            victim.kill()
        killed_at, self.desk.is_working = 1000 * time.time(), False
        await asyncio.gather(playing, at_the_desk)
        if victim:
            victim.start()
            # Beside a process that lives on, the time comes back only once the dead one has been silent for a while.
            self.kills, self.killed_at = self.kills + 1, killed_at if len(self.servers) == 1 else None

    async def play(self, event):
        killed_at, self.killed_at = self.killed_at, None
        try:
            while matches := await asyncio.to_thread(self.api.matches, event, "ready", "playing"):
                tables = [self.play_match(match["id"], event.seats(match), killed_at) for match in matches]
                for failure in filter(None, await asyncio.gather(*tables, return_exceptions=True)):
                    raise failure
                killed_at = None
        except (ConnectionError, requests.RequestException):
            assert any(each.process.poll() is not None for each in self.servers), (
                "the connection was lost, but not by a kill"
            )

    async def play_match(self, match, accounts, killed_at):
        wires = []
        try:
            for account, server in zip(accounts, cycle(self.servers)):
                wires.append(await Wire.open(server.port, account.token))
            views = [(await wire.call("join", match=match))["view"] for wire in wires]
            if killed_at and views[0]["clock"]:
                assert views[0]["clock"]["starts_at"] > killed_at, "the downtime is running on a player's clock"
                self.clocks_checked += 1
            if views[0]["phase"] in ("waiting", "shuffle"):
                await self.sit_down(match, wires, views[0]["shuffle"]["id"])
            seat = 0
            while (view := (await wires[seat].call("join", match=match))["view"])["phase"] != "over":
                assert set(view["clock"]["reserves"]) == {120_000}
                if view["legal"]:
                    action = self.choices.choice(view["legal"][:2])
                    sent = {"match": match, "version": view["version"], "action": action}
                    if "error" in await wires[seat].call("act", may_be_refused_as="stale", **sent):
                        continue  # time was given back meanwhile
                    self.acknowledged.append((match, view["deal"], len(view["actions"]), action))
                seat = (seat + 1) % 4 if view["legal"] else view["clock"]["seat"]
        finally:
            for wire in wires:
                wire.close()

    async def sit_down(self, match, wires, shuffle_id):
        """With the same contributions in every life, as a browser keeps its own."""
        kept = [hashlib.sha256(f"{match}{seat}".encode()).hexdigest() for seat in range(4)]
        for seat, wire in enumerate(wires):
            await wire.call("pledge", match=match, pledge=shuffle.pledge(shuffle_id, seat, kept[seat]))
        for seat, wire in enumerate(wires):
            await wire.call("reveal", match=match, contribution=kept[seat])

    def check(self):
        self.desk.check()
        told = {}
        for event in self.events:
            chain = audit_chain(self.api, event)
            assert audit(*chain) == [] and [each["chain"]["round"] for each in chain] == list(range(1, ROUNDS + 1))
            told |= {match["id"]: match for archive in chain for match in archive["matches"]}
            listed = self.api.matches(event)
            assert Counter(match["round"] for match in listed) == dict.fromkeys(range(1, ROUNDS + 1), PAIRS // 2)
            assert {match["ending"] for match in listed} <= {"played", "thirteen"}
            earned = Counter()
            for match in listed:
                for seat, account in enumerate(event.seats(match)):
                    a_deal = {seat % 2: 3, None: 2}.get(match["winner"], 1)
                    earned[account.name] += a_deal * len(told[match["id"]]["deals"])
            for name, cekirdek in earned.items():
                record = self.api.get(f"/players/{name}")
                assert (record["matches"], record["cekirdek"]) == (ROUNDS, cekirdek)
        for match, deal, place, action in self.acknowledged:
            assert told[match]["deals"][deal - 1]["actions"][place] == action
        assert len({each[:3] for each in self.acknowledged}) == len(self.acknowledged), "a move was made twice"
        return len(told)
