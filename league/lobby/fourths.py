"""Telling those who asked for it that an open table needs one more player."""

from datetime import datetime, timedelta

from sqlalchemy import select

from engine.cards import SEATS
from league.accounts import inbox
from league.accounts.inbox import About, News, Notice
from league.accounts.models import Person
from league.core.db import db
from league.lobby import availability
from league.lobby.models import CasualTable, Sitter

CALL_LASTS = timedelta(minutes=10)
CALLS_APART = timedelta(hours=1)  # for one person, whichever the table


def needs_a_fourth(table: CasualTable) -> bool:
    return table.is_listed and not table.match_id and table.seats_taken == len(SEATS) - 1 and bool(table.free_seats)


def call_if_needed(table: CasualTable, now: datetime) -> None:
    if not needs_a_fourth(table):
        return
    called = select(Notice.person_id).where(Notice.about == About.FOURTH_WANTED, Notice.at > now - CALLS_APART)
    willing = select(Person.id).where(Person.wants_fourths, ~Person.is_banned)
    asked = db.session.scalars(willing.where(Person.id.not_in(called.union(select(Sitter.person_id))))).all()
    if asked:
        free = set(asked) - availability.engaged(asked, table.rules.deals, now)
        inbox.tell(now, News(About.FOURTH_WANTED, free, facts={"table": table.id}, expires_at=now + CALL_LASTS))
