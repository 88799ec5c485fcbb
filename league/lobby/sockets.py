"""The lobby's socket events. A page is told only that something has changed, or that its match is ready."""

from league.accounts.models import Person
from league.core.db import db, find, transaction
from league.core.realtime import server as realtime
from league.core.realtime.server import Ack, Connection, SocketEvents, socketio
from league.lobby import attendance, queries, rematches, seating
from league.lobby.models import CasualTable
from league.tables import broadcast, presence
from league.tables.models import Match
from league.tables.state import Table

events = SocketEvents()

_LISTS = "lobby"


@events.on("lobby_follow", table=str)
def follow(connection: Connection, table_id: str) -> Ack:
    """Follows one waiting room, or the lists if ``table`` is empty. While it is open, the socket holds its seat."""
    realtime.require_room_to_follow(connection)
    realtime.enter(connection, _room(find(CasualTable, table_id).id) if table_id else _LISTS)
    if connection.person_id is None:
        return {"match": None}
    presence.arrive(connection, presence.LOBBY)
    realtime.enter(connection, _room_of(connection.person_id))
    if (sitter := seating.sitter_of(connection.person_id)) and sitter.away_since:
        with transaction():
            attendance.mark_present(connection.person_id)
    match = queries.match_due(find(Person, connection.person_id))
    return {"match": match and match.id}


def tell_followers(table_id: str) -> None:
    socketio.emit("lobby", {}, to=[_LISTS, _room(table_id)])


def call_to_the_table(match_id: str) -> None:
    players = db.session.get_one(Match, match_id).players
    socketio.emit("lobby_match", {"match": match_id}, to=[_room_of(player) for player in players])


def tell_the_old_table(match_id: str) -> None:
    seats = rematches.seats_that_asked(db.session.get_one(Match, match_id))
    socketio.emit("rematch", {"match": match_id, "seats": seats}, to=broadcast.room(match_id))


def tell_of_play(table: Table) -> None:
    if table.shuffle and (table.has_just_locked or table.is_over) and not table.terms.is_practice:
        socketio.emit("lobby", {}, to=_LISTS)


def _room_of(person_id: str) -> str:
    return f"lobby:person:{person_id}"


def _room(table_id: str) -> str:
    return f"lobby:{table_id}"
