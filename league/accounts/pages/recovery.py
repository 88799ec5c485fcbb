"""One-time links. Opening one changes nothing, since mail scanners and messaging apps open links too."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_wtf import FlaskForm

from league.accounts import access, credentials, passwords, people, tokens
from league.accounts.forms import ForgottenForm, NewPasswordForm
from league.accounts.models import Purpose
from league.core import mail
from league.core.db import transaction
from league.core.errors import TooMany
from league.core.limits import LETTERS_ON_REQUEST, by_address, within
from league.core.times import utc_now
from league.core.web import refusals_shown_on
from league.notices import letters
from league.tournaments import involvement

pages = Blueprint("recovery", __name__)


@pages.route("/forgotten-password", methods=["GET", "POST"])
@by_address
def forgotten() -> ResponseReturnValue:
    form = ForgottenForm()
    if mail.is_set_up() and form.validate_on_submit():
        with refusals_shown_on(form):
            # Counted by what was typed, known here or not, so that the refusal gives no address away.
            if not within(LETTERS_ON_REQUEST, "reset asked", people.login_of(form.data["who"])):
                message = _("No link was sent: five were asked for within an hour. Use the newest, or try again later.")
                raise TooMany("too_many_requests", message)
            asked_for = [person.id for person in credentials.reachable_accounts(form.data["who"])]
            allowed = {person_id for person_id in asked_for if within(LETTERS_ON_REQUEST, "reset", person_id)}
            with transaction():
                for person in credentials.reachable_accounts(form.data["who"]):  # an address may just have gone
                    if person.id in allowed:
                        letters.offer_reset(person, utc_now())
            # The same words in every case, so that they say nothing of whose address is known here.
            message = _(
                "If that account has a confirmed e-mail address, a link is on its way, "
                "unless it has been sent five within an hour."
            )
            flash(message, "good")
            return redirect(url_for("accounts.sign_in"))
    return render_template("accounts/forgotten.html", form=form, has_mail=mail.is_set_up())


@pages.route("/reset/<secret>", methods=["GET", "POST"])
@by_address
def reset(secret: str) -> ResponseReturnValue:
    form, now = NewPasswordForm(), utc_now()
    _token, person = tokens.of_link(secret, Purpose.RESET, now)
    if form.validate_on_submit():
        with refusals_shown_on(form):
            password_hash = passwords.hashed(form.data["password"])
            with transaction():
                token, person = tokens.of_link(secret, Purpose.RESET, now)
                involvement.disclose_on_use(token, "password_reset", now)
                sign_in = credentials.set_password(person, password_hash, now)
            access.set_cookie(sign_in)
            flash(_("Your password is changed, and your other devices are signed out."), "good")
            return redirect(url_for("site.home"))
    return render_template("accounts/reset.html", form=form, person=person)


@pages.route("/confirm-address/<secret>", methods=["GET", "POST"])
def confirm_address(secret: str) -> ResponseReturnValue:
    form, now = FlaskForm(), utc_now()
    token, person = tokens.of_link(secret, Purpose.EMAIL, now)
    if form.validate_on_submit():
        with transaction():
            credentials.confirm_address(secret, now)
        flash(_("Your e-mail address is confirmed."), "good")
        return redirect(url_for("account.show" if access.visitor() == person else "site.home"))
    return render_template("accounts/confirm_address.html", form=form, person=person, address=token.email)
