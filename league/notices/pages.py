"""The card of what is next, and the calendar feeds."""

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from league.accounts import access, people
from league.accounts.models import Person
from league.core.db import find, transaction
from league.core.limits import long_downloads
from league.core.times import utc_now
from league.core.web import next_page
from league.lobby import by_name
from league.notices import calendars, card
from league.tournaments.models import Tournament

pages = Blueprint("calendars", __name__)
card_pages = Blueprint("next", __name__, url_prefix="/next")


@card_pages.get("")
def show() -> str:
    """The card alone, for the open page at ``next``. Only a page that someone was signed in at asks for it."""
    visitor, page = by_name.asker(), next_page()
    shown = card.for_page(visitor, page, utc_now()) if visitor else card.signed_out(page)
    return render_template("notices/card.html", card=shown)


@card_pages.post("/dismiss")
def dismiss() -> ResponseReturnValue:
    with transaction():
        card.dismiss(by_name.asker() or access.signed_in(), request.form.get("key", ""), utc_now())
    return redirect(next_page())


@pages.get("/tournaments/<tournament_id>/calendar.ics")
@long_downloads
def tournament(tournament_id: str) -> Response:
    return Response(calendars.of_tournament(find(Tournament, tournament_id), utc_now()), mimetype="text/calendar")


@pages.get("/people/<person_id>/calendar.ics")
@long_downloads
def player(person_id: str) -> Response:
    """Public, as the pairings are. The feed of a merged guest goes on as the feed of whoever they became."""
    (current_id,) = people.current_ids([find(Person, person_id).id])
    return Response(calendars.of_player(find(Person, current_id), utc_now()), mimetype="text/calendar")
