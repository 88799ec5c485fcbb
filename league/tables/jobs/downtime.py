"""Nobody pays for time in which they were not being served: a crash, a restart, a lost database, a laptop asleep.

The site stores a heartbeat. A gap in it is credited once to every running deadline, before any deadline is judged.
Where there are several processes, each has its own too, and a gap in that is credited to the tables that it held.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, func, select, update

from league.core.config import config
from league.core.db import after_commit, db, transaction
from league.core.isolation import isolated
from league.core.locks import Locked, Scope
from league.core.process import process
from league.core.times import to_ms
from league.tables import event_store, presence
from league.tables.locking import changing
from league.tables.models import Heartbeat, Match, Presence
from league.tables.state import Event, EventKind, Table

logger = logging.getLogger(__name__)

BEAT = timedelta(seconds=1)
GAP = timedelta(seconds=4)
RECONNECT_MS = 10_000
RECONNECT_MS_A_TABLE = 40  # all of a process's sockets come back at once
_SITE = "site"
_BEAT_ON = (
    update(Heartbeat)
    .where(Heartbeat.name == bindparam("own"))
    .where(Heartbeat.beat_at > bindparam("earliest"), Heartbeat.beat_at < bindparam("latest"))
    .values(beat_at=bindparam("now"))
)


def keep_up(now: datetime) -> None:
    """Called before anything is judged. Costs nothing until a beat is due, and locks the site only after a gap."""
    if is_up_to_date(now, BEAT):
        return
    db.session.rollback()  # nobody waits with a connection
    with process().beating:
        if not is_up_to_date(now, BEAT):  # another caller may have seen the same gap
            _store_heartbeat(now)


def _store_heartbeat(now: datetime) -> None:
    if process().last_heartbeat and not process().has_unstored_presence:
        name = process().name if config().is_clustered else _SITE
        with transaction(Scope(f"the heartbeat of {name}")):
            bounds = {"own": name, "now": now, "earliest": now - GAP, "latest": now + GAP}
            if db.session.connection().execute(_BEAT_ON, bounds).rowcount:
                after_commit(lambda: setattr(process(), "last_heartbeat", now))
    if not is_up_to_date(now, BEAT):
        with transaction():
            _beat(now)


def relieve_the_dead(now: datetime) -> None:
    """Table by table, as a process that has only frozen may still hold a lock. Till then none of them times out."""
    is_silent = (Heartbeat.name != _SITE) & (Heartbeat.beat_at <= now - GAP)
    for name, since in db.session.execute(select(Heartbeat.name, Heartbeat.beat_at).where(is_silent)).all():
        its, locked, credited = Presence.process == name, set(), 0
        still_silent = select(Heartbeat.name).where(is_silent, Heartbeat.name == name).exists()
        places = select(Match.id, Match.tournament_id).where(Match.id.in_(select(Presence.place).where(its)))
        for match_id, tournament_id in (held := db.session.execute(places).all()):
            if (tournament_id or match_id) in locked:
                continue
            with isolated(f"relieve match {match_id}") as attempt, changing(match_id, now, if_free=True):
                gone = delete(Presence).where(its, Presence.place == match_id, still_silent)
                if db.session.connection().execute(gone).rowcount:
                    credited += _credit([match_id], since, now, among=len(held))
            if attempt.was_locked:
                locked.add(tournament_id or match_id)
        _log(credited, since, now)
        if not locked:
            with suppress(Locked), transaction(Scope(f"the heartbeat of {name}"), if_free=True):
                db.session.execute(delete(Presence).where(its, still_silent))
                db.session.execute(delete(Heartbeat).where(is_silent, Heartbeat.name == name))


def is_up_to_date(now: datetime, within: timedelta = GAP) -> bool:
    """Whether there can be no gap that is still to be credited."""
    last = process().last_heartbeat
    return last is not None and abs(now - last) < within


def _beat(now: datetime) -> None:
    after_commit(lambda: setattr(process(), "last_heartbeat", now))
    site = db.session.get(Heartbeat, _SITE) or Heartbeat(name=_SITE, beat_at=now)
    if config().is_clustered:  # each process keeps only its own up to date
        site.beat_at = db.session.scalar(select(func.max(Heartbeat.beat_at))) or now
    has_restarted = process().last_heartbeat is None and not config().is_clustered
    # Several machines' clocks may simply disagree.
    has_stepped_back = site.beat_at - now >= GAP and not config().is_clustered
    if was_down := has_restarted or has_stepped_back or now - site.beat_at >= GAP:
        running = db.session.scalars(select(Match.id).where(Match.due_at.is_not(None))).all()
        _log(_credit(running, site.beat_at, now), site.beat_at, now)
    site.beat_at = now
    db.session.add(site)
    if config().is_clustered:
        silent = select(Heartbeat).where(Heartbeat.name != _SITE, Heartbeat.beat_at <= now - GAP)
        # Any others are relieved table by table, without the site's lock.
        for heartbeat in db.session.scalars(silent if was_down else silent.filter_by(name=process().name)).all():
            since, places = heartbeat.beat_at, presence.forget_dead_process(heartbeat)
            if not was_down:
                _log(_credit([place for place in places if place != presence.LOBBY], since, now), since, now)
        presence.store_heartbeat(now)


def _credit(match_ids: Sequence[str], since: datetime, now: datetime, among: int = 0) -> int:
    """``among`` counts all the tables that were cut off, if these are not all."""
    credited, queuing_ms = 0, RECONNECT_MS_A_TABLE * ((among or len(match_ids)) - 1)
    for match_id in match_ids:
        with isolated(f"give match {match_id} its time back"):
            table = event_store.load(match_id)
            if (table.due_at or 0) > to_ms(since):
                lost_ms = _lost_ms(table, since, now) + queuing_ms
                event_store.record(table, Event(EventKind.CREDIT, to_ms(now), value=lost_ms))
                credited += 1
    return credited


def _log(credited: int, since: datetime, now: datetime) -> None:
    if credited:
        logger.info("%.0f s of downtime credited to %d tables", (now - since).total_seconds(), credited)


def _lost_ms(table: Table, since: datetime, now: datetime) -> int:
    """Less than nothing if the machine's clock was put back, which would otherwise hold every deadline off."""
    began = max(to_ms(since), table.clock.starts_at) if table.clock else to_ms(since)
    return (to_ms(now) - to_ms(since) if now < since else max(0, to_ms(now) - began)) + RECONNECT_MS
