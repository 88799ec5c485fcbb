"""Who is connected to which place: a table, named by its match's id, or the lobby.

A process knows its own sockets. Where there are several processes, each also keeps its people's in the database, as
a lock or a forfeit must not depend on a message that Redis may lose.
"""

import logging
from collections.abc import Iterable, Sequence
from datetime import datetime

from blinker import Signal
from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.exc import OperationalError

from league.core.config import config
from league.core.db import db, insert_all, transaction
from league.core.locks import Scope
from league.core.process import process
from league.core.realtime.server import Connection
from league.core.times import from_ms
from league.tables.models import Heartbeat, Presence
from league.tables.state import Table

logger = logging.getLogger(__name__)

LOBBY = "lobby"

player_dropped = Signal("A player's socket closed during play; the subject is the Table.")
player_returned = Signal("A player joined a paused table; the subject is the Table.")


def arrive(connection: Connection, place: str) -> None:
    if connection.sid in process().connections_at.get(place, ()):
        return
    process().connections_at.setdefault(place, {})[connection.sid] = connection
    process().places_of.setdefault(connection.sid, set()).add(place)
    _share(connection)


def depart(connection: Connection) -> set[str]:
    """Forgets the socket, and returns the places that it was at."""
    places = process().places_of.pop(connection.sid, set())
    for place in places:
        del process().connections_at[place][connection.sid]
        if not process().connections_at[place]:
            del process().connections_at[place]
    if places:
        _share(connection)
    return places


def audience(place: str) -> tuple[Connection, ...]:
    """The sockets of this process."""
    return tuple(process().connections_at.get(place, {}).values())


def places_of(connection: Connection) -> set[str]:
    return process().places_of.get(connection.sid, set())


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


def store_heartbeat(now: datetime) -> None:
    """This process's own heartbeat. If it had been taken for dead, or a change was lost, it lists its people afresh."""
    if process().has_unstored_presence or db.session.get(Heartbeat, process().name) is None:
        process().has_unstored_presence = False
        db.session.execute(delete(Presence).where(~_is_elsewhere()))
        _store(process().places_of)
    db.session.merge(Heartbeat(name=process().name, beat_at=now))


def forget_dead_process(heartbeat: Heartbeat) -> Sequence[str]:
    """Returns the places where it held someone."""
    its = Presence.process == heartbeat.name
    places = db.session.scalars(select(Presence.place).where(its).distinct()).all()
    db.session.execute(delete(Presence).where(its))
    db.session.delete(heartbeat)
    return places


def _is_elsewhere() -> ColumnElement[bool]:
    return Presence.process != process().name


def _store(sids: Iterable[str]) -> None:
    state = process()
    here = [(place, state.connections_at[place][sid]) for sid in sids for place in state.places_of.get(sid, ())]
    rows = [{"sid": each.sid, "place": at, "person_id": each.person_id, "process": state.name} for at, each in here]
    insert_all(Presence, [row for row in rows if row["person_id"]])


def _share(connection: Connection) -> None:
    """Stores where the socket now is. In a crowd, whoever has the turn stores all who are waiting."""
    if not (connection.person_id and config().is_clustered):
        return
    state = process()
    state.unshared_sids.add(connection.sid)
    db.session.rollback()  # nobody waits with a connection
    with state.sharing_presence:
        if connection.sid not in state.unshared_sids:
            return
        sids, state.unshared_sids = state.unshared_sids, set()
        try:
            with transaction(Scope(f"presence on {state.name}")):
                db.session.execute(delete(Presence).where(Presence.sid.in_(sids)))
                _store(sids)
        except OperationalError:
            logger.warning("a change of presence waits for the database")
            state.has_unstored_presence = True
