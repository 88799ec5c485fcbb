"""The calendar feeds."""

from flask import Blueprint, Response

from league.accounts import people
from league.accounts.models import Person
from league.core.db import find
from league.core.limits import long_downloads
from league.core.times import utc_now
from league.notices import calendars
from league.tournaments.models import Tournament

pages = Blueprint("calendars", __name__)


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
