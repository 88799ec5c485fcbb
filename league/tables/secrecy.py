"""When a match's deals stop being secret: once every match that uses its shuffle has ended, and not before."""

from sqlalchemy import exists, select
from sqlalchemy.orm import aliased

from league.core.db import db
from league.tables.models import UNFINISHED, Match

_other = aliased(Match)

IS_PUBLIC = Match.ending.is_not(None) & ~exists().where(
    _other.shuffle_id == Match.shuffle_id, _other.status.in_(UNFINISHED)
)


def is_public(match: Match) -> bool:
    return db.session.scalar(select(Match.id).where(Match.id == match.id, IS_PUBLIC)) is not None
