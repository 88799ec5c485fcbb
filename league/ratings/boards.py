"""The weekly board: çekirdek, then Elo gained, over an ISO week in the site's time zone."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from flask_babel import gettext as _
from sqlalchemy import Select, delete, func, insert, select

from league.accounts.models import Membership, Person
from league.config import config
from league.db import db
from league.errors import NotFound
from league.ratings.models import SITE, BoardRow, ClosedWeek, LedgerLine

_WEEK = re.compile(r"2[0-9]{3}-W[0-9]{2}")


def week_of(moment: datetime, zone: ZoneInfo) -> str:
    return moment.astimezone(zone).strftime("%G-W%V")


def monday_of(week: str) -> date:
    return date.fromisoformat(f"{week}-1")


def week_after(week: str, weeks: int) -> str:
    return (monday_of(week) + timedelta(weeks=weeks)).strftime("%G-W%V")


def named_week(name: str, now: datetime) -> str:
    """``2026-W52``, or ``current``."""
    if name == "current":
        return week_of(now, config().zone)
    try:
        if _WEEK.fullmatch(name) and monday_of(name):
            return name
    except ValueError:
        pass
    raise NotFound("not_found", _("There is no such week. Write one as 2026-W52."))


def is_closed(week: str) -> bool:
    return db.session.get(ClosedWeek, week) is not None


def rows(
    week: str, *, club_id: str | None = None, first: int = 0, count: int | None = None, person_id: str | None = None
) -> Sequence[Any]:
    """Each row has person_id, name, is_deleted, rank, cekirdek, elo_gained and matches."""
    kept = select(BoardRow.__table__).where(BoardRow.week == week)
    whole = kept if is_closed(week) else _from_the_ledger(week)
    board = (_within_club(whole, club_id, week) if club_id else whole).subquery()
    query = select(board, Person.name, Person.is_deleted).join(Person, Person.id == board.c.person_id)
    if person_id:
        query = query.where(Person.id == person_id)
    elif count:
        query = query.where(board.c.rank <= first + count)  # so that only these need their names
    order = (board.c.rank, Person.sort_name, Person.id)
    return db.session.execute(query.order_by(*order).offset(first).limit(count)).all()


def close_past_weeks(now: datetime) -> None:
    """Closes every week that has ended, however many were missed."""
    ended = (LedgerLine.scope == SITE, LedgerLine.week < week_of(now, config().zone))
    still_open = select(LedgerLine.week).where(*ended, LedgerLine.week.not_in(select(ClosedWeek.week))).distinct()
    for week in db.session.scalars(still_open).all():
        _close(week, now)


def weeks_played(person_id: str) -> Sequence[str]:
    """The weeks whose boards list the person."""
    in_ledger = select(LedgerLine.week).where(LedgerLine.scope == SITE, LedgerLine.person_id == person_id)
    return db.session.scalars(in_ledger.distinct()).all()


def close_again_if_closed(week: str, now: datetime) -> None:
    """For a merged guest, or a match that was annulled or was settled only after its week had closed."""
    if is_closed(week):
        db.session.execute(delete(BoardRow).where(BoardRow.week == week))
        _close(week, now)


def _close(week: str, now: datetime) -> None:
    db.session.merge(ClosedWeek(week=week, closed_at=now))
    db.session.flush()
    board = _from_the_ledger(week)
    db.session.execute(insert(BoardRow).from_select(board.selected_columns.keys(), board))


def _within_club(board: Any, club_id: str, week: str) -> Any:
    """The site's rows, ranked afresh among those who were the club's that week. Joining later rewrites no past week."""
    week_end = datetime.combine(monday_of(week_after(week, 1)), time(), config().zone)
    members = select(Membership.person_id).where(Membership.club_id == club_id, Membership.joined_at < week_end)
    played_there = select(LedgerLine.person_id).where(LedgerLine.scope == club_id, LedgerLine.week == week)
    theirs = board.where(board.selected_columns.person_id.in_(members.union(played_there))).subquery().c
    rank = func.rank().over(order_by=theirs.rank).label("rank")
    return select(theirs.person_id, rank, theirs.cekirdek, theirs.elo_gained, theirs.matches)


def _from_the_ledger(week: str) -> Select[Any, Any, Any, Any, Any, Any]:
    cekirdek, elo_gained = func.sum(LedgerLine.cekirdek), func.sum(LedgerLine.change)
    return (
        select(
            LedgerLine.week,
            LedgerLine.person_id,
            func.rank().over(order_by=(cekirdek.desc(), elo_gained.desc())).label("rank"),
            cekirdek.label("cekirdek"),
            elo_gained.label("elo_gained"),
            func.count().label("matches"),
        )
        .where(LedgerLine.scope == SITE, LedgerLine.week == week)
        .group_by(LedgerLine.week, LedgerLine.person_id)
    )
