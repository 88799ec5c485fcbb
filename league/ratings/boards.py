"""The weekly board: çekirdek, then Elo gained, over an ISO week in the site's time zone."""

import re
from collections.abc import Collection, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from flask_babel import gettext as _
from sqlalchemy import Select, delete, func, insert, select, tuple_

from league.accounts.models import Membership, Person
from league.core.config import config
from league.core.db import db
from league.core.errors import NotFound
from league.core.isolation import isolated
from league.ratings.models import SITE, BoardRow, ClosedWeek, LedgerLine, Replay, WeekTotal

_WEEK = re.compile(r"2[0-9]{3}-W[0-9]{2}")
_DELETED = select(Person.id).where(Person.is_deleted)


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
    kept = BoardRow if is_closed(week) else WeekTotal
    totals = select(kept.person_id, kept.cekirdek, kept.elo_gained, kept.matches).where(kept.week == week)
    if club_id:
        ranked = _ranked(totals.where(kept.person_id.in_(_people_of(club_id, week))))
    elif kept is BoardRow:
        ranked = totals.add_columns(BoardRow.rank)
    elif person_id:
        ranked = totals.add_columns(_rank_by_counting(week))
    else:
        ranked = _ranked(totals.where(*_down_to(week, first + count)) if count else totals)
    board = ranked.subquery()
    query = select(board, Person.name, Person.is_deleted).join(Person, Person.id == board.c.person_id)
    if person_id:
        query = query.where(board.c.person_id == person_id)
    elif count:
        query = query.where(board.c.rank <= first + count)  # so that only these need their names
    order = (board.c.rank, Person.sort_name, Person.id)
    return db.session.execute(query.order_by(*order).offset(first).limit(count)).all()


def total_again(weeks: Collection[str], person_ids: Collection[str]) -> None:
    """For people whose lines have changed. A closed week keeps its rows."""
    closed = db.session.scalars(select(ClosedWeek.week).where(ClosedWeek.week.in_(weeks))).all()
    for week in set(weeks).difference(closed):
        db.session.execute(delete(WeekTotal).where(WeekTotal.week == week, WeekTotal.person_id.in_(list(person_ids))))
        _store(WeekTotal, _from_the_ledger(week).where(LedgerLine.person_id.in_(list(person_ids))))


def close_past_weeks(now: datetime) -> None:
    """Closes every week that has ended, however many were missed."""
    still_open = select(WeekTotal.week).where(WeekTotal.week < week_of(now, config().zone)).distinct()
    for week in db.session.scalars(still_open).all():
        with isolated(f"close week {week}"):
            _close(week, now)
            db.session.execute(delete(WeekTotal).where(WeekTotal.week == week))


def weeks_played(person_id: str) -> Sequence[str]:
    """The weeks whose boards list the person."""
    in_ledger = select(LedgerLine.scope, LedgerLine.week).where(LedgerLine.person_id == person_id)
    return [week for scope, week in db.session.execute(in_ledger.distinct()) if scope == SITE]


def close_again_if_closed(week: str, now: datetime) -> None:
    """For a merged guest, or a match that was annulled or was settled only after its week had closed."""
    if closed := db.session.get(ClosedWeek, week):
        closed.is_stale = True
        if not _is_replaying():
            _close(week, now)


def close_a_stale_week(now: datetime) -> bool:
    """Says whether one was closed."""
    stale = [] if _is_replaying() else db.session.scalars(select(ClosedWeek.week).where(ClosedWeek.is_stale)).all()
    for week in stale:
        with isolated(f"close week {week}"):
            _close(week, now)
            return True
    return False


def _close(week: str, now: datetime) -> None:
    db.session.merge(ClosedWeek(week=week, closed_at=now, is_stale=_is_replaying()))
    db.session.flush()
    listed_before = select(BoardRow.person_id).where(BoardRow.week == week, BoardRow.person_id.in_(_DELETED))
    totals = _from_the_ledger(week, db.session.scalars(listed_before).all())
    db.session.execute(delete(BoardRow).where(BoardRow.week == week))
    _store(BoardRow, _ranked(totals))


def _is_replaying() -> bool:
    return db.session.get(Replay, SITE) is not None


def _store(model: type[BoardRow | WeekTotal], totals: Any) -> None:
    db.session.execute(insert(model).from_select(totals.selected_columns.keys(), totals))


def _ranked(totals: Any) -> Any:
    merit = (totals.selected_columns.cekirdek.desc(), totals.selected_columns.elo_gained.desc())
    return totals.add_columns(func.rank().over(order_by=merit).label("rank"))


def _down_to(week: str, place: int) -> list[Any]:
    """Leaves out whoever is behind that place of an open week, so that a page ranks no more than it needs."""
    merit = (WeekTotal.cekirdek, WeekTotal.elo_gained)
    best_first = select(*merit).where(WeekTotal.week == week).order_by(*(each.desc() for each in merit))
    last = db.session.execute(best_first.offset(place - 1).limit(1)).first()
    return [tuple_(*merit) >= tuple(last)] if last else []


def _rank_by_counting(week: str) -> Any:
    other = WeekTotal.__table__.alias().c
    is_ahead = tuple_(other.cekirdek, other.elo_gained) > tuple_(WeekTotal.cekirdek, WeekTotal.elo_gained)
    return select(func.count() + 1).where(other.week == week, is_ahead).scalar_subquery().label("rank")


def _people_of(club_id: str, week: str) -> Any:
    """Those who were the club's that week. Joining later rewrites no past week."""
    week_end = datetime.combine(monday_of(week_after(week, 1)), time(), config().zone)
    members = select(Membership.person_id).where(Membership.club_id == club_id, Membership.joined_at < week_end)
    return members.union(select(LedgerLine.person_id).where(LedgerLine.scope == club_id, LedgerLine.week == week))


def _from_the_ledger(week: str, kept: Sequence[str] = ()) -> Select[Any, Any, Any, Any, Any]:
    """Without the deleted, apart from those ``kept`` because the week had closed before they left."""
    cekirdek, elo_gained = func.sum(LedgerLine.cekirdek), func.sum(LedgerLine.change)
    sums = (cekirdek.label("cekirdek"), elo_gained.label("elo_gained"), func.count().label("matches"))
    lines = select(LedgerLine.week, LedgerLine.person_id, *sums).filter_by(scope=SITE, week=week)
    is_present = LedgerLine.person_id.not_in(_DELETED.where(Person.id.not_in(kept)))
    return lines.group_by(LedgerLine.week, LedgerLine.person_id).having(is_present)
