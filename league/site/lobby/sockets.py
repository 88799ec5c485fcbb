"""The lobby's socket events. A page is told only that something has changed, or that its match is ready."""

from league import channel
from league.accounts.models import Person
from league.channel import Ack, Connection, socketio
from league.db import db, find, transaction
from league.site.lobby import afterwards, attendance, listing, seating
from league.site.lobby.models import CasualTable
from league.tables import log, presence, showing
from league.tables.models import Match
from league.tables.state import Table

_LISTS = "lobby"


@channel.on("lobby_follow", table=str)
def follow(connection: Connection, table_id: str) -> Ack:
    """Follows one waiting room, or the lists if ``table`` is empty. While it is open, the socket holds its seat."""
    channel.require_room_to_follow(connection)
    channel.enter(connection, _room(find(CasualTable, table_id).id) if table_id else _LISTS)
    if connection.person_id is None:
        return {"match": None}
    presence.arrive(connection, presence.LOBBY)
    channel.enter(connection, _room_of(connection.person_id))
    if (sitter := seating.sitter_of(connection.person_id)) and sitter.away_since:
        with transaction():
            attendance.mark_present(connection.person_id)
    match = listing.match_due(find(Person, connection.person_id))
    return {"match": match and match.id}


@seating.changed.connect
def _tell_followers(table_id: str) -> None:
    socketio.emit("lobby", {}, to=[_LISTS, _room(table_id)])


@seating.filled.connect
def _call_to_the_table(match_id: str) -> None:
    players = db.session.get_one(Match, match_id).players
    socketio.emit("lobby_match", {"match": match_id}, to=[_room_of(player) for player in players])


@seating.rematch_changed.connect
def _tell_the_old_table(match_id: str) -> None:
    seats = afterwards.seats_that_asked(db.session.get_one(Match, match_id))
    socketio.emit("rematch", {"match": match_id, "seats": seats}, to=showing.room(match_id))


@log.changed.connect
def _tell_of_play(table: Table) -> None:
    if table.shuffle and (table.has_just_locked or table.is_over) and not table.terms.is_practice:
        socketio.emit("lobby", {}, to=_LISTS)


def _room_of(person_id: str) -> str:
    return f"lobby:person:{person_id}"


def _room(table_id: str) -> str:
    return f"lobby:{table_id}"
