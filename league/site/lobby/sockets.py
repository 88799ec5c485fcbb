"""The lobby's socket events. A page is told only that something has changed, or that its match is ready."""

from flask_socketio import join_room

from league import channel
from league.accounts.models import Person
from league.channel import Ack, Connection, socketio
from league.db import db, find, transaction
from league.site.lobby import afterwards, attendance, listing, seating
from league.site.lobby.models import CasualTable
from league.tables import log, presence
from league.tables.models import Match
from league.tables.state import Table

_LISTS = "lobby"


@channel.on("lobby_follow", table=str)
def follow(connection: Connection, table_id: str) -> Ack:
    """Follows one waiting room, or the lists if ``table`` is empty. While it is open, the socket holds its seat."""
    join_room(_room(find(CasualTable, table_id).id) if table_id else _LISTS)
    if connection.person_id is None:
        return {"match": None}
    attendance.present.add(connection)
    if (sitter := seating.sitter_of(connection.person_id)) and sitter.away_since:
        with transaction():
            attendance.mark_present(connection.person_id)
    match = listing.match_due(find(Person, connection.person_id))
    return {"match": match and match.id}


@channel.disconnected.connect
def _depart(connection: Connection) -> None:
    attendance.present.discard(connection)


@seating.changed.connect
def _tell_followers(table_id: str) -> None:
    socketio.emit("lobby", {}, to=[_LISTS, _room(table_id)])


@seating.filled.connect
def _call_to_the_table(match_id: str) -> None:
    players = db.session.get_one(Match, match_id).players
    if sids := [each.sid for each in attendance.present if each.person_id in players]:
        socketio.emit("lobby_match", {"match": match_id}, to=sids)


@seating.rematch_changed.connect
def _tell_the_old_table(match_id: str) -> None:
    if sids := [each.sid for each in presence.audience(match_id)]:
        seats = afterwards.seats_that_asked(db.session.get_one(Match, match_id))
        socketio.emit("rematch", {"match": match_id, "seats": seats}, to=sids)


@log.changed.connect
def _tell_of_play(table: Table) -> None:
    has_just_begun = table.is_locked and table.game is None and not any(table.contributions)
    if table.shuffle and (has_just_begun or table.is_over):
        socketio.emit("lobby", {}, to=_LISTS)


def _room(table_id: str) -> str:
    return f"lobby:{table_id}"
