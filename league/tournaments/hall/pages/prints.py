"""A4 pages for the wall and the tables."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, request

from league.core.db import find
from league.tournaments import overview, queries
from league.tournaments.hall import bracket_parts, by_name
from league.tournaments.hall.pages import frame as hall_frame
from league.tournaments.models import Pairing, Tournament
from league.tournaments.results import slips as score_slips
from league.tournaments.standings import places

pages = Blueprint("prints", __name__, url_prefix="/tournaments/<tournament_id>/print")


@pages.get("/poster")
def poster(tournament_id: str) -> str:
    return hall_frame.render("tournaments/hall/poster.html", find(Tournament, tournament_id))


@pages.get("/pairings")
def pairings(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    return hall_frame.render("tournaments/hall/pairings.html", tournament, **_round_asked_for(tournament))


@pages.get("/names")
def names(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    asked = _round_asked_for(tournament)
    seated = by_name.seating(overview.of(tournament), asked["pairings"])
    return hall_frame.render("tournaments/hall/names.html", tournament, round=asked["round"], seating=seated)


@pages.get("/slips")
def slips(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    asked = _round_asked_for(tournament)
    printed = score_slips.of(asked["pairings"])
    return hall_frame.render("tournaments/hall/slips.html", tournament, slips=printed, **asked)


@pages.get("/standings")
def standings(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    after = request.args.get("after_round", type=int)
    return hall_frame.render(
        "tournaments/hall/standings.html",
        tournament,
        after_round=after,
        then=overview.of(tournament).after_round(after),
        tiebreaks=places.tiebreaks_of(tournament.plan.settings()),
    )


@pages.get("/bracket")
def bracket(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    return hall_frame.render(
        "tournaments/hall/bracket.html", tournament, sheets=bracket_parts.sheets(overview.of(tournament).bracket)
    )


def _round_asked_for(tournament: Tournament) -> dict[str, Any]:
    """The round being played, unless ``?round=`` gives a number or "all"."""
    seen, asked = overview.of(tournament), request.args.get("round", type=int)
    number = None if request.args.get("round") == "all" else asked if asked in seen.rounds else seen.current_round
    chosen: Sequence[Any] = [Pairing.round == number] if number else []
    return {"round": number, "pairings": queries.pairings(tournament, ~Pairing.is_void, *chosen)}
