"""The verify page. The server only says where the archives are: the verdict is reached in the visitor's browser."""

from typing import Any

from flask import Blueprint, render_template, request, url_for

from league.db import db, find
from league.tables.models import Match
from league.tournaments import listing
from league.tournaments.models import Stage, Tournament
from league.verify import publishing

pages = Blueprint("verify", __name__)

_EVENTS_OFFERED = 12


@pages.get("/verify")
def page() -> str:
    return render_template(
        "verify/page.html",
        site_keys=[
            {"key": key.key, "fingerprint": key.fingerprint, "since": key.since} for key in publishing.site_keys()
        ],
        source=_source(),
        match_id=request.args.get("match"),
        events=_recent_events(),
    )


def _source() -> str | None:
    if match_id := request.args.get("match"):
        return url_for("verify_api.match_archive", match_id=find(Match, match_id).id)
    if tournament_id := request.args.get("tournament"):
        tournament, number = find(Tournament, tournament_id), request.args.get("round", 0, type=int)
        if number > 0:
            return url_for("tournaments_api.round_archive", tournament_id=tournament.id, number=number)
        return url_for("tournaments_api.archives", tournament_id=tournament.id)
    return None


def _recent_events() -> list[dict[str, Any]]:
    started = listing.tournaments().where(Tournament.status != Stage.OPEN).limit(_EVENTS_OFFERED)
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
