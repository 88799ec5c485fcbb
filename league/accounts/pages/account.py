"""One's own account."""

from flask import Blueprint, flash, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_login import logout_user
from flask_wtf import FlaskForm

from league.accounts import access, credentials, guests, passwords, people, sign_ins, tokens
from league.accounts.forms import AddressForm, ChangePasswordForm, PresentPasswordForm, SignUpForm
from league.accounts.models import Person, Purpose
from league.core import mail
from league.core.db import find, transaction
from league.core.errors import Conflict
from league.core.languages import language
from league.core.limits import LETTERS_ON_REQUEST, by_address, long_downloads, too_many_requests, within
from league.core.times import utc_now
from league.core.web import paged, refusals_shown_on
from league.notices import letters
from league.privacy import consequences, erasure, export, merging
from league.tournaments import involvement

pages = Blueprint("account", __name__, url_prefix="/account")

_KINDS = {"devices": Purpose.BROWSER, "tokens": Purpose.API}


@pages.get("")
def show() -> ResponseReturnValue:
    person = access.signed_in()
    access.renew_with_cookie()  # before the page is drawn, which says when this device was last used
    return redirect(url_for(".claim")) if person.is_guest else _page(person)


@pages.post("/password")
def change_password() -> ResponseReturnValue:
    person, form = access.account_holder(), ChangePasswordForm(prefix="password")
    if form.validate_on_submit():
        with refusals_shown_on(form):
            access.require_password(person, form.data["present"])
            password_hash = passwords.hashed(form.data["password"])
            with transaction():
                secret = credentials.set_password(person, password_hash, utc_now())
            access.set_cookie(secret)
            return _done(_("Your password is changed, and your other devices are signed out."))
    return _page(person, password=form)


@pages.post("/address")
def change_address() -> ResponseReturnValue:
    person, form = access.account_holder(), AddressForm(prefix="address")
    if not mail.is_set_up():
        raise Conflict("no_mail", _("This site does not send e-mail."))
    if form.validate_on_submit():
        with refusals_shown_on(form):
            address = credentials.checked_address(form.data["address"])
            access.require_password(person, form.data["present"])
            if not (
                within(LETTERS_ON_REQUEST, "confirm", person.id) and within(LETTERS_ON_REQUEST, "confirm", address)
            ):
                raise too_many_requests()
            with transaction():
                if person.email is None:
                    person.language = language()
                letters.ask_to_confirm(person, address, utc_now())
            return _done(_("A link is on its way to %(address)s.", address=address))
    return _page(person, address=form)


@pages.post("/address/remove")
def remove_address() -> ResponseReturnValue:
    with transaction():
        credentials.forget_address(access.account_holder())
    return _done(_("Your e-mail address is removed."))


@pages.post("/<any(devices, tokens):kind>/revoke")
def revoke(kind: str) -> ResponseReturnValue:
    person, digest = access.account_holder(), request.form.get("token", "")
    with transaction():
        sign_ins.revoke(person, _KINDS[kind], digest)
    return _done(_("That device is signed out.") if kind == "devices" else _("That API token is revoked."))


@pages.post("/<any(devices, tokens):kind>/revoke-others")
def revoke_others(kind: str) -> ResponseReturnValue:
    person, own_digest = access.account_holder(), access.cookie_digest()
    with transaction():
        sign_ins.revoke_others(person, _KINDS[kind], own_digest)
    return _done(_("Your other devices are signed out.") if kind == "devices" else _("Your API tokens are revoked."))


@pages.get("/export.json")
@long_downloads
def download() -> ResponseReturnValue:
    headers = {"Content-Disposition": "attachment; filename=batak-account.json", "Cache-Control": "no-store"}
    return jsonify(export.of(access.signed_in(), utc_now())), headers


@pages.route("/delete", methods=["GET", "POST"])
def delete() -> ResponseReturnValue:
    person, form = access.account_holder(), PresentPasswordForm(prefix="delete")
    is_sent, question = form.validate_on_submit(), consequences.of_deleting_an_account(person)
    with refusals_shown_on(form):
        erasure.require_a_successor(person)
        if is_sent and question.is_confirmed:
            access.require_password(person, form.data["present"])
            with transaction():
                erasure.delete_account(person, utc_now())
            logout_user()
            flash(_("Your account is deleted."), "good")
            return redirect(url_for("site.home"))
    return render_template("accounts/delete.html", question=question, form=form)


@pages.route("/claim", methods=["GET", "POST"])
@by_address
def claim() -> ResponseReturnValue:
    guest = access.signed_in()
    if not guest.is_guest:
        return redirect(url_for(".show"))
    form = SignUpForm(username=guest.name)
    if form.validate_on_submit():
        with refusals_shown_on(form):
            people.check_username(form.data["username"])
            password_hash, now = passwords.hashed(form.data["password"]), utc_now()
            with transaction():
                guests.become_account(guest, form.data["username"], password_hash, now)
                involvement.show_new_name(guest)
                secret = tokens.issue(Purpose.BROWSER, guest, now)
            access.set_cookie(secret)
            return _done(_("The account is yours, with every match that you played as a guest."))
    return render_template("accounts/claim.html", form=form)


@pages.post("/guests/<guest_id>/<any(accept, decline):verb>")
def answer_offer(guest_id: str, verb: str) -> ResponseReturnValue:
    with transaction():
        merging.answer(access.account_holder(), find(Person, guest_id), utc_now(), consents=verb == "accept")
    if verb == "accept":
        flash(_("The guest's matches are now yours."), "good")
    return redirect(url_for("site.home"))


def _done(message: str) -> ResponseReturnValue:
    flash(message, "good")
    return redirect(url_for(".show"))


def _page(person: Person, **submitted: FlaskForm) -> str:
    blank = {
        "password": ChangePasswordForm(formdata=None, prefix="password"),
        "address": AddressForm(formdata=None, prefix="address"),
    }
    unconfirmed = [token.email for token in tokens.held_by([person], Purpose.EMAIL)]
    own_digest = access.cookie_digest()
    return render_template(
        "accounts/account.html",
        person=person,
        forms=blank | submitted,
        unconfirmed=unconfirmed,
        has_mail=mail.is_set_up(),
        held=paged(sign_ins.of(person, own_digest)),
        own_digest=own_digest,
        idle_days=tokens.ACCOUNT_IDLE.days,
    )
