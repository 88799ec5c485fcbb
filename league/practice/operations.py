"""Practice against three computer players. It is dealt and archived like any match, and counts for nothing."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Select, func, select

from engine.clock import PRACTICE
from engine.rules import Rules
from league.accounts import visitors
from league.accounts.models import Person
from league.core.db import db, new_id
from league.core.limits import OPEN_PRACTICE_TABLES
from league.core.workers import pool as workers
from league.tables import event_store, models
from league.tables.commands import director, fair_shuffle
from league.tables.commands import setup as table_setup
from league.tables.commands.setup import NewMatch
from league.tables.models import OPEN, Match

VISITORS_KEPT = timedelta(days=7)  # from the end of each match


def begin(person: Person, level: str, rules: Rules, now: datetime) -> str:
    """Takes the place of any practice that the person has left unfinished. Returns the match's id."""
    for match in db.session.scalars(matches_of(person.id).where(Match.status.in_(OPEN))).all():
        director.stop(event_store.load(match.id), now)
    in_progress = select(func.count()).where(Match.status.in_(OPEN), Match.is_practice)
    if (db.session.scalar(in_progress) or 0) >= OPEN_PRACTICE_TABLES:
        raise workers.busy()
    players = (person.id, *(visitors.computer_player(level, number, now).id for number in (1, 2, 3)))
    move_seconds = PRACTICE.move_ms // 1000
    new = NewMatch(new_id(), players, rules, move_seconds, PRACTICE.reserve_ms, is_rated=False, is_practice=True)
    table_setup.set_up([new])
    table_setup.open_tables([new.id], now + timedelta(seconds=move_seconds), now)
    fair_shuffle.contribute_for_computers(event_store.load(new.id), now)
    return new.id


def in_progress(person_id: str | None) -> Match | None:
    return db.session.scalar(matches_of(person_id).where(Match.status.in_(OPEN))) if person_id else None


def matches_of(person_id: str) -> Select[Any]:
    theirs = select(Match).join(models.MatchSeat).where(models.MatchSeat.person_id == person_id, Match.is_practice)
    return theirs.order_by(Match.sit_by.desc())
