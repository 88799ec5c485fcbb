"""A player's accuracy, match by match."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Select, select

from league.accounts.models import Person
from league.accounts.people import ids_of
from league.analysis import queue
from league.analysis.models import Analysis
from league.core.db import db
from league.ratings.models import CareerLine
from league.tables.models import Match
from league.tables.secrecy import IS_PUBLIC

MATCHES_IN_A_TREND = 20


class Mark(NamedTuple):
    match_id: str
    at: datetime
    accuracy: float


def over(marks: Iterable[Sequence[float]]) -> float | None:
    """From each deal's sum and number of marks."""
    earned, choices = map(sum, zip((0, 0), *marks, strict=True))
    return earned / choices if choices else None


def latest_matches(person: Person) -> Select[Any]:
    """Practice has hints and undo, so it does not count."""
    theirs = select(Match.id).join(CareerLine).where(CareerLine.person_id.in_(ids_of(person)), ~Match.is_practice)
    dealt = theirs.where(IS_PUBLIC, queue.DEALS_OF_A_MATCH > 0)
    return dealt.order_by(CareerLine.ended_at.desc(), Match.id).limit(MATCHES_IN_A_TREND).correlate(None)


def trend(person: Person) -> list[Mark]:
    """Those of the latest matches that have been analysed in full, the oldest first."""
    deals = (
        select(CareerLine.match_id, CareerLine.ended_at, CareerLine.seat, Analysis.marks)
        .add_columns(queue.DEALS_OF_A_MATCH.label("deals"))
        .join(Match, Match.id == CareerLine.match_id)
        .join(Analysis, Analysis.match_id == CareerLine.match_id)
        .where(CareerLine.person_id.in_(ids_of(person)), Match.id.in_(latest_matches(person)), queue.IS_DONE)
        .order_by(CareerLine.ended_at, CareerLine.match_id)
    )
    marks = []
    for match_id, grouped in groupby(db.session.execute(deals), lambda row: row.match_id):
        rows = list(grouped)
        if len(rows) == rows[0].deals and (accuracy := over(row.marks[row.seat] for row in rows)) is not None:
            marks.append(Mark(match_id, rows[0].ended_at, accuracy))
    return marks
