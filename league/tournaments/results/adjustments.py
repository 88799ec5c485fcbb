"""Penalty and bonus points in the standings. One is taken back by giving its opposite."""

from datetime import datetime

from flask_babel import gettext as _

from league.accounts import clubs
from league.accounts.models import Person
from league.core.errors import Conflict, Refusal
from league.tournaments import overview, public_log
from league.tournaments.formats.catalogue import WITHOUT_A_TABLE
from league.tournaments.models import IN_THE_FIELD, Entry, TournamentStatus
from league.tournaments.results import operations as results

MAX_POINTS = 10_000
MAX_ADJUSTMENTS = 100  # of one entry


def adjust(actor: Person, entry: Entry, points: float, now: datetime, *, reason: str, confirm: bool = False) -> None:
    """In a group, it may change who goes through, as a correction does."""
    tournament = entry.tournament
    clubs.require_organiser(actor, tournament.club_id)
    public_log.require_reason(reason)
    if not (0 < abs(points) <= MAX_POINTS and points == round(points, 2)):
        message = _(
            "Give a number from −%(most)d to %(most)d, other than 0, with at most two decimals.", most=MAX_POINTS
        )
        raise Refusal("invalid_points", message)
    if tournament.status == TournamentStatus.OPEN or entry.status not in IN_THE_FIELD:
        raise Conflict("not_in_the_field", _("Points can be given once this entry is in the standings."))
    if tournament.plan.format in WITHOUT_A_TABLE:
        raise Conflict("no_table", _("A knockout has no points to change."))
    if len(entry.adjustments) >= MAX_ADJUSTMENTS:
        raise Conflict("too_many_adjustments", _("An entry takes at most %(most)d of these.", most=MAX_ADJUSTMENTS))
    number = max(overview.of(tournament).last_round_counted, 1)
    entry.adjustments = [*entry.adjustments, [number, points]]
    public_log.write(tournament, actor, "adjusted", now, reason, entries=[entry.id], points=points)
    results.repair(actor, tournament, now, confirm=confirm)
