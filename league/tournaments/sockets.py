"""A tournament's socket events. A page that follows one is told only that it has changed."""

from league import channel
from league.accounts.models import Person
from league.channel import Ack, Connection, socketio
from league.db import find, transaction
from league.tables import presence, set_aside, showing
from league.tables.models import Match
from league.tables.state import Table
from league.times import utc_now
from league.tournaments import desk, journal, pauses
from league.tournaments.models import Pairing, Tournament

MS_A_FOLLOWER = 60


@channel.on("follow", tournament=str)
def follow(connection: Connection, tournament_id: str) -> Ack:
    tournament = find(Tournament, tournament_id)
    channel.require_room_to_follow(connection)
    channel.enter(connection, _room(tournament.id))
    return {"revision": tournament.revision}


@channel.on("call_director", match=str)
def call_director(connection: Connection, match_id: str) -> None:
    caller = find(Person, connection.player_id)
    with transaction():
        desk.call_director(caller, find(Pairing, match_id))


@desk.announced.connect
def _tell_the_tables(announcement: desk.Announcement) -> None:
    if rooms := [showing.room(match_id) for match_id in announcement.match_ids]:
        socketio.emit("announcement", {"text": announcement.text}, to=rooms)


@presence.player_dropped.connect
def _watch_for_an_outage(table: Table) -> None:
    if pauses.is_cut_off(table) and (match := find(Match, table.terms.match_id)).tournament_id:
        with transaction():
            pauses.note_cut_off(match, find(Tournament, match.tournament_id), utc_now())


@presence.player_returned.connect
def _watch_for_its_end(table: Table) -> None:
    if tournament_id := find(Match, table.terms.match_id).tournament_id:
        tournament = find(Tournament, tournament_id)
        if pauses.is_outage_over(tournament):
            with transaction():
                pauses.end_outage_if_over(tournament, utc_now())


@set_aside.awaits_ruling.connect
def _call_the_director(match_id: str) -> None:
    with transaction():
        desk.note_set_aside(find(Pairing, match_id), utc_now())


@journal.changed.connect
def _tell_followers(tournament_id: str) -> None:
    """Each page then fetches itself, so the more there are, the longer they are asked to take over it."""
    followers = sum(1 for _ in socketio.server.manager.get_participants("/", _room(tournament_id)))
    news = {"tournament": tournament_id, "within_ms": followers * MS_A_FOLLOWER}
    socketio.emit("tournament", news, to=_room(tournament_id))


def _room(tournament_id: str) -> str:
    return f"tournament:{tournament_id}"
