"""A tournament's socket events. A page that follows one is told only that it has changed."""

from league.core.db import find
from league.core.realtime import server as realtime
from league.core.realtime.server import Ack, Connection, SocketEvents, socketio
from league.tournaments.models import Tournament

events = SocketEvents()

MS_A_FOLLOWER = 60


@events.on("follow", tournament=str)
def follow(connection: Connection, tournament_id: str) -> Ack:
    tournament = find(Tournament, tournament_id)
    realtime.require_room_to_follow(connection)
    realtime.enter(connection, _room(tournament.id))
    return {"revision": tournament.revision}


def tell_followers(tournament_id: str) -> None:
    """Each page then fetches itself, so the more there are, the longer they are asked to take over it."""
    followers = sum(1 for _ in socketio.server.manager.get_participants("/", _room(tournament_id)))
    news = {"tournament": tournament_id, "within_ms": followers * MS_A_FOLLOWER}
    socketio.emit("tournament", news, to=_room(tournament_id))


def _room(tournament_id: str) -> str:
    return f"tournament:{tournament_id}"
