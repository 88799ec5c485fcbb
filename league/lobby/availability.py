"""Nobody is due at two tables at once, and no casual match may keep a tournament's table waiting."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from flask_babel import gettext as _
from sqlalchemy import select
from sqlalchemy.orm import aliased

from league.accounts import people
from league.accounts.models import Person
from league.core import limits
from league.core.db import db
from league.core.errors import Conflict
from league.tables.commands import setup as table_setup
from league.tables.models import OPEN, Match, MatchSeat, MatchStatus

ALLOWED_FOR_A_DEAL = timedelta(minutes=10)
CHANGES_BY_ONE_PERSON = "30 per minute"  # each makes every page in the lobby refresh


def count_change(person_id: str) -> None:
    """Outside any transaction, since it may ask Redis."""
    if not limits.within(CHANGES_BY_ONE_PERSON, "lobby", person_id):
        raise limits.too_many_requests()


def require_free(person: Person, deals: int, now: datetime) -> None:
    people.require_account(person)
    if table_setup.busy_players([person.id]):
        raise Conflict("at_a_table", _("You are due at another table. Finish that match first."))
    if _expected_by_a_tournament([person.id], deals, now):
        message = _("Your tournament match may open before %(count)d deals are over.", count=deals)
        raise Conflict("match_is_near", message)


def engaged(person_ids: Sequence[str], deals: int, now: datetime) -> set[str]:
    """Those of the people who could not begin a match of this length now."""
    return table_setup.busy_players(person_ids) | _expected_by_a_tournament(person_ids, deals, now)


def _expected_by_a_tournament(person_ids: Sequence[str], deals: int, now: datetime) -> set[str]:
    """A match with no time of its own opens when those before it end, so it is near while any of them is on."""
    other = aliased(Match)
    event_is_on = select(other.id).where(other.tournament_id == Match.tournament_id, other.status.in_(OPEN)).exists()
    is_near = (Match.opens_at <= now + deals * ALLOWED_FOR_A_DEAL) | (Match.opens_at.is_(None) & event_is_on)
    pending = (
        select(MatchSeat.person_id)
        .join(Match)
        .where(Match.status == MatchStatus.PENDING, Match.shuffle_id.is_not(None), Match.play_by.is_(None))
    )
    return set(db.session.scalars(pending.where(MatchSeat.person_id.in_(person_ids), is_near)))
