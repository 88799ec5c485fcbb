"""The deals that wait for the solver. The queue is a table, so it outlives a restart and serves every process."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from flask_babel import gettext as _
from sqlalchemy import Select, func, or_, select, update

from league.analysis.deals import deals_of
from league.analysis.models import Analysis, Progress
from league.core.db import db, insert_all
from league.core.errors import Unavailable
from league.core.locks import Scope
from league.tables.models import Match

SCOPE = Scope("analyses")
MOST_DEALS_WAITING = 200
CLAIM = timedelta(seconds=20)

DEALS_OF_A_MATCH = func.json_array_length(Match.transcript)
_IS_WAITING = Analysis.progress == Progress.WAITING
_IS_AWAITED = _IS_WAITING & ~Analysis.can_wait
IS_DONE = (Analysis.progress == Progress.DONE) & Analysis.marks.is_not(None)  # an earlier version's has only hindsight


def analyses_of(match: Match) -> Sequence[Analysis]:
    return db.session.scalars(select(Analysis).filter_by(match_id=match.id).order_by(Analysis.deal)).all()


def not_asked_for(match: Match) -> list[int]:
    """The numbers of the deals that are neither solved nor waiting for a review."""
    in_hand = set(db.session.scalars(select(Analysis.deal).filter_by(match_id=match.id).where(IS_DONE | _IS_AWAITED)))
    return [number for number in range(1, len(deals_of(match)) + 1) if number not in in_hand]


def ask(match: Match, now: datetime) -> None:
    """Anyone may ask, and asking again adds nothing but the deals that failed."""
    numbers = not_asked_for(match)
    if numbers and _awaited() + len(numbers) > MOST_DEALS_WAITING:
        raise Unavailable("busy", _("Many matches are waiting for their analysis. Try again in a minute."))
    waiting = {"progress": Progress.WAITING, "asked_at": now, "can_wait": False}
    for number in numbers:
        db.session.merge(Analysis(match_id=match.id, deal=number, **waiting))


class Backlog(NamedTuple):
    """Of some matches' deals."""

    done: int
    waiting: int
    not_asked_for: int


def backlog(matches: Select[Any]) -> Backlog:
    """``matches`` selects the ids of public ones."""
    deals = db.session.scalar(select(func.sum(DEALS_OF_A_MATCH)).where(Match.id.in_(matches))) or 0
    counts = select(func.count().filter(IS_DONE), func.count().filter(_IS_WAITING))
    done, waiting = db.session.execute(counts.where(Analysis.match_id.in_(matches))).one()
    return Backlog(done, waiting, deals - done - waiting)


def ask_in_the_background(matches: Select[Any], now: datetime) -> None:
    """Behind every review, and outside their limit."""
    theirs, waiting = Analysis.match_id.in_(matches), {"progress": Progress.WAITING, "asked_at": now, "can_wait": True}
    db.session.execute(update(Analysis).where(theirs, ~IS_DONE, ~_IS_WAITING).values(waiting))
    known = set(db.session.execute(select(Analysis.match_id, Analysis.deal).where(theirs)))
    lengths = db.session.execute(select(Match.id, DEALS_OF_A_MATCH).where(Match.id.in_(matches))).all()
    deals = ((match_id, number) for match_id, length in lengths for number in range(1, (length or 0) + 1))
    insert_all(Analysis, [{"match_id": each[0], "deal": each[1], **waiting} for each in deals if each not in known])


def deals_ahead_of(analysis: Analysis) -> int:
    earlier = select(func.count()).where(_IS_AWAITED, Analysis.asked_at < analysis.asked_at)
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
    in_order = (Analysis.can_wait, Analysis.asked_at, Analysis.match_id, Analysis.deal)
    return select(Analysis).where(_IS_WAITING, is_unclaimed).order_by(*in_order).limit(1)


def _awaited() -> int:
    return db.session.scalars(select(func.count()).where(_IS_AWAITED)).one()
