"""The public register of commitments and archives, for people."""

from collections.abc import Iterable

from flask import Blueprint, render_template, request
from sqlalchemy import select

from league.core.db import db, find
from league.core.web import page_number
from league.tournaments.models import Tournament
from league.verify import register

pages = Blueprint("register", __name__, url_prefix="/verify")

_LONGEST_SEARCH = 100


@pages.get("/commitments")
def commitments() -> str:
    tournament, page = _chosen_tournament(), page_number()
    sought = "".join(filter(str.isalnum, request.args.get("q", "")[:_LONGEST_SEARCH])).lower()
    shown = register.commitments(page, tournament.id if tournament else None, sought)
    names = _names_of(row.tournament for row in shown.rows)
    return render_template(
        "verify/commitments.html", tournament=tournament, page=page, shown=shown, names=names, sought=sought
    )


@pages.get("/archives")
def archives() -> str:
    tournament, page = _chosen_tournament(), page_number()
    shown = register.archives(page, tournament.id if tournament else None)
    names = _names_of(row.tournament_id for row in shown.rows)
    return render_template("verify/archives.html", tournament=tournament, page=page, shown=shown, names=names)


def _chosen_tournament() -> Tournament | None:
    tournament_id = request.args.get("tournament")
    return find(Tournament, tournament_id) if tournament_id else None


def _names_of(tournament_ids: Iterable[str | None]) -> dict[str, str]:
    named = select(Tournament.id, Tournament.name).where(Tournament.id.in_(set(filter(None, tournament_ids))))
    return {row.id: row.name for row in db.session.execute(named)}
