"""The administrator's list of people."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from league.accounts import access, administration, credentials, people
from league.accounts.models import Club, Person
from league.core import qr
from league.core.db import db, find, transaction
from league.core.names import NAME_LENGTH
from league.core.times import utc_now
from league.core.web import next_page, paged, public_url
from league.tournaments import involvement

pages = Blueprint("administration", __name__, url_prefix="/people")


@pages.get("")
def index() -> str:
    people.require_administrator(access.signed_in())
    wanted = request.args.get("q", "")[:NAME_LENGTH]
    found = paged(people.search(wanted))
    hosts = db.session.scalars(select(Club).where(Club.id.in_({person.guest_of for person in found})))
    return render_template("accounts/people.html", people=found, wanted=wanted, hosts={club.id: club for club in hosts})


@pages.post("/<person_id>/ban")
def set_banned(person_id: str) -> ResponseReturnValue:
    with transaction():
        administration.set_banned(access.signed_in(), find(Person, person_id), request.form.get("to") == "yes")
    return redirect(next_page(url_for(".index")))


@pages.post("/<person_id>/administrator")
def set_administrator(person_id: str) -> ResponseReturnValue:
    actor = access.signed_in()
    with transaction():
        administration.set_administrator(actor, find(Person, person_id), request.form.get("to") == "yes")
    return redirect(next_page(url_for(".index")) if actor.is_administrator else url_for("site.home"))


@pages.post("/<person_id>/reset")
def reset(person_id: str) -> ResponseReturnValue:
    actor, person, now = access.signed_in(), find(Person, person_id), utc_now()
    with transaction():
        secret = credentials.hand_over_reset(actor, person, now)
        involvement.disclose(actor, "password_reset", [person], now)
    link = public_url(url_for("recovery.reset", secret=secret))
    page = render_template("accounts/reset_link.html", person=person, link=link, image=qr.svg(link, person.name))
    return page, {"Cache-Control": "no-store"}
