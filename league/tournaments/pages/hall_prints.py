"""A4 pages for the wall and the tables."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, request

from league.db import find
from league.tournaments import bracket_parts, listing, overview, ranking
from league.tournaments.models import Pairing, Tournament
from league.tournaments.pages import hall_frame

pages = Blueprint("prints", __name__, url_prefix="/tournaments/<tournament_id>/print")


@pages.get("/poster")
def poster(tournament_id: str) -> str:
    return hall_frame.render("poster", find(Tournament, tournament_id))


@pages.get("/pairings")
def pairings(tournament_id: str) -> str:
    return _by_round("pairings", find(Tournament, tournament_id))


@pages.get("/slips")
def slips(tournament_id: str) -> str:
    return _by_round("slips", find(Tournament, tournament_id))


@pages.get("/standings")
def standings(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    return hall_frame.render("standings", tournament, tiebreaks=ranking.tiebreaks_of(tournament.plan.settings()))


@pages.get("/bracket")
def bracket(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    return hall_frame.render("bracket", tournament, sheets=bracket_parts.sheets(overview.of(tournament).bracket))


def _by_round(template: str, tournament: Tournament) -> str:
    """The round being played, unless ``?round=`` gives a number or "all"."""
    seen, asked = overview.of(tournament), request.args.get("round", type=int)
    number = None if request.args.get("round") == "all" else asked if asked in seen.rounds else seen.current_round
    chosen: Sequence[Any] = [Pairing.round == number] if number else []
    listed = listing.pairings(tournament, ~Pairing.is_void, *chosen)
    return hall_frame.render(template, tournament, round=number, pairings=listed)
