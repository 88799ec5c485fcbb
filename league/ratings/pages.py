from datetime import timedelta
from typing import Any

from flask import Blueprint, render_template

from league.accounts import access, clubs
from league.accounts.models import Club
from league.core.db import find
from league.core.times import utc_now
from league.core.web import PAGE_SIZE, page_number, paged
from league.players.records import PODIUM_PLACES
from league.ratings import boards, ranking
from league.ratings.models import SITE

pages = Blueprint("ratings", __name__)

_PODIUM_NAMES = 8  # places are shared, so there is no natural limit


@pages.get("/ratings")
def all_time() -> str:
    ratings = paged(ranking.of(SITE))
    placed = ranking.with_places(ratings.items, ratings.first)
    return render_template("ratings/all_time.html", ratings=ratings, placed=placed)


@pages.get("/boards/weekly", defaults={"name": "current"})
@pages.get("/boards/weekly/<name>")
def weekly(name: str) -> str:
    return render_template("ratings/weekly.html", **_board(name, None))


@pages.get("/clubs/<club_id>/board", defaults={"name": "current"})
@pages.get("/clubs/<club_id>/board/<name>")
def club_weekly(club_id: str, name: str) -> str:
    club = find(Club, club_id)
    membership = clubs.membership(access.visitor(), club.id)
    return render_template("ratings/club_weekly.html", club=club, membership=membership, **_board(name, club.id))


def _board(name: str, club_id: str | None) -> dict[str, Any]:
    now, page, visitor = utc_now(), page_number(), access.visitor()
    week, this_week = boards.named_week(name, now), boards.named_week("current", now)
    rows = boards.rows(week, club_id=club_id, first=(page - 1) * PAGE_SIZE, count=PAGE_SIZE + 1)
    podium_week = boards.week_after(week, -1) if week == this_week else week
    leaders = boards.rows(podium_week, club_id=club_id, count=_PODIUM_NAMES + 1)
    podium = [row for row in leaders if row.rank <= PODIUM_PLACES and row.cekirdek]
    return {
        "club_id": club_id,
        "week": week,
        "this_week": this_week,
        "monday": boards.monday_of(week),
        "sunday": boards.monday_of(week) + timedelta(days=6),
        "is_closed": boards.is_closed(week),
        "earlier": boards.week_after(week, -1),
        "later": boards.week_after(week, 1) if week < this_week else None,
        "podium": podium[:_PODIUM_NAMES],
        "podium_has_more": len(podium) > _PODIUM_NAMES,
        "rows": rows[:PAGE_SIZE],
        "own_rows": boards.rows(week, club_id=club_id, person_id=visitor.id) if visitor else [],
        "page": page,
        "has_more": len(rows) > PAGE_SIZE,
    }
