"""The page that a club's own website may frame. It has no form, and neither reads a sign-in nor sets a cookie."""

from flask import Blueprint, g, render_template, request
from markupsafe import Markup

from league.core.db import find
from league.core.languages import language
from league.tournaments import overview, queries
from league.tournaments.models import Pairing, Tournament
from league.tournaments.stages import chain
from league.tournaments.standings import places

pages = Blueprint("embed", __name__)

PARTS = ("standings", "pairings", "bracket")


@pages.get("/tournaments/<tournament_id>/embed")
def show(tournament_id: str) -> str:
    g.may_be_framed, g.language = True, request.args.get("language")
    tournament = find(Tournament, tournament_id)
    seen, asked = overview.of(tournament), request.args.get("round", type=int)
    number = asked if asked in seen.rounds else seen.current_round
    parts = tuple(part for part in PARTS if part in request.args.getlist("part")) or PARTS

    def draw() -> str:
        return render_template(
            "tournaments/hall/embedded_parts.html",
            tournament=tournament,
            overview=seen,
            parts=parts,
            round=number,
            pairings=queries.pairings(tournament, Pairing.round == number, ~Pairing.is_void),
            tiebreaks=places.tiebreaks_of(seen.snapshot.settings),
        )

    drawn = seen.drawn(("embed", language(), parts, number, queries.states_in_round(tournament, number)), draw)
    return render_template(
        "tournaments/hall/embed.html", tournament=tournament, stages=chain.stages(tournament), drawn=Markup(drawn)
    )
