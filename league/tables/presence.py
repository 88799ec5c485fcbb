"""Who is connected to which place: a table, named by its match's id, or the lobby.

A process knows its own sockets. Where there are several processes, each also keeps its people's in the database, as
a lock or a forfeit must not depend on a message that Redis may lose.
"""

import logging
import os
from collections.abc import Sequence
from datetime import datetime

from blinker import Signal
from sqlalchemy import ColumnElement, Delete, Insert, delete, insert, select
from sqlalchemy.exc import OperationalError

from league.channel import Connection
from league.config import config
from league.db import db, insert_all, new_id, transaction
from league.tables.models import Heartbeat, Presence
from league.tables.state import Table
from league.times import from_ms

log = logging.getLogger(__name__)

LOBBY = "lobby"
_STARTED_AS = new_id()

player_dropped = Signal("A player's socket closed during play; the subject is the Table.")
player_returned = Signal("A player joined a paused table; the subject is the Table.")

_at: dict[str, dict[str, Connection]] = {}  # by place and sid
_places_of: dict[str, set[str]] = {}  # by sid
_unshared: set[str] = set()  # sids whose last change the database missed


def arrive(connection: Connection, place: str) -> None:
    if connection.sid in _at.get(place, ()):
        return
    _at.setdefault(place, {})[connection.sid] = connection
    _places_of.setdefault(connection.sid, set()).add(place)
    _share(connection, insert(Presence).values(_row(connection, place)))


def depart(connection: Connection) -> set[str]:
    """Forgets the socket, and returns the places that it was at."""
    places = _places_of.pop(connection.sid, set())
    for place in places:
        del _at[place][connection.sid]
        if not _at[place]:
            del _at[place]
    if places:
        _share(connection, delete(Presence).where(Presence.sid == connection.sid))
    return places


def audience(place: str) -> tuple[Connection, ...]:
    """The sockets of this process."""
    return tuple(_at[place].values()) if place in _at else ()


def places_of(connection: Connection) -> set[str]:
    return _places_of.get(connection.sid, set())


def people_at(place: str) -> list[str | None]:
    """Each person as often as they have a socket there, on any process."""
    people = [connection.person_id for connection in audience(place)]
    if config().is_clustered:
        people += db.session.scalars(select(Presence.person_id).where(Presence.place == place, _is_elsewhere()))
    return people


def devices(table: Table) -> list[int]:
    """The number of open sockets of each seat. A computer player is always there."""
    people, terms = people_at(table.terms.match_id), table.terms
    return [1 if level else people.count(player) for player, level in zip(terms.players, terms.levels, strict=True)]


def is_in_doubt(table: Table) -> bool:
    """Whether a player is on a process that has not been heard from since the deadline, and so may have died."""
    if not config().is_clustered or table.due_at is None:
        return False
    theirs = select(Presence.sid).where(Presence.place == table.terms.match_id, _is_elsewhere())
    silent = theirs.join(Heartbeat, Heartbeat.name == Presence.process).where(Heartbeat.beat_at < from_ms(table.due_at))
    return db.session.scalar(silent.where(Presence.person_id.in_(table.terms.players)).limit(1)) is not None


def vouch(now: datetime) -> None:
    """This process's own heartbeat. If it had been taken for dead, or a change was lost, it lists its people afresh."""
    if _unshared or db.session.get(Heartbeat, _process()) is None:
        _unshared.clear()
        db.session.execute(delete(Presence).where(~_is_elsewhere()))
        here = [_row(each, place) for place, sockets in _at.items() for each in sockets.values() if each.person_id]
        insert_all(Presence, here)
    db.session.merge(Heartbeat(name=_process(), beat_at=now))


def bury(process: Heartbeat) -> Sequence[str]:
    """Forgets a process that has died, and returns the places where it held someone."""
    its = Presence.process == process.name
    places = db.session.scalars(select(Presence.place).where(its).distinct()).all()
    db.session.execute(delete(Presence).where(its))
    db.session.delete(process)
    return places


def _process() -> str:
    return f"{_STARTED_AS}-{os.getpid()}"  # forked processes share the first part


def _is_elsewhere() -> ColumnElement[bool]:
    return Presence.process != _process()


def _row(connection: Connection, place: str) -> dict[str, str | None]:
    return {"sid": connection.sid, "place": place, "person_id": connection.person_id, "process": _process()}


def _share(connection: Connection, change: Insert | Delete) -> None:
    if not (connection.person_id and config().is_clustered):
        return
    try:
        with transaction():
            db.session.execute(change)
    except OperationalError:
        log.warning("a change of presence waits for the database")
        _unshared.add(connection.sid)
