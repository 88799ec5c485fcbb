"""An organiser who keeps correcting, undoing and backing up, and sends again whatever a crash left unanswered."""

import time
import uuid
from collections import Counter

import requests
from sqlalchemy import NullPool, create_engine, text

from tests.support.api import PASSWORD
from tests.support.audit import audit_chain
from tests.support.forking import batak
from tests.support.remote_visitor import RemoteVisitor

BACKING_UP_ONE_LIFE_IN, MOST_BONUSES = 12, 100


class BusyDesk:
    def __init__(self, api, server, choices):
        """``server`` is the last to have started, whose link makes the administrator."""
        self.api, self.server, self.choices, self.done = api, server, choices, Counter()
        self.administrator = RemoteVisitor(server.url)
        self.administrator.submit(server.setup_path(), username="Sekreter", password=PASSWORD)
        self.event = api.event(0, start=False, play="paper")
        for name in "ABCD":
            api.enter(self.event, name, [api.member(self.event.club) for _ in range(2)])
        api.start(self.event)
        self.scores, self.owed, self.is_working = {}, [], False
        for _round in range(2):  # the third stays unplayed, so that leaving forfeits something
            for match in api.matches(self.event, "ready"):
                self.scores[match["id"]] = [1, 0]
                api.result(self.event, match, (1, 0))

    def work(self):
        """Until it is told to stop, or the server has gone."""
        try:
            while self.is_working:
                self.owed = self.owed or self._next_steps()
                self.finish()
                time.sleep(self.choices.uniform(0, 0.3))
        except requests.RequestException:
            return

    def finish(self):
        while self.owed:
            step = self.owed[0]
            step["tries"] += 1
            headers = {"Authorization": f"Bearer {self.event.organiser.token}", "Idempotency-Key": step["key"]}
            url = f"{self.api.url}/api/v1{step['path']}"
            answer = requests.request(step["method"], url, json=step["body"], headers=headers, timeout=60)
            # A crash between a change and its answer leaves a repeat nothing to be told but that.
            assert answer.ok or (step["tries"] > 1 and answer.json()["error"] == "in_progress"), answer.text
            self.done[self.owed.pop(0)["kind"]] += 1

    def maybe_back_up(self):
        if self.choices.randrange(BACKING_UP_ONE_LIFE_IN) == 0:
            try:
                self.administrator.submit("/backups", "/now")
            except requests.RequestException:
                self.done["backups cut off"] += 1

    def _next_steps(self):
        event, match = f"/tournaments/{self.event.id}", self.choices.choice(sorted(self.scores))
        entry, why = self.event.entries[0], {"reason": "A slip", "confirm": True}
        kinds = ["corrections", "corrections", "leavings undone", "endings undone"]
        kind = self.choices.choice(kinds + ["bonuses"] * (self.done["bonuses"] < MOST_BONUSES))
        if kind == "corrections":
            self.scores[match] = [2 + self.done[kind], self.choices.choice([0, 100_000])]
        steps = {
            "corrections": [("PUT", f"/matches/{match}/result", why | {"score": self.scores[match]})],
            "bonuses": [
                ("POST", f"{event}/adjustments", why | {"entry": self.choices.choice(self.event.entries), "points": 1})
            ],
            "leavings undone": [
                ("DELETE", f"{event}/entries/{entry}", None),
                ("POST", f"{event}/entries/{entry}/reinstate", why),
            ],
            "endings undone": [("POST", f"{event}/finish", why), ("POST", f"{event}/reopen", None)],
        }[kind]
        return [
            {
                "method": method,
                "path": path,
                "body": body,
                "key": str(uuid.uuid4()),
                "tries": 0,
                "kind": kind if number == len(steps) else "first halves",
            }
            for number, (method, path, body) in enumerate(steps, 1)
        ]

    def check(self):
        self.finish()
        state = self.api.state(self.event)
        assert {each["id"]: each["score"] for each in state["matches"] if each["id"] in self.scores} == self.scores
        assert sum(row["points"] for row in state["standings"]) == 2 * len(self.scores) + self.done["bonuses"]
        assert state["status"] == "running" and len(self.api.matches(self.event, "ready")) == 2
        assert {row["matches"] for row in self.api.get(f"/clubs/{self.event.club}/ratings")["ratings"]} == {2}
        audit_chain(self.api, self.event)
        url = self.server.environment.get("BATAK_DATABASE_URL", f"sqlite:///{self.server.data}/batak.sqlite3")
        with create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool).connect() as stored:
            logged = Counter(stored.scalars(text("SELECT code FROM log_lines")))
            told = stored.scalar(text("SELECT count(*) FROM notices WHERE about = 'correction'"))
        kinds = {
            "corrected": "corrections",
            "adjusted": "bonuses",
            "leaving_undone": "leavings undone",
            "reopened": "endings undone",
        }
        assert {kind: logged[code] for code, kind in kinds.items()} == {
            kind: self.done[kind] for kind in kinds.values()
        }
        assert told == 4 * self.done["corrections"]

        self.administrator.submit("/backups", "/now")
        for number, backup in enumerate(sorted((self.server.data / "backups").glob("auto-*.backup"))):
            restored = batak("restore", backup, data=self.server.data / f"restored {number}")
            assert restored.returncode == 0, restored.stderr
            self.done["backups restored"] += 1
        assert self.done["backups restored"]
