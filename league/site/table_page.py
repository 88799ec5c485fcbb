"""The page around a live table. Everything about the game reaches it over the socket."""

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
    if find(Match, match_id).shuffle_id is None:
        return redirect(url_for("match.show", match_id=match_id))
    pairing = find(Pairing, match_id)
    return render_template(
        "tables/table.html",
        match_id=match_id,
        title=f"{pairing.tournament.name} · {_('Round %(number)d', number=pairing.round)}",
        back_url=url_for("tournaments.show", tournament_id=pairing.tournament_id),
        verify_url=url_for("verify.page", match=match_id),
        sign_in_url=None if access.visitor() else url_for("accounts.sign_in", next=request.path),
    )
