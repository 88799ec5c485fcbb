"""Tournaments played over websockets against a server that is killed at seeded moments, and what must hold after."""

import asyncio
import hashlib
import random
import time
from collections import Counter

import requests

from engine import shuffle
from tests.support.api import Api
from tests.support.audit import audit, audit_chain
from tests.support.wire import Wire, run

PAIRS, ROUNDS = 4, 2
LONGEST_LIFE_SECONDS = 1.2


class Crashing:
    def __init__(self, server, seed):
        self.server, self.api, self.choices = server, Api(server.url), random.Random(seed)
        self.acknowledged, self.events, self.kills, self.clocks_checked = [], [], 0, 0
        self.killed_at = None

    def run(self, kills):
        while self.kills < kills:
            self.events.append(event := self.api.event(PAIRS, format="swiss", rounds=ROUNDS, sit_down_seconds=3600))
            while self.api.state(event)["status"] != "finished":
                life = self.choices.uniform(0, LONGEST_LIFE_SECONDS) if self.kills < kills else None
                run(self.live(event, life))

    async def live(self, event, seconds):
        playing = asyncio.create_task(self.play(event))
        await asyncio.wait([playing], timeout=seconds)
        if playing.done():
            playing.result()
            return
        self.server.kill()
        killed_at = 1000 * time.time()
        await playing
        self.server.start()
        self.kills, self.killed_at = self.kills + 1, killed_at

    async def play(self, event):
        killed_at, self.killed_at = self.killed_at, None
        try:
            while matches := await asyncio.to_thread(self.api.matches, event, "ready", "playing"):
                tables = [self.play_match(match["id"], event.seats(match), killed_at) for match in matches]
                for failure in filter(None, await asyncio.gather(*tables, return_exceptions=True)):
                    raise failure
                killed_at = None
        except (ConnectionError, requests.RequestException):
            assert self.server.process.poll() is not None, "the connection was lost, but not by a kill"

    async def play_match(self, match, accounts, killed_at):
        wires = []
        try:
            for account in accounts:
                wires.append(await Wire.open(self.server.port, account.token))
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
                    await wires[seat].call("act", match=match, version=view["version"], action=action)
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
