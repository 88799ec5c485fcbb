"""A person's notices, and where and when they get them."""

from urllib.parse import urlsplit

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import access, inbox
from league.accounts.inbox import About, News, Notice
from league.accounts.models import Token
from league.core import limits, mail
from league.core.config import config
from league.core.db import db, transaction
from league.core.errors import NotSignedIn
from league.core.languages import language
from league.core.times import utc_now
from league.core.web import paged, public_url
from league.notices import wording
from league.notices.choices import ChoicesForm
from league.notices.push import subscriptions
from league.notices.subjects import Subjects

pages = Blueprint("notices", __name__, url_prefix="/notices")

TRIALS = "10 per hour"


@pages.get("")
def stream() -> str:
    person = access.signed_in()
    notices = paged(select(Notice).where(Notice.person_id == person.id).order_by(Notice.at.desc(), Notice.id))
    subjects, now = Subjects(notices.items), utc_now()
    return render_template(
        "notices/stream.html",
        notices=notices,
        told=[(each, wording.of(each, subjects), subjects.stands(each, now)) for each in notices.items],
        has_a_channel=bool(subscriptions.of(person) or (person.email and person.wants_reminders and mail.is_set_up())),
        days_kept=inbox.KEPT_FOR.days,
    )


@pages.route("/choices", methods=["GET", "POST"])
def choices() -> ResponseReturnValue:
    person = access.signed_in()
    form = ChoicesForm(obj=person)
    if not (person.email and mail.is_set_up()):
        del form.wants_reminders
    if person.is_guest:
        del form.wants_fourths
    if form.validate_on_submit():
        with transaction():
            form.populate_obj(person)
        return _done(_("Your choices are saved."))
    devices = subscriptions.of(person)
    return render_template(
        "notices/choices.html",
        form=form,
        person=person,
        has_mail=mail.is_set_up(),
        push_key=subscriptions.site_key().public if config().push_services else None,
        this_device=devices.pop(access.cookie_digest(), None),
        other_devices=len(devices),
    )


@pages.post("/choices/subscribe")
def subscribe() -> ResponseReturnValue:
    person, sent = access.signed_in(), [request.form.get(name, "") for name in ("endpoint", "p256dh", "auth")]
    with transaction():
        if not (subscriptions.of(person) or person.email):
            person.language = language()
        subscriptions.subscribe(_sign_in(), sent[0], sent[1], sent[2], urlsplit(public_url("/")).hostname or "")
    return _done(_("Notices will come to this device."))


@pages.post("/choices/unsubscribe")
def unsubscribe() -> ResponseReturnValue:
    access.signed_in()
    with transaction():
        subscriptions.unsubscribe(_sign_in())
    return _done(_("No more notices will come to this device."))


@pages.post("/choices/try")
def try_it() -> ResponseReturnValue:
    person = access.signed_in()
    if not limits.within(TRIALS, "trial", person.id):
        raise limits.too_many_requests()
    with transaction():
        inbox.tell(utc_now(), News(About.TRIAL, [person.id]))
    return _done(_("A test notice is on its way. It should come within a minute."))


def _sign_in() -> Token:
    if token := db.session.get(Token, access.cookie_digest()):  # or it was revoked a moment ago
        return token
    raise NotSignedIn("not_signed_in", _("Sign in first."))


def _done(message: str) -> ResponseReturnValue:
    flash(message, "good")
    return redirect(url_for(".choices"))
