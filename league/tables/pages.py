"""The page around a live table. Everything about the game reaches it over the socket."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access
from league.accounts.models import Person
from league.core.db import find
from league.practice.pages import LEVELS
from league.tables.models import Match
from league.tables.rules_form import as_posted
from league.tournaments.models import Pairing

pages = Blueprint("tables", __name__)


@pages.get("/tables/<match_id>")
def show(match_id: str) -> ResponseReturnValue:
    match = find(Match, match_id)
    if match.shuffle_id is None:
        return redirect(url_for("match.show", match_id=match_id))
    if match.tournament_id:
        setting = _in_a_tournament(find(Pairing, match_id))
    else:
        setting = _in_practice(match) if match.is_practice else _from_the_lobby(match)
    return render_template(
        "tables/table.html",
        match_id=match_id,
        tournament_id=match.tournament_id,
        verify_url=url_for("verify.page", match=match_id),
        sign_in_url=None if access.visitor() or match.is_practice else url_for("accounts.sign_in", next=request.path),
        **{"rematch_url": None, "has_director": False, "again": None, **setting},
    )


def _in_a_tournament(pairing: Pairing) -> dict[str, Any]:
    return {
        "title": f"{pairing.tournament.name} · {_('Round %(number)d', number=pairing.round)}",
        "back_url": url_for("tournaments.show", tournament_id=pairing.tournament_id),
        "back_label": _("Event page"),
        "has_director": True,
    }


def _from_the_lobby(match: Match) -> dict[str, Any]:
    return {
        "title": _("Rated casual table") if match.is_rated else _("Unrated casual table"),
        "back_url": url_for("lobby.index"),
        "rematch_url": url_for("lobby.rematch", match_id=match.id),
        "back_label": _("Lobby"),
    }


def _in_practice(match: Match) -> dict[str, Any]:
    level = find(Person, match.players[-1]).computer_level or ""
    return {
        "title": f"{_('Against the computer')} · {LEVELS[level]}",
        "back_url": url_for("practice.index"),
        "back_label": _("Leave the table"),
        "again": {"level": level, **as_posted(match.rules)},
    }
