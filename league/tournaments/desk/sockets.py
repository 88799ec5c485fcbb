"""Between the tables and the desk: calls, announcements, outages and damaged matches."""

from league.accounts.models import Person
from league.core.db import find, transaction
from league.core.locks import Scope
from league.core.realtime.server import Connection, SocketEvents, socketio
from league.core.times import utc_now
from league.tables import broadcast
from league.tables.models import Match
from league.tables.state import Table
from league.tournaments import queries
from league.tournaments.desk import operations as desk
from league.tournaments.desk import pauses
from league.tournaments.models import Pairing, Tournament

events = SocketEvents()


@events.on("call_director", match=str)
def call_director(connection: Connection, match_id: str) -> None:
    caller = find(Person, connection.player_id)
    with transaction(queries.scope_of(match_id)):
        desk.call_director(caller, find(Pairing, match_id), utc_now())


def tell_the_tables(announcement: desk.Announcement) -> None:
    if rooms := [broadcast.room(match_id) for match_id in announcement.match_ids]:
        socketio.emit("announcement", {"text": announcement.text}, to=rooms)


def watch_for_an_outage(table: Table) -> None:
    if (tournament_id := table.terms.tournament_id) and pauses.is_cut_off(table):
        with transaction(Scope(tournament_id)):
            pauses.note_cut_off(find(Match, table.terms.match_id), find(Tournament, tournament_id), utc_now())


def watch_for_the_end_of_an_outage(table: Table) -> None:
    if tournament_id := table.terms.tournament_id:
        tournament = find(Tournament, tournament_id)
        if pauses.is_outage_over(tournament):
            with transaction(Scope(tournament_id)):
                pauses.end_outage_if_over(tournament, utc_now())


def report_set_aside(match_id: str) -> None:
    with transaction(queries.scope_of(match_id)):
        desk.note_set_aside(find(Pairing, match_id), utc_now())
