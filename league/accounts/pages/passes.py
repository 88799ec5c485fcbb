"""The guest's side: typing a pass's code, scanning it, or opening its link."""

from datetime import timedelta

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access, passes, tokens
from league.accounts.forms import CodeForm
from league.accounts.models import Person, Token
from league.core.db import transaction
from league.core.errors import Refusal, TooMany
from league.core.limits import WRONG_CODES_FROM_ONE_ADDRESS, has_room, within
from league.core.times import utc_now
from league.core.web import next_page, refusals_shown_on
from league.tournaments import involvement

pages = Blueprint("passes", __name__, url_prefix="/pass")


@pages.context_processor
def _lifetime() -> dict[str, int]:
    return {"idle_hours": tokens.GUEST_IDLE // timedelta(hours=1)}


@pages.route("", methods=["GET", "POST"])
def enter() -> ResponseReturnValue:
    form = CodeForm()
    if form.validate_on_submit():
        with refusals_shown_on(form):
            _pass_within_limit(form.data["code"])  # outside the transaction, so that guesses hold up no writer
            lenders_digest = access.cookie_digest()
            with transaction():
                token, guest = _pass_with(form.data["code"])
                involvement.disclose_on_use(token, "pass_issued", utc_now())
                tokens.revoke_if_held(lenders_digest)
                secret = passes.seat(guest, utc_now(), is_own_phone=form.data["is_own_phone"])
            access.set_cookie(secret)
            return redirect(next_page())
    return render_template("accounts/guests/code.html", form=form, guest=None)


@pages.get("/<code>")
def scanned(code: str) -> ResponseReturnValue:
    """Only shows whose pass it is: a camera's or a chat's preview must not put the guest out of a match."""
    form, guest = CodeForm(code=code), None
    with refusals_shown_on(form):
        _token, guest = _pass_within_limit(code)
    if (here := access.cookie_token()) and here.person == guest:
        form.is_own_phone.data = here.is_own_phone  # the link in a chat is how many will come back
    page = render_template("accounts/guests/code.html", form=form, guest=guest)
    return page, 200 if guest else 404, {"Cache-Control": "no-store", "X-Robots-Tag": "noindex"}


def _pass_within_limit(code: str) -> tuple[Token, Person]:
    budget = (WRONG_CODES_FROM_ONE_ADDRESS, "code", str(request.remote_addr))
    if not has_room(*budget):
        raise TooMany("too_many_requests", _("Too many wrong codes from this network. Wait a few minutes."))
    try:
        return _pass_with(code)
    except Refusal:
        within(*budget)
        raise


def _pass_with(code: str) -> tuple[Token, Person]:
    token = passes.with_code(code, utc_now())
    if token is None or token.person is None:
        raise Refusal("wrong_code", _("No pass has this code. Check it, or ask the organiser for a new pass."))
    return token, token.person
