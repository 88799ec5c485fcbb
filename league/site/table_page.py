"""The page around a live table. Everything about the game reaches it over the socket."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access
from league.db import find
from league.tables.models import Match
from league.tournaments.models import Pairing

pages = Blueprint("tables", __name__)


@pages.get("/tables/<match_id>")
def show(match_id: str) -> ResponseReturnValue:
    match = find(Match, match_id)
    if match.shuffle_id is None:
        return redirect(url_for("match.show", match_id=match_id))
    return render_template(
        "tables/table.html",
        match_id=match_id,
        verify_url=url_for("verify.page", match=match_id),
        sign_in_url=None if access.visitor() else url_for("accounts.sign_in", next=request.path),
        **(_in_a_tournament(find(Pairing, match_id)) if match.tournament_id else _from_the_lobby(match)),
    )


def _in_a_tournament(pairing: Pairing) -> dict[str, Any]:
    return {
        "title": f"{pairing.tournament.name} · {_('Round %(number)d', number=pairing.round)}",
        "back_url": url_for("tournaments.show", tournament_id=pairing.tournament_id),
        "rematch_url": None,
        "has_director": True,
    }


def _from_the_lobby(match: Match) -> dict[str, Any]:
    return {
        "title": _("Rated casual table") if match.is_rated else _("Unrated casual table"),
        "back_url": url_for("lobby.index"),
        "rematch_url": url_for("lobby.rematch", match_id=match.id),
        "has_director": False,
    }
