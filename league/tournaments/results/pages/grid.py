"""The page on which an organiser types a round's slips, and checks them before the next round is paired."""

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from sqlalchemy import select
from sqlalchemy.orm import joinedload, selectinload

from league.accounts import access
from league.core.db import db, transaction
from league.core.errors import Refusal
from league.core.locks import Scope
from league.core.times import utc_now
from league.core.web import PAGE_SIZE, page_number, slice_of
from league.tournaments import overview
from league.tournaments.models import Pairing, Tournament
from league.tournaments.pages import frame
from league.tournaments.results import grid
from league.tournaments.rounds import drafts

pages = Blueprint("grid", __name__)


@pages.route("/tournaments/<tournament_id>/grid", methods=["GET", "POST"])
def show(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    unsaved = _save_rows(tournament) if request.method == "POST" else {}
    seen, asked = overview.of(tournament), request.args.get("round", type=int)
    number = asked if asked in seen.rounds else seen.current_round
    if not unsaved and (request.method == "POST" or asked != number):
        # The address names the round, so that a page left open never turns into the next one.
        page = page_number() if page_number() > 1 else None
        return redirect(url_for(".show", tournament_id=tournament_id, round=number, page=page))
    shown = ~Pairing.is_void | Pairing.id.in_(unsaved)
    in_round = select(Pairing).where(Pairing.tournament_id == tournament_id, Pairing.round == number, shown)
    whole = in_round.options(joinedload(Pairing.match), selectinload(Pairing.reports))
    listed = slice_of(whole.order_by(Pairing.table.nulls_last(), Pairing.slot), PAGE_SIZE, page_number())
    tables = [fixture for fixture in seen.snapshot.fixtures if fixture.round == number and not fixture.bye]
    if unsaved.keys() - {pairing.id for pairing in listed.rows}:
        flash(_("The tables have changed, and some of what you typed was not saved."), "bad")
    return frame.render(
        "tournaments/results/grid.html",
        tournament,
        round=number,
        pairings=listed.rows,
        page=page_number(),
        has_more=listed.has_more,
        unsaved=unsaved,
        grid=grid,
        table_count=len(tables),
        missing_count=sum(fixture.pending for fixture in tables),
        draft_mark=drafts.mark(tournament) if tournament.draft and number == max(seen.rounds, default=0) else None,
    )


def _save_rows(tournament: Tournament) -> dict[str, grid.Unsaved]:
    """Gives the rows that were not saved, by match."""
    actor, now = access.signed_in(), utc_now()
    ids = [name.removeprefix("first-") for name in request.form if name.startswith("first-")]
    if len(ids) > PAGE_SIZE:
        raise Refusal("invalid", _("This list is far too long."))
    named = select(Pairing).where(Pairing.tournament_id == tournament.id, Pairing.id.in_(ids))
    with transaction(Scope(tournament.id)):
        pairings = db.session.scalars(named.order_by(Pairing.round, Pairing.table)).all()
        return {each.id: unsaved for each in pairings if (unsaved := grid.save(actor, each, _typed(each), now))}


def _typed(pairing: Pairing) -> grid.Typed:
    return grid.Typed(*(request.form.get(f"{name}-{pairing.id}", "") for name in grid.Typed._fields))
