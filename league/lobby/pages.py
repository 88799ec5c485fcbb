"""The lobby, its waiting rooms, and the administrator's list of rated casual matches."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access, people
from league.accounts.models import Person
from league.core import limits, qr
from league.core.db import db, find, transaction
from league.core.errors import NotFound, Refusal
from league.core.limits import too_many_requests
from league.core.times import utc_now
from league.core.web import next_page, paged, refusals_shown_on
from league.lobby import availability, queries, quick_match, rematches, seating
from league.lobby.forms import BY_LINK, LISTED, QuickForm, TableForm
from league.lobby.models import CasualTable, opposite
from league.practice import operations as practice
from league.tables.models import Match

pages = Blueprint("lobby", __name__, url_prefix="/lobby")

CHANGES_BY_ONE_PERSON = "30 per minute"  # each makes every page in the lobby refresh
_IN_PLAY_SHOWN = 6


@pages.get("")
def index() -> str:
    tables, visitor = paged(queries.joinable()), access.visitor()
    playing = db.session.scalars(queries.in_play().limit(_IN_PLAY_SHOWN + 1)).all()
    return render_template(
        "lobby/index.html",
        tables=tables,
        elo=queries.elo_at(tables.items),
        playing=queries.billings(playing[:_IN_PLAY_SHOWN]),
        has_more_in_play=len(playing) > _IN_PLAY_SHOWN,
        form=QuickForm(),
        agenda=visitor and queries.agenda(visitor, utc_now()),
        unfinished_practice=practice.in_progress(access.player_id()),
    )


@pages.get("/watch")
def watch() -> str:
    matches = paged(queries.in_play())
    return render_template("lobby/watch.html", matches=matches, playing=queries.billings(matches.items))


@pages.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    access.account_holder()
    form = TableForm(audience=BY_LINK if request.args.get("audience") == BY_LINK else LISTED)
    if form.validate_on_submit():
        actor, now = _actor(), utc_now()
        with refusals_shown_on(form):
            with transaction():
                table = seating.open_table(actor, form.terms, now)
                if form.with_partner.data:
                    seating.keep_for_partner(actor, table, form.partner.data or "", now)
            return _to_room(table)
    return render_template("lobby/new.html", form=form)


@pages.post("/quick")
def find_quick_match() -> ResponseReturnValue:
    actor, form = _actor(), QuickForm()
    if not form.validate():
        raise Refusal("invalid", _("Choose 3, 5 or 7 deals."))
    with transaction():
        table = quick_match.find_seat(
            actor, form.deals.data, utc_now(), is_rated=form.is_rated.data, as_pair=form.with_partner.data
        )
    return _to_room(table)


@pages.get("/<table_id>")
def room(table_id: str) -> ResponseReturnValue:
    """Opening an invitation changes nothing, since chat apps open it too."""
    table, visitor = _table(table_id), access.visitor()
    if table.match_id:
        return _to_room(table)
    own = table.seat_of(visitor)
    return render_template(
        "lobby/room.html",
        table=table,
        own=own,
        across=None if own is None else opposite(own),
        key=request.args.get("key", ""),
        elo=queries.elo_at([table]),
        hindrance=_hindrance(visitor, table) if visitor else None,
        may_release=seating.may_release,
        qr_code=qr.svg,
    )


@pages.post("/<table_id>/seats/<int(max=3):number>")
def sit(table_id: str, number: int) -> ResponseReturnValue:
    actor = _actor()
    with transaction():
        table = _table(table_id)
        seating.sit(actor, table, number, utc_now(), request.form.get("key", ""))
    return _to_room(table)


@pages.post("/<table_id>/partner")
def keep(table_id: str) -> ResponseReturnValue:
    actor = _actor()
    with transaction():
        table = _table(table_id)
        seating.keep_for_partner(actor, table, request.form.get("partner", ""), utc_now())
    return _to_room(table)


@pages.post("/<table_id>/release/<int(max=3):number>")
def release(table_id: str, number: int) -> ResponseReturnValue:
    actor = _actor()
    with transaction():
        seating.release(actor, _table(table_id), number)
    return redirect(next_page(url_for("lobby.room", table_id=table_id)))


@pages.post("/leave")
def leave() -> ResponseReturnValue:
    actor = access.signed_in()
    with transaction():
        seating.leave(actor, utc_now())
    return redirect(url_for("lobby.index"))


@pages.post("/matches/<match_id>/rematch")
def rematch(match_id: str) -> ResponseReturnValue:
    actor = _actor()
    with transaction():
        table = rematches.ask_for_rematch(actor, find(Match, match_id), utc_now())
    return _to_room(table)


@pages.get("/matches")
def rated_matches() -> str:
    people.require_administrator(access.signed_in())
    username = request.args.get("player", "").strip()
    player = people.account_named(username)
    matches = None if username and player is None else paged(queries.rated_matches(player))
    billings = queries.billings(matches.items) if matches else []
    return render_template("lobby/rated.html", matches=matches, billings=billings, username=username)


@pages.post("/matches/<match_id>/annul")
def annul(match_id: str) -> ResponseReturnValue:
    actor = access.signed_in()
    with transaction():
        rematches.annul(actor, find(Match, match_id))
    flash(_("The match no longer counts for Elo or çekirdek."), "good")
    return redirect(next_page(url_for("lobby.rated_matches")))


def _actor() -> Person:
    actor = access.account_holder()
    if not limits.within(CHANGES_BY_ONE_PERSON, "lobby", actor.id):
        raise too_many_requests()
    return actor


def _table(table_id: str) -> CasualTable:
    try:
        return find(CasualTable, table_id)
    except NotFound:
        raise NotFound("table_closed", _("This table has closed. Ask for a new link, or choose Play.")) from None


def _hindrance(visitor: Person, table: CasualTable) -> str | None:
    try:
        availability.require_free(visitor, table.rules.deals, utc_now())
    except Refusal as refusal:
        return refusal.message
    return None


def _to_room(table: CasualTable) -> ResponseReturnValue:
    if table.match_id:
        return redirect(url_for("tables.show", match_id=table.match_id))
    return redirect(url_for("lobby.room", table_id=table.id))
