"""Sending each change of a table to the sockets that have joined it.

Views never pass through Redis. A process hears only that a table has changed, reads the change from the log, and
builds the views for its own sockets.
"""

from collections.abc import Sequence

from engine.cards import Seat
from league import channel, relay
from league.channel import Ack, Connection
from league.isolation import isolated
from league.tables import arranging, log, presence, views
from league.tables.state import Table
from league.times import to_ms, utc_now

_shown: dict[str, Table] = {}  # by match: what this process's sockets last saw


def welcome(connection: Connection, match_id: str) -> None:
    if match_id in presence.places_of(connection):
        return
    channel.require_room_to_follow(connection)
    table = log.load(match_id)
    channel.enter(connection, room(match_id), room(match_id, connection.person_id))
    _shown.setdefault(match_id, table)
    presence.arrive(connection, match_id)
    _tell_presence(connection, table)
    if table.pauses and table.seat_of(connection.person_id) is not None:
        presence.player_returned.send(table)


def room(match_id: str, person_id: str | None = "all") -> str:
    return f"table:{match_id}:{person_id}"


def presence_at(table: Table) -> Ack:
    return {"match": table.terms.match_id, "devices": presence.devices(table)}


def catch_up_everywhere() -> None:
    """Finds in the log whatever other processes did unheard, so that play goes on while Redis is away."""
    seen = {match_id: table.version for match_id, table in _shown.items() if not table.is_over}
    _catch_up([match_id for match_id, newest in log.versions(list(seen)).items() if newest > seen[match_id]])
    log.forget_the_closed()


@channel.disconnected.connect
def _depart(connection: Connection) -> None:
    match_ids = presence.depart(connection) - {presence.LOBBY}
    for match_id in match_ids:
        if not presence.audience(match_id):
            _shown.pop(match_id, None)
    for match_id in match_ids if connection.person_id else ():
        with isolated(f"tell match {match_id} who has left"):
            table = log.load(match_id)
            _tell_presence(connection, table)
            if table.seat_of(connection.person_id) is not None and table.clock:
                presence.player_dropped.send(table)


def _tell_presence(mover: Connection, table: Table) -> None:
    if table.seat_of(mover.person_id) is not None:
        channel.socketio.emit("presence", presence_at(table), to=room(table.terms.match_id), skip_sid=mover.sid)


@log.changed.connect
def _show_change(table: Table) -> None:
    _show_if_newer(table)
    _changed_elsewhere.send_soon(table.terms.match_id)


@arranging.rearranged.connect
def _show_rearranged(match_ids: Sequence[str]) -> None:
    _show_afresh(match_ids)
    _show_afresh.send(match_ids)


@relay.Notice
def _show_afresh(match_ids: Sequence[str]) -> None:
    for match_id in filter(_shown.__contains__, match_ids):
        with isolated(f"show match {match_id}"):
            _show(log.load(match_id))


def _catch_up(match_ids: Sequence[str]) -> None:
    for match_id in filter(_shown.__contains__, match_ids):
        with isolated(f"show match {match_id}"):
            _show_each_change(_shown[match_id])


def _show_each_change(seen: Table) -> None:
    for table in log.states_after(seen):
        if seen.clock is None or table.is_over or table.is_set_aside:
            _show_if_newer(log.load(seen.terms.match_id))
            return
        log.remember(table)
        _show_if_newer(table)


_changed_elsewhere = relay.Notice(_catch_up)


def _show_if_newer(table: Table) -> None:
    if table.version > _shown.get(table.terms.match_id, table).version:
        _show(table)


def _show(table: Table) -> None:
    audience: dict[Seat | None, list[Connection]] = {}
    for connection in presence.audience(table.terms.match_id):
        audience.setdefault(table.seat_of(connection.person_id), []).append(connection)
    if not audience:
        return
    _shown[table.terms.match_id] = table
    introduction = views.introduction(table) if views.needs_introduction(table) else {}
    for seat, view in views.by_seat(table, audience, to_ms(utc_now())).items():
        channel.send_here("view", view | introduction if introduction else view, audience[seat])
