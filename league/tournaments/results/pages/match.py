"""One match's page: its result and commitment, and what an organiser can do about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import access, clubs
from league.accounts.models import Person
from league.accounts.people import names_of
from league.core.confirming import require_confirmation
from league.core.db import db, find, transaction
from league.core.locks import Scope
from league.core.times import utc_now
from league.core.web import next_page, options, refusals_shown_on
from league.ratings.models import LedgerLine
from league.tables import event_store, views
from league.tables.jobs import downtime
from league.tables.models import Match
from league.tournaments import overview, public_log, snapshots
from league.tournaments.desk import operations as desk
from league.tournaments.desk import pauses
from league.tournaments.entries import lineup, own_substitutes
from league.tournaments.entries.forms import OwnSubstituteForm, SubstituteForm
from league.tournaments.forms import ReasonForm
from league.tournaments.models import Pairing
from league.tournaments.pages import frame
from league.tournaments.pages.confirming import confirmed_transaction
from league.tournaments.results import doubts, paper
from league.tournaments.results import operations as results
from league.tournaments.results.forms import ResultForm, ScoreForm
from league.tournaments.rounds import offers, telephones
from league.tournaments.rounds.forms import OfferForm, TimeForm

pages = Blueprint("match", __name__, url_prefix="/matches/<match_id>")

Scoring = TypeVar("Scoring", bound=ScoreForm)


@pages.get("")
def show(match_id: str) -> str:
    return page(pairing_of(match_id))


@pages.post("/result")
def result(match_id: str) -> ResponseReturnValue:
    pairing, actor = pairing_of(match_id), access.signed_in()
    form = _score_form(ResultForm, pairing, "result")
    if form.validate_on_submit():
        with refusals_shown_on(form):
            (outcome, sheet), reason = form.outcome(pairing.tournament.plan), form.reason.data or ""
            doubted = [] if sheet or form.absent.data else doubts.about(pairing, outcome)
            question, button = _("Change the result?"), _("Change it")
            with (
                confirmed_transaction(pairing.tournament, question, button, *doubted, apart_from=pairing)
                if snapshots.outcome_of(results.directed_match(actor, pairing))
                else _once_sure(pairing, doubted)
            ):
                if results.is_disputed(pairing):
                    public_log.require_reason(reason)
                results.decide(actor, pairing, outcome, utc_now(), reason=reason, confirm=True, sheet=sheet)
                return back_to(pairing)
    return page(pairing, result=form)


@pages.post("/replay")
def replay(match_id: str) -> ResponseReturnValue:
    pairing, actor, form = pairing_of(match_id), access.signed_in(), ReasonForm(prefix="replay")
    if form.validate_on_submit():
        asking = _("Have it played again?"), _("Void it and play again")
        with refusals_shown_on(form), confirmed_transaction(pairing.tournament, *asking):
            reason = form.reason.data or ""
            return back_to(results.replay(actor, pairing, utc_now(), reason=reason, confirm=True))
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


@pages.post("/annul")
def annul(match_id: str) -> ResponseReturnValue:
    pairing, actor, form = pairing_of(match_id), access.signed_in(), ReasonForm(prefix="annul")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            results.annul(actor, pairing, utc_now(), reason=form.reason.data or "")
            return back_to(pairing)
    return page(pairing, annul=form)


@pages.post("/report")
def report(match_id: str) -> ResponseReturnValue:
    pairing, actor = pairing_of(match_id), access.signed_in()
    form = _score_form(ScoreForm, pairing, "report")
    if form.validate_on_submit():
        with refusals_shown_on(form):
            outcome, sheet = form.outcome(pairing.tournament.plan)
            with _once_sure(pairing, [] if sheet else doubts.about(pairing, outcome)):
                paper.report(actor, pairing, outcome, sheet, utc_now())
                return back_to(pairing)
    return page(pairing, report=form)


@pages.post("/<any(pause, resume, play_on, add_time, wait, forfeit, call, answered, agree):verb>")
def press(match_id: str, verb: str) -> ResponseReturnValue:
    """The buttons that need nothing typed."""
    pairing, actor, now = pairing_of(match_id), access.signed_in(), utc_now()
    downtime.keep_up(now)
    with transaction(Scope(pairing.tournament_id)):
        {
            "pause": lambda: pauses.pause_table(actor, pairing, now),
            "resume": lambda: pauses.resume_table(actor, pairing, now),
            "play_on": lambda: pauses.let_table_play_on(actor, pairing, now),
            "add_time": lambda: desk.add_time(actor, pairing, now),
            "wait": lambda: desk.wait_longer(actor, pairing, now),
            "forfeit": lambda: desk.forfeit_latecomers(actor, pairing, now),
            "call": lambda: desk.call_director(actor, pairing, now),
            "answered": lambda: desk.answer_call(actor, pairing),
            "agree": lambda: paper.agree(actor, pairing, request.form.get("score", ""), now),
        }[verb]()
    return back_to(pairing)


def pairing_of(match_id: str) -> Pairing:
    return find(Pairing, find(Match, match_id).id)


def back_to(pairing: Pairing) -> ResponseReturnValue:
    return redirect(next_page(url_for("match.show", match_id=pairing.id)))


def page(pairing: Pairing, **submitted: Any) -> str:
    match = find(Match, pairing.id)
    blank = {
        "result": _score_form(ResultForm, pairing, "result"),
        "replay": ReasonForm(prefix="replay"),
        "substitute": _substitute_form(pairing),
        "move": TimeForm(prefix="move"),
        "report": _score_form(ScoreForm, pairing, "report"),
        "propose": OfferForm(prefix="propose"),
        "extend": TimeForm(prefix="extend"),
        "reserve": reserve_form(pairing),
        "annul": ReasonForm(prefix="annul"),
    }
    lines = db.session.scalars(select(LedgerLine).where(LedgerLine.match_id == match.id))
    table = event_store.load(match.id)
    return frame.render(
        "tournaments/results/match.html",
        pairing.tournament,
        pairing=pairing,
        match=match,
        names=names_of(match.players),
        players=list(_names_by_id(match).values()),
        sheet=views.view(table, None, 0)["sheet"] if table.game else pairing.sheet,
        pause_reasons=table.pause_reasons,
        has_clock=table.clock is not None and not table.is_set_aside,
        ledger={(line.scope, line.seat): line for line in lines},
        is_disputed=results.is_disputed(pairing),
        forms=blank | submitted,
        **_for_a_player(pairing),
        added_minutes=desk.ADDED_MINUTES,
        club_names=clubs.player_names(pairing.tournament.club_id),
    )


def reserve_form(pairing: Pairing) -> OwnSubstituteForm:
    visitor = access.visitor()
    form = OwnSubstituteForm(prefix="reserve", data={"leaving": visitor and visitor.id})
    entry = own_substitutes.own_entry(visitor, pairing)
    form.leaving.choices = options({each.id: each.name for each in entry.people} if entry else {})
    return form


def _for_a_player(pairing: Pairing) -> dict[str, Any]:
    visitor, now = access.visitor(), utc_now()
    entry = own_substitutes.own_entry(visitor, pairing)
    requests = own_substitutes.of_match(pairing) if visitor and pairing.is_unplayed else ()
    return {
        "now": now,
        "offered": offers.standing(pairing, now),
        "telephones": telephones.shown_to(visitor, pairing, now),
        "substitutes_left": own_substitutes.left_for(entry) if entry else 0,
        "substitution": next((each for each in requests if each.entry == entry or each.coming == visitor), None),
        "is_of_a_pair": entry is not None,
    }


@contextmanager
def _once_sure(pairing: Pairing, doubted: list[str]) -> Iterator[None]:
    """A transaction that holds only once any doubt about the totals has been seen."""
    with transaction(Scope(pairing.tournament_id)):
        yield
        if doubted:
            require_confirmation(_("Are these totals right?"), doubted, _("Yes, they are right"))


def _score_form(kind: type[Scoring], pairing: Pairing, prefix: str) -> Scoring:
    match, seen = find(Match, pairing.id), overview.of(pairing.tournament)
    form = kind(prefix=prefix)
    form.lay_out([seen.side_name(side) for side in pairing.sides], list(_names_by_id(match).values()), match.rules)
    return form


def _substitute_form(pairing: Pairing) -> SubstituteForm:
    form = SubstituteForm(prefix="substitute")
    form.leaving.choices = options(_names_by_id(find(Match, pairing.id)))
    return form


def _names_by_id(match: Match) -> dict[str, str]:
    """In the order of the seats."""
    names = names_of(match.players)
    return {player: names[player] for player in match.players}
