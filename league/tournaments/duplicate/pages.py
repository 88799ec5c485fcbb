from flask import Blueprint

from league.core.db import find, not_found
from league.tournaments import overview
from league.tournaments.duplicate import boards as duplicate
from league.tournaments.duplicate import totals
from league.tournaments.models import Tournament
from league.tournaments.pages import frame
from league.tournaments.plan import MAX_ROUNDS

pages = Blueprint("traveller", __name__)


@pages.get("/tournaments/<tournament_id>/rounds/<int:number>/traveller")
def show(tournament_id: str, number: int) -> str:
    tournament = find(Tournament, tournament_id)
    if not (tournament.plan.duplicate and 1 <= number <= MAX_ROUNDS):
        raise not_found()
    seen = overview.of(tournament)
    has_ended = number in seen.rounds and duplicate.has_ended(tournament.id, number)
    return frame.render(
        "tournaments/duplicate/traveller.html",
        tournament,
        round=number,
        has_ended=has_ended,
        totals=totals.of_round(tournament, seen.snapshot, number) if has_ended else [],
        boards=duplicate.traveller(tournament.id, number),
    )
