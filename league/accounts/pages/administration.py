"""The administrator's list of people."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from league.accounts import access, administration, clubs, credentials, people
from league.accounts.models import Club, Person
from league.core import qr
from league.core.confirming import once_confirmed
from league.core.db import db, find, transaction
from league.core.names import NAME_LENGTH
from league.core.times import utc_now
from league.core.web import next_page, paged, public_url
from league.privacy import consequences
from league.tournaments import involvement

pages = Blueprint("administration", __name__, url_prefix="/people")


@pages.get("")
def index() -> str:
    people.require_administrator(access.signed_in())
    wanted = request.args.get("q", "")[:NAME_LENGTH]
    found = paged(people.search(wanted))
    hosts = db.session.scalars(select(Club).where(Club.id.in_({person.guest_of for person in found})))
    return render_template(
        "accounts/people.html",
        people=found,
        wanted=wanted,
        hosts={club.id: club for club in hosts},
        unorganised=clubs.without_an_organiser(),
    )


@pages.post("/<person_id>/ban")
def set_banned(person_id: str) -> ResponseReturnValue:
    actor, is_banned, back_url = access.signed_in(), request.form.get("to") == "yes", next_page(url_for(".index"))
    person = find(Person, person_id)
    with transaction(), once_confirmed(consequences.of_a_ban(person) if is_banned else None):
        administration.set_banned(actor, person, is_banned)
    return redirect(back_url)


@pages.post("/<person_id>/administrator")
def set_administrator(person_id: str) -> ResponseReturnValue:
    actor, to, back_url = access.signed_in(), request.form.get("to", "no"), next_page(url_for(".index"))
    person = find(Person, person_id)
    question = consequences.of_making_an_administrator if to == "yes" else consequences.of_removing_an_administrator
    with transaction(), once_confirmed(question(person)):
        administration.set_administrator(actor, person, to == "yes")
    return redirect(back_url if actor.is_administrator else url_for("site.home"))


@pages.post("/<person_id>/reset")
def reset(person_id: str) -> ResponseReturnValue:
    actor, person, now = access.signed_in(), find(Person, person_id), utc_now()
    with transaction(), once_confirmed(consequences.of_a_password_link(person)):
        secret = credentials.hand_over_reset(actor, person, now)
        involvement.disclose(actor, "password_reset", [person], now)
    link = public_url(url_for("recovery.reset", secret=secret))
    page = render_template("accounts/reset_link.html", person=person, link=link, image=qr.svg(link, person.name))
    return page, {"Cache-Control": "no-store"}
