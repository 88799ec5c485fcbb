"""Pages follow a tournament, and are told only that it has changed."""

from flask_socketio import join_room

from league import channel
from league.channel import Ack, Connection, socketio
from league.db import find
from league.tournaments import journal
from league.tournaments.models import Tournament


@channel.on("follow", tournament=str)
def follow(_connection: Connection, tournament_id: str) -> Ack:
    tournament = find(Tournament, tournament_id)
    join_room(_room(tournament.id))
    return {"revision": tournament.revision}


@journal.changed.connect
def _tell_followers(tournament_id: str) -> None:
    socketio.emit("tournament", {"tournament": tournament_id}, to=_room(tournament_id))


def _room(tournament_id: str) -> str:
    return f"tournament:{tournament_id}"
