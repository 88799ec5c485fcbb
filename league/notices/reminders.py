"""Reminders: a day and an hour before a match's time, afresh if it is moved, and before a window closes without one."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from sqlalchemy import Select, case, delete, select
from sqlalchemy.orm import contains_eager, joinedload

from league.accounts import inbox
from league.accounts.inbox import About, News
from league.accounts.models import Person
from league.core.db import db, insert_all, transaction
from league.core.locks import Scope
from league.core.times import rfc3339
from league.notices.models import Reminder
from league.tables.commands.setup import IS_AN_OPEN_WINDOW
from league.tables.models import Match, MatchSeat, MatchStatus
from league.tournaments import overview
from league.tournaments.models import Pairing

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
CALLED_FOR = timedelta(minutes=30)  # from an agreed time
_LAST_DAYS = timedelta(days=2)  # of a window, or its second half if that is shorter
_A_SWEEP = 200
_TIME = case((Match.play_by.is_(None), Match.opens_at), else_=Pairing.agreed_at)  # as Pairing.appointed_at
_IS_TO_COME = (Match.status == MatchStatus.PENDING) | IS_AN_OPEN_WINDOW


def coming(person: Person, now: datetime, count: int) -> Sequence[Pairing]:
    theirs = _with_seats(select(Pairing)).where(MatchSeat.person_id == person.id, _IS_TO_COME, now < _TIME)
    whole = theirs.options(contains_eager(Pairing.match), joinedload(Pairing.tournament))
    return db.session.scalars(whole.order_by(_TIME, Pairing.round).limit(count)).all()


def sides_of(pairing: Pairing) -> str:
    return " – ".join(map(overview.of(pairing.tournament).side_name, pairing.sides))


def write_due(now: datetime) -> None:
    if dict(_due(now)).keys() == _written():
        return
    with transaction(Scope("reminders")):
        due, written = dict(_due(now)), _written()
        db.session.execute(delete(Reminder).where(Reminder.topic.in_(written - due.keys())))
        fresh = list(islice((topic for topic in due if topic not in written), _A_SWEEP))
        inbox.tell(now, *(due[topic] for topic in fresh))
        insert_all(Reminder, [{"topic": topic} for topic in fresh])


def _due(now: datetime) -> Iterator[tuple[str, News]]:
    seats = _with_seats(select(Pairing.id, Pairing.tournament_id, Pairing.slot, MatchSeat.person_id))
    timed = seats.add_columns(_TIME.label("time"), Match.play_by, Match.shuffle_id).where(_IS_TO_COME)
    for row in db.session.execute(timed.where(_TIME.between(now - CALLED_FOR, now + DAY)).order_by(_TIME)):
        facts = {"time": row.time.isoformat()}
        if row.time > now:
            topic = _topic("hour" if row.time <= now + HOUR else "day", row, row.time)
            until = row.time if row.time <= now + HOUR else row.time - HOUR
            yield topic, News(About.REMINDER, [row.person_id], row.id, facts, until)
        elif row.play_by and row.shuffle_id:  # no table opens at an agreed time, so this stands in for that notice
            call = News(About.TABLE_OPEN, [row.person_id], row.id, facts, row.time + CALLED_FOR)
            yield _topic("now", row, row.time), call

    has_no_time = Pairing.agreed_at.is_(None) | (Pairing.agreed_at < now - DAY)
    closing = seats.add_columns(Match.opens_at, Match.play_by).where(IS_AN_OPEN_WINDOW, has_no_time)
    for row in db.session.execute(closing.where(Match.play_by > now, Match.play_by <= now + _LAST_DAYS)):
        if row.opens_at is None or row.play_by - now <= now - row.opens_at:
            news = News(
                About.WINDOW_CLOSING, [row.person_id], row.id, {"play_by": row.play_by.isoformat()}, row.play_by
            )
            yield _topic("closing", row, row.play_by), news


def _topic(stage: str, row: Any, time: datetime) -> str:
    """By slot and not by match, so that a table that is set up again for the same time is no news."""
    return "/".join((stage, row.person_id, row.tournament_id, row.slot, rfc3339(time)))


def _written() -> set[str]:
    return set(db.session.scalars(select(Reminder.topic)))


def _with_seats(query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    return query.select_from(Pairing).join(Pairing.match).join(MatchSeat)
