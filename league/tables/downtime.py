"""Nobody pays for time in which the site was not serving: a crash, a restart, a laptop asleep.

The site stores a heartbeat. A gap in it is credited once to every running deadline, before any deadline is judged.
"""

from datetime import datetime, timedelta

from flask import current_app
from sqlalchemy import select

from league.db import after_commit, db, transaction
from league.tables import log
from league.tables.models import Heartbeat, Match
from league.tables.state import Event, Kind, Table
from league.times import to_ms

BEAT = timedelta(seconds=1)
GAP = timedelta(seconds=4)
RECONNECT_MS = 10_000
_SITE = "site"


def keep_up(now: datetime) -> None:
    """Called before anything is judged. Costs nothing until a beat is due."""
    if _needs_beat(now):
        with transaction():
            if _needs_beat(now):  # another caller may have held the lock for the same gap
                _beat(now)


def _needs_beat(now: datetime) -> bool:
    last_beat = current_app.extensions.get("last_beat")
    return last_beat is None or abs(now - last_beat) >= BEAT


def _beat(now: datetime) -> None:
    after_commit(lambda: current_app.extensions.update(last_beat=now))
    heartbeat = db.session.get(Heartbeat, _SITE) or Heartbeat(name=_SITE, beat_at=now)
    has_just_started = "last_beat" not in current_app.extensions
    if has_just_started or now - heartbeat.beat_at >= GAP:
        for match_id in db.session.scalars(select(Match.id).where(Match.due_at > heartbeat.beat_at)).all():
            table = log.load(match_id)
            log.record(table, Event(Kind.CREDIT, to_ms(now), value=_lost_ms(table, heartbeat.beat_at, now)))
    heartbeat.beat_at = now
    db.session.add(heartbeat)


def _lost_ms(table: Table, since: datetime, now: datetime) -> int:
    began = max(to_ms(since), table.clock.starts_at) if table.clock else to_ms(since)
    return max(0, to_ms(now) - began) + RECONNECT_MS
