from datetime import timedelta

from flask import Blueprint, render_template

from league.accounts import access
from league.ratings import boards, ledger
from league.ratings.models import SITE
from league.times import utc_now
from league.web import PAGE_SIZE, page_number, paged

pages = Blueprint("ratings", __name__)


@pages.get("/ratings")
def all_time() -> str:
    return render_template("ratings/all_time.html", ratings=paged(ledger.ranking(SITE)))


@pages.get("/boards/weekly", defaults={"name": "current"})
@pages.get("/boards/weekly/<name>")
def weekly(name: str) -> str:
    now, page, visitor = utc_now(), page_number(), access.visitor()
    week = boards.named_week(name, now)
    rows = boards.rows(week, first=(page - 1) * PAGE_SIZE, count=PAGE_SIZE + 1)
    return render_template(
        "ratings/weekly.html",
        week=week,
        monday=boards.monday_of(week),
        sunday=boards.monday_of(week) + timedelta(days=6),
        is_closed=boards.is_closed(week),
        earlier=boards.week_after(week, -1),
        later=boards.week_after(week, 1) if week < boards.named_week("current", now) else None,
        rows=rows[:PAGE_SIZE],
        own_rows=boards.rows(week, person_id=visitor.id) if visitor else [],
        page=page,
        has_more=len(rows) > PAGE_SIZE,
    )
