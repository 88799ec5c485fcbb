from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_login import logout_user

from league.accounts import access, passwords, people, tokens
from league.accounts.forms import SignInForm, SignUpForm
from league.accounts.models import Person, Purpose
from league.core.db import find, transaction
from league.core.limits import by_address
from league.core.process import process
from league.core.times import utc_now
from league.core.web import API_PREFIX, next_page, refusals_shown_on
from league.lobby import queries, seating

pages = Blueprint("accounts", __name__)


@pages.after_app_request
def _renew_what_was_used(response: Response) -> Response:
    if request.path.startswith(API_PREFIX):
        access.renew_presented()
    else:
        access.renew_with_cookie()
    return response


@pages.route("/sign-up", methods=["GET", "POST"])
@by_address
def sign_up() -> ResponseReturnValue:
    form = SignUpForm()
    if form.validate_on_submit():
        with refusals_shown_on(form):
            _open_account(form)
            return redirect(next_page())
    return render_template("accounts/sign_up.html", form=form)


@pages.route("/sign-in", methods=["GET", "POST"])
@by_address
def sign_in() -> ResponseReturnValue:
    form, visitor_id = SignInForm(), _visitor_id()
    if form.validate_on_submit():
        with refusals_shown_on(form):
            secret = access.token_by_password(form.data["username"], form.data["password"], Purpose.BROWSER, utc_now())
            access.set_cookie(secret)
            if visitor_id and seating.sitter_of(visitor_id):
                with transaction():
                    seating.leave(find(Person, visitor_id), utc_now())
                flash(_("You are signed in. Take a seat again, under your own name."), "good")
            return redirect(next_page())
    if visitor_id and queries.is_in_a_match(visitor_id):
        warning = _(
            "You are in a match without an account. Signing in now leaves that seat empty, so finish the match first. "
            "If you open a new account, the seat comes with you."
        )
        flash(warning, "warn")
    return render_template("accounts/sign_in.html", form=form)


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    if digest := access.cookie_digest():
        with transaction():
            tokens.revoke_if_held(digest)
    logout_user()
    return redirect(url_for("site.home"))


@pages.route("/setup/<secret>", methods=["GET", "POST"])
@by_address
def setup(secret: str) -> ResponseReturnValue:
    tokens.setup_token(secret)
    form, person = SignUpForm(), access.visitor()
    if person:
        people.require_account(person)
        del form.username, form.password
    if form.validate_on_submit():
        with refusals_shown_on(form):
            if person:
                with transaction():
                    tokens.make_administrator(person, secret)
            else:
                _open_account(form, setup_secret=secret)
            flash(_("You are now this site's administrator."), "good")
            return redirect(url_for("running.show" if process().network else "site.home"))
    return render_template("accounts/setup.html", form=form)


def _open_account(form: SignUpForm, setup_secret: str | None = None) -> None:
    people.check_username(form.data["username"])
    password_hash, now = passwords.hashed(form.data["password"]), utc_now()
    with transaction():
        person = people.sign_up(form.data["username"], password_hash, now, _visitor_id())
        if setup_secret:
            tokens.make_administrator(person, setup_secret)
        secret = tokens.issue(Purpose.BROWSER, person, now)
    access.set_cookie(secret)
    # A table that is open in another tab plays on, and is closed like any other when this sign-in ends.
    for connection in process().connections.values():
        if connection.person_id == person.id and connection.token_digest is None:
            connection.token_digest = access.cookie_digest()


def _visitor_id() -> str | None:
    return None if access.visitor() else access.player_id()
