"""The lobby's socket events. A page is told only that something has changed, or that its match is ready."""

from collections.abc import Sequence

from league.accounts.models import Person
from league.core.db import db, find, transaction
from league.core.realtime import server as realtime
from league.core.realtime.server import Ack, Connection, SocketEvents, socketio
from league.core.times import utc_now
from league.lobby import attendance, availability, queries, rematches, seating
from league.lobby.models import CasualTable
from league.tables import presence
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
    _attend(connection)
    match = queries.match_due(find(Person, connection.person_id))
    return {"match": match and match.id}


@events.on("rematch_follow", match=str)
def follow_rematch(connection: Connection, match_id: str) -> Ack:
    return _rematch_for(connection, match_id)


@events.on("rematch_answer", match=str, wants=bool, unrated=bool)
def answer_rematch(connection: Connection, match_id: str, wants: bool, was_told_unrated: bool) -> Ack:
    availability.count_change(connection.player_id)
    with transaction():
        actor, match = find(Person, connection.player_id), find(Match, match_id)
        rematches.answer(actor, match, utc_now(), wants=wants, was_told_unrated=was_told_unrated)
    return _rematch_for(connection, match_id)


def tell_followers(table_id: str) -> None:
    socketio.emit("lobby", {}, to=[_LISTS, _room(table_id)])


def call_to_the_table(match_id: str) -> None:
    players = db.session.get_one(Match, match_id).players
    socketio.emit("lobby_match", {"match": match_id}, to=[_room_of(player) for player in players])


def tell_the_old_table(match_id: str) -> None:
    _tell_of_the_rematch(db.session.get_one(Match, match_id).players)


def tell_of_play(table: Table) -> None:
    if table.shuffle and (table.has_just_locked or table.is_over) and not table.terms.is_practice:
        socketio.emit("lobby", {}, to=_LISTS)
        if table.is_over:  # it may have been a rematch, which an older page still shows as in play
            _tell_of_the_rematch(table.terms.players)


def _tell_of_the_rematch(players: Sequence[str]) -> None:
    socketio.emit("rematch", {}, to=[_room_of(player) for player in players])


def _rematch_for(connection: Connection, match_id: str) -> Ack:
    """Those who wait on the result's slip are present in the lobby, and their coming back may start the match."""
    if rematches.has_played(connection.person_id, find(Match, match_id)):
        _attend(connection)
    return {"rematch": rematches.as_seen_by(connection.person_id, find(Match, match_id), utc_now())}


def _attend(connection: Connection) -> None:
    presence.arrive(connection, presence.LOBBY)
    realtime.enter(connection, _room_of(connection.player_id))
    if (sitter := seating.sitter_of(connection.player_id)) and sitter.away_since:
        with transaction():
            attendance.mark_present(connection.player_id, utc_now())


def _room_of(person_id: str) -> str:
    return f"lobby:person:{person_id}"


def _room(table_id: str) -> str:
    return f"lobby:{table_id}"
