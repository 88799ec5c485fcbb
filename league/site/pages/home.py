from datetime import datetime
from typing import Any

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from league.accounts import access, clubs
from league.accounts.models import Person
from league.core import languages
from league.core.times import utc_now
from league.core.web import next_page
from league.notices import reminders
from league.practice import operations as practice
from league.ratings import boards
from league.tournaments import overview
from league.tournaments import queries as tournament_queries

pages = Blueprint("site", __name__)

_REMINDERS_SHOWN = 3
_A_YEAR = 365 * 24 * 3600


@pages.get("/")
def home() -> str:
    visitor = access.visitor()
    last_matches = tournament_queries.last_matches(visitor, 5) if visitor else []
    return render_template(
        "site/home.html",
        tournaments=tournament_queries.first_tournaments(8),
        board=boards.rows(boards.named_week("current", utc_now()), count=5),
        last_matches=last_matches,
        entries=tournament_queries.current_entries(visitor) if visitor else [],
        memberships=clubs.memberships_of(visitor) if visitor else [],
        unfinished_practice=practice.in_progress(access.player_id()),
        ahead=visitor and _reminders_for(visitor, utc_now()),
        names=overview.names_in(last_matches),
    )


@pages.get("/guide/laptop")
def laptop_guide() -> str:
    return render_template("site/laptop_guide.html", inline_style=None)


@pages.get("/guide")
def guide() -> str:
    return render_template(f"site/guide.{languages.language()}.html")


@pages.get("/language/<any(tr, en):language>")
def switch_language(language: str) -> ResponseReturnValue:
    response = redirect(next_page())
    response.set_cookie(languages.COOKIE, language, max_age=_A_YEAR, samesite="Lax")
    return response


def _reminders_for(person: Person, now: datetime) -> dict[str, Any]:
    return {
        "now": now,
        "soon": now + reminders.DAY,
        "matches": [(each, reminders.sides_of(each)) for each in reminders.coming(person, now, _REMINDERS_SHOWN)],
    }
