"""Nobody pays for time in which they were not being served: a crash, a restart, a lost database, a laptop asleep.

The site stores a heartbeat. A gap in it is credited once to every running deadline, before any deadline is judged.
Where there are several processes, each has its own too, and a gap in that is credited to the tables that it held.
"""

import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from flask import Flask, current_app
from sqlalchemy import select

from league.config import config
from league.db import after_commit, db, transaction
from league.isolation import isolated
from league.tables import log, presence
from league.tables.models import Heartbeat, Match
from league.tables.state import Event, Kind, Table
from league.times import to_ms

logger = logging.getLogger(__name__)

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


def is_up_to_date(app: Flask, now: datetime) -> bool:
    """Whether there can be no gap that is still to be credited."""
    last_beat = app.extensions.get("last_beat")
    return last_beat is not None and abs(now - last_beat) < GAP


def _needs_beat(now: datetime) -> bool:
    last_beat = current_app.extensions.get("last_beat")
    return last_beat is None or abs(now - last_beat) >= BEAT


def _beat(now: datetime) -> None:
    after_commit(lambda: current_app.extensions.update(last_beat=now))
    site = db.session.get(Heartbeat, _SITE) or Heartbeat(name=_SITE, beat_at=now)
    has_restarted = "last_beat" not in current_app.extensions and not config().is_clustered
    # Several machines' clocks may simply disagree.
    has_stepped_back = site.beat_at - now >= GAP and not config().is_clustered
    if was_down := has_restarted or has_stepped_back or now - site.beat_at >= GAP:
        _credit(db.session.scalars(select(Match.id).where(Match.due_at.is_not(None))).all(), site.beat_at, now)
    site.beat_at = now
    db.session.add(site)
    if config().is_clustered:
        silent = select(Heartbeat).where(Heartbeat.name != _SITE, Heartbeat.beat_at <= now - GAP)
        for process in db.session.scalars(silent).all():
            since, places = process.beat_at, presence.bury(process)
            if not was_down:
                _credit([place for place in places if place != presence.LOBBY], since, now)
        presence.vouch(now)


def _credit(match_ids: Sequence[str], since: datetime, now: datetime) -> None:
    credited = 0
    for match_id in match_ids:
        with isolated(f"give match {match_id} its time back"):
            table = log.load(match_id)
            if (table.due_at or 0) > to_ms(since):
                log.record(table, Event(Kind.CREDIT, to_ms(now), value=_lost_ms(table, since, now)))
                credited += 1
    if credited:
        logger.info("%.0f s of downtime credited to %d tables", (now - since).total_seconds(), credited)


def _lost_ms(table: Table, since: datetime, now: datetime) -> int:
    """Less than nothing if the machine's clock was put back, which would otherwise hold every deadline off."""
    began = max(to_ms(since), table.clock.starts_at) if table.clock else to_ms(since)
    return (to_ms(now) - to_ms(since) if now < since else max(0, to_ms(now) - began)) + RECONNECT_MS
