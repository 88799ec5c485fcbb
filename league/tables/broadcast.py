"""Sending each change of a table to the sockets that have joined it.

Views never pass through Redis. A process hears only that a table has changed, reads the change from the log, and
builds the views for its own sockets. Of a table that it shows, it tells the others only if one shows it too.
"""

from collections.abc import Sequence
from contextlib import suppress

from engine.cards import Seat
from league.core.errors import NotFound
from league.core.isolation import isolated
from league.core.process import process
from league.core.realtime import relay
from league.core.realtime import server as realtime
from league.core.realtime.server import Ack, Connection
from league.core.times import to_ms, utc_now
from league.tables import event_store, presence, views
from league.tables.state import Table

# Topics of the relay.
CHANGED, REARRANGED = "tables changed", "tables rearranged"
SHOWN, SHOWN_TOO = "tables shown", "tables shown too"


def welcome(connection: Connection, match_id: str) -> None:
    if match_id in presence.places_of(connection):
        return
    realtime.require_room_to_follow(connection)
    table = event_store.load(match_id)
    realtime.enter(connection, room(match_id), room(match_id, connection.person_id))
    if match_id not in process().shown_tables:
        process().shown_tables[match_id] = table
        relay.notify(SHOWN, match_id)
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
    seen = {match_id: table.version for match_id, table in process().shown_tables.items() if not table.is_over}
    if missed := [match_id for match_id, newest in event_store.versions(list(seen)).items() if newest > seen[match_id]]:
        catch_up(missed)
        relay.notify(SHOWN, *missed)
    event_store.forget_the_closed()


def hear_of_others(match_ids: Sequence[str]) -> None:
    if here := hear_answer(match_ids):
        relay.notify(SHOWN_TOO, *here)


def hear_answer(match_ids: Sequence[str]) -> list[str]:
    """Each side may have moved before it knew of the other."""
    process().shown_elsewhere.update(here := list(filter(process().shown_tables.__contains__, match_ids)))
    catch_up(here)
    return here


def depart(connection: Connection) -> None:
    match_ids = presence.depart(connection) - {presence.LOBBY}
    for match_id in match_ids:
        if not presence.audience(match_id):
            process().shown_tables.pop(match_id, None)
            process().shown_elsewhere.discard(match_id)
    for match_id in match_ids if connection.person_id else ():
        with isolated(f"tell match {match_id} who has left"), suppress(NotFound):  # its tournament was deleted
            table = event_store.load(match_id)
            _tell_presence(connection, table)
            if table.seat_of(connection.person_id) is not None and table.clock:
                presence.player_dropped.send(table)


def _tell_presence(mover: Connection, table: Table) -> None:
    if table.seat_of(mover.person_id) is not None:
        realtime.socketio.emit("presence", presence_at(table), to=room(table.terms.match_id), skip_sid=mover.sid)


def show_change(table: Table) -> None:
    _show_if_newer(table)
    state, match_id = process(), table.terms.match_id
    if match_id in state.shown_elsewhere or match_id not in state.shown_tables:
        relay.notify(CHANGED, match_id)


def show_rearranged(match_ids: Sequence[str]) -> None:
    show_afresh(match_ids)
    relay.notify(REARRANGED, *match_ids)


def show_afresh(match_ids: Sequence[str]) -> None:
    for match_id in filter(process().shown_tables.__contains__, match_ids):
        with isolated(f"show match {match_id}"):
            _show(event_store.load(match_id))


def catch_up(match_ids: Sequence[str]) -> None:
    for match_id in filter(process().shown_tables.__contains__, match_ids):
        with isolated(f"show match {match_id}"):
            _show_each_change(process().shown_tables[match_id])


def _show_each_change(seen: Table) -> None:
    for table in event_store.states_after(seen):
        if seen.clock is None or table.is_over or table.is_set_aside:
            _show_if_newer(event_store.load(seen.terms.match_id))
            return
        event_store.remember(table)
        _show_if_newer(table)


def _show_if_newer(table: Table) -> None:
    if table.version > process().shown_tables.get(table.terms.match_id, table).version:
        _show(table)


def _show(table: Table) -> None:
    audience: dict[Seat | None, list[Connection]] = {}
    for connection in presence.audience(table.terms.match_id):
        audience.setdefault(table.seat_of(connection.person_id), []).append(connection)
    if not audience:
        return
    process().shown_tables[table.terms.match_id] = table
    introduction = views.introduction(table) if views.needs_introduction(table) else {}
    for seat, view in views.by_seat(table, audience, to_ms(utc_now())).items():
        realtime.send_here("view", view | introduction if introduction else view, audience[seat])
