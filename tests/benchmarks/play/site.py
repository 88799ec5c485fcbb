"""Real servers with thousands of accounts, and the kernel's account of what they use."""

import os
import re
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import requests

from league import startup
from league.accounts import clubs, passwords, people, tokens
from league.accounts.models import Purpose
from league.app import create_app
from league.core.config import Config
from league.core.db import db, transaction
from league.core.times import utc_now
from tests.support.api import PASSWORD, Account, Api, Event
from tests.support.server import BATAK, Server
from tests.support.services import Redis, running_postgres


@contextmanager
def running_site(players, processes, is_scattered, kind=Server):
    """One server on SQLite or, given a number of ``processes``, that many on PostgreSQL and Redis."""
    with ExitStack() as stack:
        data, services, settings = stack.enter_context(tempfile.TemporaryDirectory()), [], {"BATAK_LIMITS": "off"}
        if processes:
            services = postgres, redis = stack.enter_context(running_postgres(as_deployed=True)), Redis(Path(data))
            stack.callback(redis.stop)
            settings |= {"BATAK_DATABASE_URL": postgres.new_database(), "BATAK_REDIS_URL": redis.url}
        site = Site(data, players, services, settings, is_scattered)
        for _ in range(processes or 1):
            site.servers.append(server := kind(data, command=BATAK, **settings))
            stack.callback(server.stop)
        yield site


class Site:
    def __init__(self, data, players, services, settings, is_scattered):
        """The accounts are written directly, with one real hash between them: signing up would take an hour."""
        self.services, self.servers, self.is_scattered = services, [], is_scattered
        with create_app(Config.from_environment({"BATAK_DATA": data, **settings})).app_context():
            startup.migrate()
            hashed, now = passwords.hashed(PASSWORD), utc_now()
            with transaction():
                everyone = [people.sign_up(f"oyuncu{number}", hashed, now) for number in range(players + 1)]
                club = clubs.found(everyone[0], "Yük", now)
                for person in everyone[1:]:
                    clubs.join(person, club, now)
                accounts = [Account(person.name, tokens.issue(Purpose.API, person, now)) for person in everyone]
                self.organiser, self.accounts, self.club = accounts[0], accounts[1:], club.id
            db.session.remove()
            db.engine.dispose()

    @property
    def api(self):
        return Api(self.servers[0].url)

    @property
    def ports(self):
        return [server.port for server in self.servers]

    @property
    def pids(self):
        return [each.process.pid for each in (*self.servers, *self.services)]

    def resident_kb(self):
        statuses = (Path(f"/proc/{server.process.pid}/status").read_text() for server in self.servers)
        return sum(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) for status in statuses)

    def enter(self, accounts, **plan):
        """An event for these accounts, in pairs."""
        plan = {"name": "Yük", "format": "swiss", "rounds": 1, "deals": 7, "move_seconds": 3600} | plan
        plan |= {"sit_down_seconds": 3600}
        event_id = self.api.call("POST", "/tournaments", self.organiser, club=self.club, **plan)["id"]
        roster = "\n".join(f"{one.name},{other.name}" for one, other in zip(accounts[::2], accounts[1::2], strict=True))
        requests.post(
            f"{self.api.url}/api/v1/tournaments/{event_id}/roster",
            headers={"Authorization": f"Bearer {self.organiser.token}"},
            files={"file": ("roster.csv", f"Player 1,Player 2\n{roster}")},
            timeout=120,
        ).raise_for_status()
        named = {account.name: account for account in accounts}
        entries = self.api.get(f"/tournaments/{event_id}")["entries"]
        players = {entry["id"]: [named[name] for name in entry["players"]] for entry in entries}
        return Event(event_id, self.club, self.organiser, list(players), players)

    def open_tables(self, accounts, **plan):
        """Each match's id, with its four tokens by seat."""
        event = self.enter(accounts, **plan)
        self.api.start(event)
        while len(ready := self.api.matches(event, "ready")) < len(accounts) // 4:
            time.sleep(0.5)  # another process has taken over opening them
        return {match["id"]: [each.token for each in event.seats(match)] for match in ready}


def cpu_seconds(pids):
    """Of these processes and all that they have started."""
    spent = 0
    for folder in (Path(f"/proc/{pid}") for pid in pids):
        with suppress(FileNotFoundError, ProcessLookupError):  # a child that ends is counted with its parent
            fields = (folder / "stat").read_text().rpartition(")")[2].split()
            children = [child for listed in folder.glob("task/*/children") for child in listed.read_text().split()]
            spent += sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + cpu_seconds(children)
    return spent
