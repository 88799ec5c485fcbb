"""The screen on the wall."""

from flask import Blueprint
from sqlalchemy import or_

from league.core.db import find
from league.core.times import utc_now
from league.tables.models import OPEN, Match
from league.tournaments import overview, queries
from league.tournaments.desk import operations as desk
from league.tournaments.desk import pauses
from league.tournaments.hall import bracket_parts, by_name, countdowns
from league.tournaments.hall.pages import frame as hall_frame
from league.tournaments.models import Pairing, Tournament, TournamentStatus

pages = Blueprint("tv", __name__)

_TABLES_SEEN_AT_A_GLANCE = 4


@pages.get("/tournaments/<tournament_id>/tv")
def show(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    seen = overview.of(tournament)
    number = seen.current_round
    on_show = or_(Pairing.round == number, Pairing.match.has(Match.status.in_(OPEN)))
    is_running = tournament.status == TournamentStatus.RUNNING
    pairings = queries.pairings(tournament, ~Pairing.is_void, on_show) if is_running else []
    in_round = [pairing for pairing in pairings if pairing.round == number]
    return hall_frame.render(
        "tournaments/hall/tv.html",
        tournament,
        round=number,
        pairings=pairings,
        seating=by_name.seating(seen, in_round) if len(in_round) > _TABLES_SEEN_AT_A_GLANCE else [],
        bracket=[part for sheet in bracket_parts.sheets(seen.bracket) for part in sheet],
        countdowns=countdowns.of(tournament, number, utc_now()),
        playing_on=pauses.tables_playing_on(tournament),
        announcement=desk.latest_announcement(tournament),
    )
