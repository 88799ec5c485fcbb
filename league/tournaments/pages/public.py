"""What anyone may see of a tournament."""

from typing import Any, get_args

from flask import Blueprint, render_template, request
from sqlalchemy import Select, select

from league.accounts import access, clubs
from league.db import db, find
from league.tournaments import desk, entries, listing, log_lines, overview
from league.tournaments.formats.model import NoteCode
from league.tournaments.models import LogLine, Stage, Tournament
from league.tournaments.pages import drawings, field, frame
from league.web import PAGE_SIZE, page_number, paged

pages = Blueprint("tournaments", __name__)

_NOTES_SHOWN = 5


@pages.get("/tournaments")
def index() -> str:
    return render_template("tournaments/index.html", tournaments=paged(listing.tournaments()))


@pages.get("/tournaments/<tournament_id>")
def show(tournament_id: str) -> str:
    tournament, visitor = find(Tournament, tournament_id), access.visitor()
    if tournament.status == Stage.OPEN:
        return field.page(tournament)
    seen, own_entry = overview.of(tournament), entries.entry_of(visitor, tournament)
    own = own_entry.id if own_entry else None
    notes = db.session.scalars(_log(tournament).where(LogLine.code.in_(get_args(NoteCode))).limit(_NOTES_SHOWN)).all()
    return frame.render(
        "show",
        tournament,
        own_entry=own_entry,
        bracket=drawings.bracket(seen, request.args.get("path") or own) if seen.bracket else "",
        standings_and_round=drawings.standings_and_round(tournament, seen, own) if seen.rounds else "",
        notes=log_lines.sentences(notes, seen) if notes else [],
        announcement=desk.latest_announcement(tournament),
        insiders=clubs.insiders(
            tournament.club_id, {each for entry in seen.entries.values() for each in entry.person_ids}
        ),
    )


@pages.get("/tournaments/<tournament_id>/crosstable")
def crosstable(tournament_id: str) -> str:
    page, per_page = page_number(), 2 * PAGE_SIZE
    lines_shown = slice((page - 1) * per_page, page * per_page)
    return frame.render("crosstable", find(Tournament, tournament_id), page=page, lines_shown=lines_shown)


@pages.get("/tournaments/<tournament_id>/log")
def log(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    lines = paged(_log(tournament))
    return frame.render("log", tournament, lines=lines, told=log_lines.sentences(lines.items, overview.of(tournament)))


def _log(tournament: Tournament) -> Select[Any]:
    return select(LogLine).where(LogLine.tournament_id == tournament.id).order_by(LogLine.id.desc())
