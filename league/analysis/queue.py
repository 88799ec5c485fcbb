"""The deals that wait for the solver. The queue is a table, so it outlives a restart and serves every process."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from flask_babel import gettext as _
from sqlalchemy import Select, func, or_, select

from league.analysis.deals import deals_of
from league.analysis.models import Analysis, Progress
from league.core.db import db
from league.core.errors import Unavailable
from league.tables.models import Match

MOST_DEALS_WAITING = 200
CLAIM = timedelta(seconds=20)

_IS_WAITING = Analysis.progress == Progress.WAITING


def analyses_of(match: Match) -> Sequence[Analysis]:
    return db.session.scalars(select(Analysis).filter_by(match_id=match.id).order_by(Analysis.deal)).all()


def not_asked_for(match: Match) -> list[int]:
    """The numbers of the deals that are neither solved nor waiting."""
    in_hand = {analysis.deal for analysis in analyses_of(match) if analysis.progress != Progress.FAILED}
    return [number for number in range(1, len(deals_of(match)) + 1) if number not in in_hand]


def ask(match: Match, now: datetime) -> None:
    """Anyone may ask, and asking again adds nothing but the deals that failed."""
    numbers = not_asked_for(match)
    if numbers and _waiting() + len(numbers) > MOST_DEALS_WAITING:
        raise Unavailable("busy", _("Many matches are waiting for their analysis. Try again in a minute."))
    for number in numbers:
        db.session.merge(Analysis(match_id=match.id, deal=number, progress=Progress.WAITING, asked_at=now))


def deals_ahead_of(analysis: Analysis) -> int:
    earlier = select(func.count()).where(_IS_WAITING, Analysis.asked_at < analysis.asked_at)
    return db.session.scalars(earlier.where(Analysis.match_id != analysis.match_id)).one()


def has_work(now: datetime) -> bool:
    return db.session.scalar(_next_unclaimed(now)) is not None


def claim_next(now: datetime) -> Analysis | None:
    analysis = db.session.scalar(_next_unclaimed(now))
    if analysis:
        analysis.claimed_until = now + CLAIM
    return analysis


def _next_unclaimed(now: datetime) -> Select[Analysis]:
    is_unclaimed = or_(Analysis.claimed_until.is_(None), Analysis.claimed_until <= now)
    in_order = (Analysis.asked_at, Analysis.match_id, Analysis.deal)
    return select(Analysis).where(_IS_WAITING, is_unclaimed).order_by(*in_order).limit(1)


def _waiting() -> int:
    return db.session.scalars(select(func.count()).where(_IS_WAITING)).one()
