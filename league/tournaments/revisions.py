"""A tournament's revision rises with every change that its pages show. Caches and open pages follow it."""

from datetime import datetime

from blinker import Signal

from league.core.db import send_after_commit
from league.tournaments.models import Tournament, TournamentStatus

bumped = Signal("A tournament's pages are out of date; the subject is its id.")


awaits_advancing = Signal("A tournament may be able to advance; the subject is its id.")


def bump(tournament: Tournament) -> None:
    tournament.revision += 1
    send_after_commit(bumped, tournament.id)


def count_a_plain_result(tournament: Tournament) -> None:
    """One that changed nothing but its own match, so that whoever follows need read only that."""
    tournament.plain_results += 1
    bump(tournament)


def replan(tournament: Tournament, now: datetime) -> None:
    """For a change that the schedule may depend on. Pairings under review were made without it, so they go."""
    tournament.draft = None
    advance_soon(tournament, now)


def advance_soon(tournament: Tournament, now: datetime) -> None:
    bump(tournament)
    if tournament.status != TournamentStatus.OPEN:
        tournament.due_at = now
        send_after_commit(awaits_advancing, tournament.id)
