"""The lobby, its waiting rooms, and the administrator's list of rated casual matches."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from engine.cards import SEATS
from league.accounts import access, people, visitors
from league.accounts.models import Person
from league.core import limits, qr
from league.core.db import db, find, transaction
from league.core.errors import Conflict, NotFound, Refusal
from league.core.process import process
from league.core.times import utc_now
from league.core.web import next_page, paged, refusals_shown_on
from league.lobby import availability, by_name, computers, queries, quick_match, rematches, seating, stakes
from league.lobby.forms import BY_LINK, LISTED, NameForm, QuickForm, TableForm
from league.lobby.models import CasualTable, opposite
from league.practice import operations as practice
from league.practice.pages import LEVELS
from league.tables.computer import driver as computer
from league.tables.models import Match

pages = Blueprint("lobby", __name__, url_prefix="/lobby")

NAMES_FROM_ONE_ADDRESS = "100 per hour"  # a club shares one
_IN_PLAY_SHOWN = 6


@pages.get("")
def index() -> str:
    tables, player = paged(queries.joinable()), by_name.asker()
    playing = db.session.scalars(queries.in_play().limit(_IN_PLAY_SHOWN + 1)).all()
    return render_template(
        "lobby/index.html",
        tables=tables,
        elo=queries.elo_at(tables.items),
        playing=queries.billings(playing[:_IN_PLAY_SHOWN]),
        has_more_in_play=len(playing) > _IN_PLAY_SHOWN,
        form=QuickForm(),
        player=player,
        unfinished_practice=practice.in_progress(access.player_id()),
    )


@pages.get("/watch")
def watch() -> str:
    matches = paged(queries.in_play())
    return render_template("lobby/watch.html", matches=matches, playing=queries.billings(matches.items))


@pages.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    access.account_holder()
    among_friends = request.args.get("audience") == BY_LINK
    form = TableForm(audience=BY_LINK if among_friends else LISTED, is_rated=not among_friends)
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
    access.account_holder()
    actor, form = _actor(), QuickForm()
    if not form.validate():
        raise Refusal("invalid", _("Choose 3, 5 or 7 deals."))
    with transaction():
        table = quick_match.find_seat(
            actor, form.deals.data, utc_now(), is_rated=form.is_rated.data, as_pair=form.with_partner.data
        )
    return _to_room(table)


@pages.route("/<table_id>", methods=["GET", "POST"])
def room(table_id: str) -> ResponseReturnValue:
    """Opening an invitation changes nothing, since chat apps open it too. Posting to it sits down by name."""
    table, player, key = _table(table_id), by_name.asker(), request.args.get("key", "")
    form = NameForm(name=visitors.typed_name(player) if player else "")
    if not access.visitor() and form.validate_on_submit():
        with refusals_shown_on(form):
            _sit_by_name(table_id, form.name.data or "", key)
            return _to_room(table)
    if table.match_id:
        if form.form_errors:
            raise Conflict("already_begun", _("The match has already begun."))
        return _to_room(table)
    own, now = table.seat_of(player), utc_now()
    asks_name = own is None and not access.visitor() and seating.admits_by_name(table, player, key, now)
    return render_template(
        "lobby/room.html",
        table=table,
        player=player,
        own=own,
        across=None if own is None else opposite(own),
        key=key,
        name_form=form,
        asks_name=asks_name,
        is_rated=stakes.will_be_rated(table, now, access.visitor()),
        why_unrated=stakes.why_unrated(table, now, access.visitor()),
        elo=queries.elo_at([table]),
        hindrance=_hindrance(player, table) if player else None,
        levels=LEVELS,
        days_kept=by_name.NAMES_KEPT.days,
        may_release=seating.may_release,
        may_unseat=seating.may_unseat,
        qr_code=qr.svg,
    )


@pages.post("/<table_id>/seats/<int(max=3):number>")
def sit(table_id: str, number: int) -> ResponseReturnValue:
    actor, shown = _actor(), {"rated": True, "unrated": False}.get(request.form.get("stakes", ""))
    with transaction():
        table = _table(table_id)
        seating.sit(actor, table, number, utc_now(), request.form.get("key", ""), expects_rated=shown)
    return _to_room(table)


@pages.post("/<table_id>/agree")
def agree(table_id: str) -> ResponseReturnValue:
    actor = _actor()
    with transaction():
        table = _table(table_id)
        seating.agree(actor, table, utc_now(), to_rated=request.form.get("stakes") == "rated")
    return _to_room(table)


@pages.post("/<table_id>/computers")
def add_computers(table_id: str) -> ResponseReturnValue:
    actor, level = _actor(), request.form.get("level", "")
    if level not in LEVELS:
        raise Refusal("invalid", _("Choose easy, medium or hard."))
    process().computer_pool.require_room()
    with transaction():
        table = _table(table_id)
        computers.add(actor, table, level, _seat_chosen(), utc_now())
    computer.warm_up()
    return _to_room(table)


@pages.post("/<table_id>/computers/remove")
def remove_computers(table_id: str) -> ResponseReturnValue:
    actor = _actor()
    with transaction():
        table = _table(table_id)
        computers.remove(actor, table, _seat_chosen(), utc_now())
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
        seating.release(actor, _table(table_id), number, utc_now())
    return redirect(next_page(url_for("lobby.room", table_id=table_id)))


@pages.post("/leave")
def leave() -> ResponseReturnValue:
    actor = by_name.asker() or access.signed_in()
    with transaction():
        seating.leave(actor, utc_now())
    return redirect(url_for("lobby.index"))


@pages.post("/matches/<match_id>/rematch")
def rematch(match_id: str) -> ResponseReturnValue:
    actor = _actor()
    with transaction():
        match = find(Match, match_id)
        table = rematches.ask_for_rematch(actor, match, utc_now(), expects_rated=match.is_rated)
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
    actor = by_name.asker() or access.signed_in()
    people.require_account(actor)
    availability.count_change(actor.id)
    return actor


def _sit_by_name(table_id: str, name: str, key: str) -> None:
    if not limits.within(NAMES_FROM_ONE_ADDRESS, "lobby names", str(request.remote_addr)):
        raise limits.too_many_requests()
    if visitor_id := access.player_id():
        availability.count_change(visitor_id)
    with transaction():
        now = utc_now()
        visitor = find(Person, visitor_id) if visitor_id else visitors.newcomer(now)
        by_name.sit(visitor, name, _table(table_id), _seat_chosen(), now, key)
    access.keep_seat_for(visitor)


def _seat_chosen() -> int | None:
    if (chosen := request.form.get("seat")) not in (None, *map(str, SEATS)):
        raise Refusal("invalid", _("Choose a seat"))
    return None if chosen is None else int(chosen)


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
