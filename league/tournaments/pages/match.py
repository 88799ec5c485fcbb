"""One match's page: its result and commitment, and what an organiser can do about it."""

from typing import Any

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from engine.view import view
from league.accounts import access, clubs
from league.accounts.models import Person
from league.accounts.people import names_of
from league.db import db, find, transaction
from league.ratings.models import LedgerLine
from league.tables import downtime, log
from league.tables.models import Match
from league.times import utc_now
from league.tournaments import lineup, overview, results, scheduling
from league.tournaments.forms import ReasonForm, ResultForm, SubstituteForm, TimeForm
from league.tournaments.models import Pairing
from league.tournaments.pages import frame
from league.tournaments.pages.preview import previewing
from league.web import next_page, refusals_shown_on

pages = Blueprint("match", __name__, url_prefix="/matches/<match_id>")

ADDED_MINUTES = 2


@pages.get("")
def show(match_id: str) -> str:
    return page(pairing_of(match_id))


@pages.post("/result")
def result(match_id: str) -> ResponseReturnValue:
    pairing, actor = pairing_of(match_id), access.signed_in()
    form = _result_form(pairing)
    if form.validate_on_submit():
        with previewing(form), transaction():
            reason = form.reason.data or ""
            results.decide(actor, pairing, form.outcome(), utc_now(), reason=reason, confirm=form.confirm.data)
            return back_to(pairing)
    return page(pairing, result=form)


@pages.post("/replay")
def replay(match_id: str) -> ResponseReturnValue:
    pairing, actor, form = pairing_of(match_id), access.signed_in(), ReasonForm(prefix="replay")
    if form.validate_on_submit():
        with previewing(form), transaction():
            reason = form.reason.data or ""
            return back_to(results.replay(actor, pairing, utc_now(), reason=reason, confirm=form.confirm.data))
    return page(pairing, replay=form)


@pages.post("/substitute")
def substitute(match_id: str) -> ResponseReturnValue:
    pairing, actor = pairing_of(match_id), access.signed_in()
    form = _substitute_form(pairing)
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            leaving = find(Person, form.leaving.data)
            return back_to(lineup.substitute_for_match(actor, pairing, leaving, form.data["coming"], utc_now()))
    return page(pairing, substitute=form)


@pages.post("/move")
def move(match_id: str) -> ResponseReturnValue:
    pairing, actor, form = pairing_of(match_id), access.signed_in(), TimeForm(prefix="move")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            results.directed_match(actor, pairing)
            return back_to(scheduling.postpone(actor, pairing, form.data["time"], utc_now()))
    return page(pairing, move=form)


@pages.post("/annul")
def annul(match_id: str) -> ResponseReturnValue:
    pairing, actor, form = pairing_of(match_id), access.signed_in(), ReasonForm(prefix="annul")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            results.annul(actor, pairing, utc_now(), reason=form.reason.data or "")
            return back_to(pairing)
    return page(pairing, annul=form)


@pages.post("/<any(pause, resume, add_time):verb>")
def press(match_id: str, verb: str) -> ResponseReturnValue:
    pairing, actor, now = pairing_of(match_id), access.signed_in(), utc_now()
    downtime.keep_up(now)
    with transaction():
        if verb == "add_time":
            results.add_time(actor, pairing, ADDED_MINUTES, now)
        else:
            results.set_paused(actor, pairing, verb == "pause", now)
    return back_to(pairing)


def pairing_of(match_id: str) -> Pairing:
    return find(Pairing, find(Match, match_id).id)


def back_to(pairing: Pairing) -> ResponseReturnValue:
    return redirect(next_page(url_for("match.show", match_id=pairing.id)))


def page(pairing: Pairing, **submitted: Any) -> str:
    match = find(Match, pairing.id)
    blank = {
        "result": _result_form(pairing),
        "replay": ReasonForm(prefix="replay"),
        "substitute": _substitute_form(pairing),
        "move": TimeForm(prefix="move"),
        "annul": ReasonForm(prefix="annul"),
    }
    lines = db.session.scalars(select(LedgerLine).where(LedgerLine.match_id == match.id))
    table = log.load(match.id)
    return frame.render(
        "match",
        pairing.tournament,
        pairing=pairing,
        match=match,
        names=names_of(match.players),
        sheet=view(table.game, None)["sheet"] if table.game else [],
        is_paused=table.is_paused,
        has_clock=table.clock is not None,
        ledger={(line.scope, line.seat): line for line in lines},
        forms=blank | submitted,
        added_minutes=ADDED_MINUTES,
        club_names=clubs.player_names(pairing.tournament.club_id),
    )


def _result_form(pairing: Pairing) -> ResultForm:
    form, seen = ResultForm(prefix="result"), overview.of(pairing.tournament)
    form.name_the_sides(*(seen.side_name(side) for side in pairing.sides))
    return form


def _substitute_form(pairing: Pairing) -> SubstituteForm:
    form, players = SubstituteForm(prefix="substitute"), find(Match, pairing.id).players
    names = names_of(players)
    form.leaving.choices = [(player, names[player]) for player in players]
    return form
