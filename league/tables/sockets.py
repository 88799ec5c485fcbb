"""The table's Socket.IO events. Each is stored before it is acknowledged or shown to anyone."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime

from engine.cards import Seat
from league import channel
from league.channel import Ack, Connection, socketio
from league.db import transaction
from league.tables import arranging, deadlines, downtime, log, pausing, playing, presence, shuffling, views
from league.tables.state import Table
from league.times import to_ms, utc_now


@channel.on("join", match=str)
def join(connection: Connection, match_id: str) -> Ack:
    table = log.load(match_id)
    _arrive(connection, table)
    if shuffling.awaits_lock(table):
        _change(match_id, shuffling.lock_if_all_are_here)
    table = log.load(match_id)  # arriving may have ended a pause, or brought the lock
    view = views.view(table, table.seat_of(connection.person_id), to_ms(utc_now()))
    return {"view": view | views.introduction(table), "presence": _presence(table)}


@channel.on("pledge", match=str, pledge=str)
def pledge(connection: Connection, match_id: str, value: str) -> None:
    person_id, table = connection.player_id, log.load(match_id)
    shuffling.seat_at(table, person_id)
    _arrive(connection, table)
    _change(match_id, lambda table, now: shuffling.pledge(table, person_id, value, now))


@channel.on("reveal", match=str, contribution=str)
def reveal(connection: Connection, match_id: str, contribution: str) -> None:
    person_id = connection.player_id
    _change(match_id, lambda table, now: shuffling.reveal(table, person_id, contribution, now))


@channel.on("act", metered=False, match=str, version=int, action=str)
def act(connection: Connection, match_id: str, version: int, action: str) -> Ack:
    person_id = connection.player_id
    return {
        "version": _change(match_id, lambda table, now: playing.act(table, person_id, version, action, now)).version
    }


@channel.on("resign", match=str)
def resign(connection: Connection, match_id: str) -> None:
    person_id = connection.player_id
    _change(match_id, lambda table, now: playing.resign(table, person_id, now))


@channel.on("pause", match=str)
def grant_pause(connection: Connection, match_id: str) -> None:
    person_id = connection.player_id
    _change(match_id, lambda table, now: pausing.grant(table, person_id, now))


@channel.on("resume", match=str)
def end_granted_pause(connection: Connection, match_id: str) -> None:
    person_id = connection.player_id
    _change(match_id, lambda table, now: pausing.end_granted(table, person_id, now))


def _change(match_id: str, operation: Callable[[Table, datetime], Table]) -> Table:
    """A deadline that has passed is enforced first, in a transaction of its own, which a refusal cannot undo."""
    now = utc_now()
    downtime.keep_up(now)
    while True:
        with transaction():
            table = log.load(match_id)
            if not deadlines.is_overdue(table, now):
                return operation(table, now)
            deadlines.enforce(table, now)


def _arrive(connection: Connection, table: Table) -> None:
    if connection not in presence.audience(table.terms.match_id):
        presence.arrive(connection, table.terms.match_id)
        _tell_presence(connection, table)
        if table.pause and table.seat_of(connection.person_id) is not None:
            presence.player_returned.send(table)


@channel.disconnected.connect
def _depart(connection: Connection) -> None:
    for match_id in presence.depart(connection):
        table = log.load(match_id)
        _tell_presence(connection, table)
        if table.seat_of(connection.person_id) is not None and table.clock:
            presence.player_dropped.send(table)


def _tell_presence(mover: Connection, table: Table) -> None:
    others = [each.sid for each in presence.audience(table.terms.match_id) if each != mover]
    if others and table.seat_of(mover.person_id) is not None:
        socketio.emit("presence", _presence(table), to=others)


def _presence(table: Table) -> Ack:
    return {"match": table.terms.match_id, "devices": presence.devices(table.terms.match_id, table.terms.players)}


@log.changed.connect
def _show(table: Table) -> None:
    sids: dict[Seat | None, list[str]] = defaultdict(list)
    for connection in presence.audience(table.terms.match_id):
        sids[table.seat_of(connection.person_id)].append(connection.sid)
    if not sids:
        return
    introduction = views.introduction(table) if views.needs_introduction(table) else {}
    now_ms = to_ms(utc_now())
    for seat, recipients in sids.items():
        socketio.emit("view", views.view(table, seat, now_ms) | introduction, to=recipients)


@arranging.rearranged.connect
def _show_rearranged(match_ids: Sequence[str]) -> None:
    for match_id in filter(presence.audience, match_ids):
        _show(log.load(match_id))
