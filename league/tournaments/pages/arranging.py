"""The forms that give a match its time, and the organiser's answers about one that was not played."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access
from league.core.db import transaction
from league.core.errors import Conflict, Refusal
from league.core.locks import Scope
from league.core.times import utc_now
from league.core.web import refusals_shown_on
from league.tournaments import overview
from league.tournaments.pages.confirming import confirmed_transaction
from league.tournaments.results import operations as results
from league.tournaments.results.pages.match import back_to, page, pairing_of
from league.tournaments.rounds import offers, windows
from league.tournaments.rounds.forms import OfferForm, TimeForm

pages = Blueprint("arranging", __name__, url_prefix="/matches/<match_id>")

_ABSENT = {"first": [0], "second": [1], "both": [0, 1]}


@pages.post("/propose")
def propose(match_id: str) -> ResponseReturnValue:
    pairing, actor, form = pairing_of(match_id), access.signed_in(), OfferForm(prefix="propose")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction(Scope(pairing.tournament_id)):
            offers.offer(actor, pairing, form.times, utc_now())
            return back_to(pairing)
    return page(pairing, propose=form)


@pages.post("/<any(accept, decline):verb>")
def answer(match_id: str, verb: str) -> ResponseReturnValue:
    pairing, actor, seen = pairing_of(match_id), access.signed_in(), request.form.get("time", "")
    with transaction(Scope(pairing.tournament_id)):
        if verb == "accept":
            offers.accept(actor, pairing, seen, utc_now())
        else:
            offers.decline(actor, pairing, seen, utc_now(), own="own" in request.form)
    return back_to(pairing)


@pages.post("/<any(move, extend):verb>")
def set_time(match_id: str, verb: str) -> ResponseReturnValue:
    pairing, actor, form = pairing_of(match_id), access.signed_in(), TimeForm(prefix=verb)
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction(Scope(pairing.tournament_id)):
            results.directed_match(actor, pairing)
            (offers.set_time if verb == "move" else windows.extend)(actor, pairing, form.data["time"], utc_now())
            return back_to(pairing)
    return page(pairing, **{verb: form})


@pages.post("/longer")
def give_a_week(match_id: str) -> ResponseReturnValue:
    """If another organiser has just answered, this adds nothing."""
    pairing, actor, now = pairing_of(match_id), access.signed_in(), utc_now()
    with transaction(Scope(pairing.tournament_id)):
        results.directed_match(actor, pairing)
        if pairing.is_overdue or not pairing.is_in_a_window:
            windows.extend(actor, pairing, now.replace(second=0, microsecond=0) + windows.USUAL_EXTENSION, now)
    return back_to(pairing)


@pages.post("/absent")
def forfeit(match_id: str) -> ResponseReturnValue:
    pairing, actor = pairing_of(match_id), access.signed_in()
    results.directed_match(actor, pairing)
    if (absent := _ABSENT.get(request.form.get("side", ""))) is None:
        raise Refusal("invalid", _("Choose who forfeits."))
    names = overview.of(pairing.tournament)
    told = [_("%(name)s forfeits the match.", name=names.side_name(pairing.sides[team])) for team in absent]
    with confirmed_transaction(pairing.tournament, _("Forfeit it?"), _("Forfeit it"), *told, apart_from=pairing):
        if not pairing.is_unplayed:
            raise Conflict("already_begun", _("This match has begun, or is no longer to be played."))
        results.decide(actor, pairing, results.forfeited_by(absent), utc_now())
    return back_to(pairing)
