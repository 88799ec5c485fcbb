"""The verify page. The server only says where the archives are: the verdict is reached in the visitor's browser."""

from typing import Any

from flask import Blueprint, Response, render_template, request, url_for

from league.core.config import config
from league.core.db import db, find
from league.tables.models import Match
from league.tournaments import queries as tournament_queries
from league.tournaments.models import Tournament, TournamentStatus
from league.verify import offline, publishing

pages = Blueprint("verify", __name__)
pages.add_app_template_global(offline.sha256, "offline_verifier_digest")

_EVENTS_OFFERED = 12


@pages.get("/verify")
def page() -> str:
    return render_template(
        "verify/page.html",
        site_keys=publishing.site_keys(),
        current_key=config().signer.public_key,
        **{"source": "", "index": "", "tournament_id": None, **_subject()},
        match_id=request.args.get("match"),
        events=_recent_events(),
    )


@pages.get("/verify/batak-verify.html")
def offline_file() -> Response:
    return Response(offline.html(), mimetype="text/html", headers={"Content-Disposition": "attachment"})


def _subject() -> dict[str, str]:
    """The address of one archive, or of the index of a tournament's."""
    if match_id := request.args.get("match"):
        return {"source": url_for("verify_api.match_archive", match_id=find(Match, match_id).id)}
    if tournament_id := request.args.get("tournament"):
        tournament, number = find(Tournament, tournament_id), request.args.get("round", 0, type=int)
        if number > 0:
            source = url_for("tournaments_api.round_archive", tournament_id=tournament.id, number=number)
            return {"source": source, "tournament_id": tournament.id}
        return {"index": url_for("verify_api.archives", tournament=tournament.id), "tournament_id": tournament.id}
    return {}


def _recent_events() -> list[dict[str, Any]]:
    started = tournament_queries.tournaments().where(Tournament.status != TournamentStatus.OPEN).limit(_EVENTS_OFFERED)
    tournaments = db.session.scalars(started).all()
    rounds = publishing.published_rounds([tournament.id for tournament in tournaments])
    return [
        {
            "name": tournament.name,
            "chain_url": url_for("verify.page", tournament=tournament.id),
            "rounds": [
                {"number": number, "url": url_for("verify.page", tournament=tournament.id, round=number)}
                for number in rounds[tournament.id]
            ],
        }
        for tournament in tournaments
        if tournament.id in rounds
    ]
