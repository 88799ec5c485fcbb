"""What lies ahead of a player: the home page's reminders, and the calendar feeds."""

from typing import Any

from flask import Blueprint, Response

from league.accounts import guests, people
from league.accounts.models import Person
from league.db import find
from league.limits import long_downloads
from league.site.people import calendars, reminders
from league.times import utc_now
from league.tournaments.models import Tournament

pages = Blueprint("calendars", __name__)

_SHOWN_AT_HOME = 3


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


@pages.app_template_global()
def reminders_for(person: Person) -> dict[str, Any]:
    now = utc_now()
    return {
        "now": now,
        "soon": now + reminders.DAY,
        "matches": [(each, reminders.sides_of(each)) for each in reminders.coming(person, now, _SHOWN_AT_HOME)],
        "offers": guests.offered_to(person),
    }
