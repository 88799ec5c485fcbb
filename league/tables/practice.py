"""Practice against three computer players. It is dealt and archived like any match, and counts for nothing."""

from datetime import datetime, timedelta
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import Select, func, select

from engine.cards import Seat, partner_of
from engine.clock import PRACTICE
from engine.rules import Rules
from league.accounts.models import Person
from league.db import db, new_id
from league.errors import Conflict
from league.limits import OPEN_PRACTICE_TABLES
from league.tables import arranging, directing, log, models, shuffling, workers
from league.tables.arranging import NewMatch
from league.tables.models import OPEN, Match
from league.tables.state import Event, Kind, Table
from league.times import to_ms

OWN_SEAT: Seat = 0
VISITORS_KEPT = timedelta(days=7)  # from the end of each match
IS_VISITOR = Person.is_unlisted & Person.computer_level.is_(None)


def newcomer(now: datetime) -> Person:
    """Someone to hold the seat of a visitor who has no account."""
    person = Person(id=new_id(), name="Anonim", is_unlisted=True, created_at=now)
    db.session.add(person)
    return person


def begin(person: Person, level: str, rules: Rules, now: datetime) -> str:
    """Takes the place of any practice that the person has left unfinished. Returns the match's id."""
    for match in db.session.scalars(matches_of(person.id).where(Match.status.in_(OPEN))).all():
        directing.stop(log.load(match.id), now)
    in_progress = select(func.count()).where(Match.status.in_(OPEN), Match.is_practice)
    if (db.session.scalar(in_progress) or 0) >= OPEN_PRACTICE_TABLES:
        raise workers.busy()
    players = (person.id, *(_computer(level, number, now).id for number in (1, 2, 3)))
    move_seconds = PRACTICE.move_ms // 1000
    new = NewMatch(new_id(), players, rules, move_seconds, PRACTICE.reserve_ms, is_rated=False, is_practice=True)
    arranging.set_up([new])
    arranging.open_tables([new.id], now + timedelta(seconds=move_seconds), now)
    shuffling.contribute_for_computers(log.load(new.id), now)
    return new.id


def matches_of(person_id: str) -> Select[Any]:
    theirs = select(Match).join(models.Seat).where(models.Seat.person_id == person_id, Match.is_practice)
    return theirs.order_by(Match.sit_by.desc())


def choices(table: Table) -> dict[str, Any]:
    return {
        "seat": OWN_SEAT,
        "level": table.terms.levels[partner_of(OWN_SEAT)],
        "may_undo": _before_last_choice(table) is not None,
        "may_take_over": _may_take_over(table),
    }


def undo(table: Table, person_id: str, now: datetime) -> Table:
    """Takes back the person's last real choice in this deal, and all that followed it."""
    _require_own(table, person_id)
    if (kept := _before_last_choice(table)) is None:
        raise Conflict("nothing_to_undo", _("You have made no choice in this deal yet."))
    return log.record(table, Event(Kind.UNDO, to_ms(now), value=kept))


def take_over(table: Table, person_id: str, now: datetime) -> Table:
    _require_own(table, person_id)
    if not _may_take_over(table):
        raise Conflict("not_declaring", _("You can take your partner's seat only in a deal that they declare."))
    return log.record(table, Event(Kind.TAKE_OVER, to_ms(now)))


def require_turn(table: Table, person_id: str) -> Seat:
    seat = _require_own(table, person_id)
    if table.game is None or table.game.actor != seat:
        raise Conflict("not_your_turn", _("It is not your turn."))
    return seat


def _require_own(table: Table, person_id: str) -> Seat:
    seat = shuffling.seat_at(table, person_id)
    if not table.terms.is_practice:
        raise Conflict("not_practice", _("That is possible only in practice."))
    return seat


def _may_take_over(table: Table) -> bool:
    if table.game is None or table.is_over or table.is_taken_over:
        return False
    auction = table.game.deal.auction
    return auction.is_over and auction.declarer == partner_of(OWN_SEAT)


def _before_last_choice(table: Table) -> int | None:
    """Whoever has seen the partner's hand does not go back into the auction."""
    if table.game is None or table.is_over:
        return None
    seat, deal, kept = table.seat_of(table.terms.players[OWN_SEAT]), table.game.deal.afresh(), None
    for done, action in enumerate(table.game.deal.actions):
        is_open_to_them = deal.auction.is_over or not table.is_taken_over
        if deal.actor == seat and is_open_to_them and len(deal.legal_actions) > 1:
            kept = done
        deal = deal.after(action)
    return kept


def _computer(level: str, number: int, now: datetime) -> Person:
    person_id = f"computer{level}{number}"
    if (person := db.session.get(Person, person_id)) is None:
        person = Person(id=person_id, name=f"Bot {number}", computer_level=level, is_unlisted=True, created_at=now)
        db.session.add(person)
    return person
