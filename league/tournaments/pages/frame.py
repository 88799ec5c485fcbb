"""What every page of one tournament needs around its own content."""

from typing import Any

from flask import redirect, render_template, url_for
from werkzeug import Response

from league.accounts import access, clubs
from league.core.db import find
from league.tournaments import overview
from league.tournaments.about import details
from league.tournaments.desk import pauses
from league.tournaments.entries import operations as entries
from league.tournaments.models import Tournament
from league.tournaments.stages import chain


def render(template: str, tournament: Tournament, **context: Any) -> str:
    visitor = access.visitor()
    if "own_entry" not in context:
        context["own_entry"] = entries.entry_of(visitor, tournament)
    return render_template(
        template,
        tournament=tournament,
        plan=tournament.plan,
        overview=overview.of(tournament),
        about=details.of(tournament),
        stages=chain.stages(tournament),
        has_moved_on=chain.has_moved_on(tournament),
        is_organiser=clubs.organises(visitor, tournament.club_id),
        playing_on=pauses.tables_playing_on(tournament),
        **context,
    )


def organised(tournament_id: str) -> Tournament:
    """For a page that only the club's organisers may open."""
    tournament = find(Tournament, tournament_id)
    clubs.require_organiser(access.signed_in(), tournament.club_id)
    return tournament


def go_to(endpoint: str, tournament_id: str) -> Response:
    return redirect(url_for(endpoint, tournament_id=tournament_id))
