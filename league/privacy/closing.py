"""Deleting a club that has no tournament. Its guests exist only in it, so they go with it."""

import logging
from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import delete, select

from league.accounts import clubs, people
from league.accounts.models import Club, Membership, Person
from league.core.db import after_commit, db
from league.core.errors import Conflict
from league.privacy import erasure
from league.ratings.models import Rating, Replay
from league.tables.models import Match
from league.tournaments.models import RuleSet, Season, Tournament

logger = logging.getLogger(__name__)

_TOURNAMENTS_NAMED = 5


def delete_club(actor: Person, club: Club, now: datetime) -> None:
    clubs.require_organiser(actor, club.id)
    if reason := why_it_stays(club):
        raise Conflict("club_not_empty", reason)
    erasure.erase_guests_of_no_tournament(actor, guests_of(club), now)
    db.session.flush()
    for column in (Season.club_id, RuleSet.club_id, Membership.club_id, Rating.scope, Replay.scope):
        db.session.execute(delete(column.class_).where(column == club.id))
    db.session.delete(club)
    ids = club.id, actor.id
    after_commit(lambda: logger.info("club %s was deleted by %s", *ids))


def why_it_stays(club: Club) -> str | None:
    held = select(Tournament.name).where(Tournament.club_id == club.id).order_by(Tournament.created_at.desc())
    if names := list(db.session.scalars(held.limit(_TOURNAMENTS_NAMED + 1))):
        names[_TOURNAMENTS_NAMED:] = ["…"] * len(names[_TOURNAMENTS_NAMED:])
        return _("Only a club with no tournament can be deleted. This one has: %(names)s.", names=", ".join(names))
    if db.session.scalar(select(Match.id).where(Match.club_id == club.id).limit(1)):
        return _("This club has matches on record, so it cannot be deleted.")
    return None


def guests_of(club: Club) -> Sequence[Person]:
    return db.session.scalars(people.search("").where(Person.guest_of == club.id)).all()
