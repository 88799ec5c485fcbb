"""A pair asks for a substitute, and the page at which one answers."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access, clubs
from league.accounts.models import Person
from league.core.confirming import require_confirmation
from league.core.db import db, find, is_id, transaction
from league.core.errors import NotFound, Refusal
from league.core.times import utc_now
from league.core.web import refusals_shown_on
from league.tournaments.entries import own_substitutes
from league.tournaments.models import Substitution
from league.tournaments.pages import frame
from league.tournaments.results.pages import match

pages = Blueprint("substitutes", __name__)


@pages.post("/matches/<match_id>/reserve")
def ask(match_id: str) -> ResponseReturnValue:
    pairing, actor = match.pairing_of(match_id), access.signed_in()
    own_substitutes.require_own_entry(actor, pairing)
    form = match.reserve_form(pairing)
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            name = form.coming.data or ""
            is_new = clubs.look_up(pairing.tournament.club_id, [name])[name].kind == "new"
            asked = own_substitutes.ask(actor, pairing, find(Person, form.leaving.data), name, utc_now())
            if is_new and asked.is_taken:
                told = [_("The club does not know this name, so it joins the list of guests.")]
                require_confirmation(_("Is %(name)s spelt right?", name=name), told, _("Yes, it is"), is_harsh=False)
            return match.back_to(pairing)
    return match.page(pairing, reserve=form)


@pages.get("/play-for/<key>")
def show(key: str) -> str:
    """Opening it changes nothing, since chat apps open it too."""
    asked, hindrance = _request(key), None
    try:
        own_substitutes.require_takeable_by(access.visitor(), asked)
    except Refusal as refusal:
        hindrance = refusal.message
    pairing = asked.pairing
    return frame.render(
        "tournaments/entries/play_for.html", pairing.tournament, asked=asked, pairing=pairing, hindrance=hindrance
    )


@pages.post("/play-for/<key>/<any(take, cancel):verb>")
def answer(key: str, verb: str) -> ResponseReturnValue:
    actor = access.signed_in()
    with transaction():
        asked = _request(key)
        match_id = asked.pairing_id
        (own_substitutes.take if verb == "take" else own_substitutes.call_off)(actor, asked, utc_now())
    flash(_("The seat is yours for this match.") if verb == "take" else _("The substitution is called off."), "good")
    return redirect(url_for("match.show", match_id=match_id))


def _request(key: str) -> Substitution:
    if asked := db.session.get(Substitution, key) if is_id(key) else None:
        return asked
    raise NotFound("link_spent", _("This pair no longer needs a substitute, or has asked someone else."))
