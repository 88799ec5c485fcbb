from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from league import languages
from league.accounts import access, clubs
from league.ratings import boards
from league.times import utc_now
from league.tournaments import listing, overview
from league.web import next_page

pages = Blueprint("site", __name__)

_A_YEAR = 365 * 24 * 3600


@pages.get("/")
def home() -> str:
    visitor = access.visitor()
    next_matches = listing.next_matches(visitor, 1) if visitor else []
    last_matches = listing.last_matches(visitor, 5) if visitor else []
    proposals = listing.proposals_to(visitor) if visitor else []
    return render_template(
        "site/home.html",
        tournaments=listing.first_tournaments(8),
        board=boards.rows(boards.named_week("current", utc_now()), count=5),
        next_matches=next_matches,
        last_matches=last_matches,
        proposals=proposals,
        entries=listing.current_entries(visitor) if visitor else [],
        memberships=clubs.memberships_of(visitor) if visitor else [],
        names=overview.names_in([*next_matches, *last_matches, *proposals]),
    )


@pages.get("/guide")
def guide() -> str:
    return render_template(f"site/guide.{languages.language()}.html")


@pages.get("/language/<any(tr, en):language>")
def switch_language(language: str) -> ResponseReturnValue:
    response = redirect(next_page())
    response.set_cookie(languages.COOKIE, language, max_age=_A_YEAR, samesite="Lax")
    return response
