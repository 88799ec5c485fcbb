"""What anyone may see of a tournament."""

from typing import Any, get_args

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Select, select

from league.accounts import access, clubs
from league.core.db import db, find
from league.core.web import PAGE_SIZE, page_number, paged
from league.tournaments import overview, queries
from league.tournaments.desk import operations as desk
from league.tournaments.entries import operations as entries
from league.tournaments.entries.pages import field
from league.tournaments.models import LogLine, Tournament, TournamentStatus
from league.tournaments.pages import cached_parts, frame, log_sentences, own_table
from league.tournaments.values import NoteCode

pages = Blueprint("tournaments", __name__)

_NOTES_SHOWN = 5


@pages.get("/tournaments")
def index() -> str:
    return render_template("tournaments/index.html", tournaments=paged(queries.tournaments(gives_title=True)))


@pages.get("/tournaments/<tournament_id>")
def show(tournament_id: str) -> ResponseReturnValue:
    tournament, visitor = find(Tournament, tournament_id), access.visitor()
    if "find" in request.args:
        return own_table.remember(tournament, request.args["find"])
    if tournament.status == TournamentStatus.OPEN:
        return field.page(tournament)
    seen, own_entry = overview.of(tournament), entries.entry_of(visitor, tournament)
    is_entered = own_entry is not None and own_entry.id in seen.entries
    found = own_table.look_up(tournament, seen, own_entry.id if own_entry and is_entered else None)
    own = found["entries"][0] if len(found["entries"]) == 1 else None
    notes = db.session.scalars(_log(tournament).where(LogLine.code.in_(get_args(NoteCode))).limit(_NOTES_SHOWN)).all()
    return frame.render(
        "tournaments/show.html",
        tournament,
        own_entry=own_entry,
        is_entered=is_entered,
        found=found,
        winner=seen.side_name([seen.winner]) if not tournament.gives_title and seen.winner else None,
        bracket=cached_parts.bracket(seen, request.args.get("path") or own) if seen.bracket else "",
        standings_and_round=cached_parts.standings_and_round(tournament, seen, own) if seen.rounds else "",
        notes=log_sentences.sentences(notes, seen) if notes else [],
        announcement=desk.latest_announcement(tournament),
        insiders=clubs.insiders(
            tournament.club_id, {each for entry in seen.entries.values() for each in entry.person_ids}
        ),
    )


@pages.get("/tournaments/<tournament_id>/crosstable")
def crosstable(tournament_id: str) -> str:
    page, per_page = page_number(), 2 * PAGE_SIZE
    lines_shown = slice((page - 1) * per_page, page * per_page)
    return frame.render(
        "tournaments/standings/crosstable.html", find(Tournament, tournament_id), page=page, lines_shown=lines_shown
    )


@pages.get("/tournaments/<tournament_id>/log")
def log(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    lines = paged(_log(tournament))
    return frame.render(
        "tournaments/log.html",
        tournament,
        lines=lines,
        told=log_sentences.sentences(lines.items, overview.of(tournament)),
    )


def _log(tournament: Tournament) -> Select[Any]:
    return select(LogLine).where(LogLine.tournament_id == tournament.id).order_by(LogLine.id.desc())
