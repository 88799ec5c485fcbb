"""Reminders of a match that has a time: a day before and an hour before, once each, and afresh if it is moved."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from sqlalchemy import Select, delete, select
from sqlalchemy.orm import contains_eager, joinedload

from league.accounts.models import Person
from league.core import mail
from league.core.db import db, transaction
from league.core.isolation import isolated
from league.core.times import rfc3339
from league.notices import letters
from league.notices.models import Reminder
from league.tables.models import Match, MatchSeat, MatchStatus
from league.tournaments import overview
from league.tournaments.models import Pairing

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
_A_SWEEP = 50  # letters written in one transaction


def coming(person: Person, now: datetime, count: int) -> Sequence[Pairing]:
    theirs = _timed(select(Pairing), now).where(MatchSeat.person_id == person.id)
    whole = theirs.options(contains_eager(Pairing.match), joinedload(Pairing.tournament))
    return db.session.scalars(whole.order_by(Match.opens_at, Pairing.round).limit(count)).all()


def sides_of(pairing: Pairing) -> str:
    return " – ".join(map(overview.of(pairing.tournament).side_name, pairing.sides))


def write_due(now: datetime) -> None:
    if _due(now).keys() == _written():
        return
    with transaction():
        due, written = _due(now), _written()
        outdated = written - due.keys()
        mail.withdraw(outdated)
        db.session.execute(delete(Reminder).where(Reminder.topic.in_(outdated)))
        for topic in islice((topic for topic in due if topic not in written), _A_SWEEP):
            with isolated(f"write the reminder {topic}"):
                row = due[topic]
                person, pairing = db.session.get_one(Person, row.person_id), db.session.get_one(Pairing, row.id)
                letters.remind(topic, person, pairing, sides_of(pairing), row.opens_at, now)
            db.session.add(Reminder(topic=topic))


def _due(now: datetime) -> dict[str, Any]:
    columns = select(Pairing.id, Pairing.tournament_id, Pairing.slot, Match.opens_at, MatchSeat.person_id)
    soon = _timed(columns, now).join(Person).where(Match.opens_at <= now + DAY).order_by(Match.opens_at)
    wanted = soon.where(Person.email.is_not(None), Person.wants_reminders, ~Person.is_banned)
    return {_topic(row, now): row for row in db.session.execute(wanted)}


def _topic(row: Any, now: datetime) -> str:
    """By slot and not by match, so that a table that is set up again for the same time is no news."""
    notice = "hour" if row.opens_at <= now + HOUR else "day"
    return "/".join((notice, row.person_id, row.tournament_id, row.slot, rfc3339(row.opens_at)))


def _written() -> set[str]:
    return set(db.session.scalars(select(Reminder.topic)))


def _timed(query: Select[*tuple[Any, ...]], now: datetime) -> Select[*tuple[Any, ...]]:
    return query.join(Pairing.match).join(MatchSeat).where(Match.status == MatchStatus.PENDING, Match.opens_at > now)
