"""Opening a casual table, and taking, keeping and leaving its seats. The match starts when all four are ready."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from blinker import Signal
from flask_babel import gettext as _
from sqlalchemy import func, select

from engine.cards import SEATS
from engine.rules import Rules
from league.accounts import people, visitors
from league.accounts.models import Person
from league.core.db import db, new_id, send_after_commit
from league.core.errors import Conflict, Forbidden, NotSignedIn, Refusal
from league.lobby import availability, fourths, stakes
from league.lobby.models import CasualTable, KeptSeat, Sitter, opposite
from league.tables.commands import setup as table_setup
from league.tables.models import OnTimeout

MAX_WAITING_TABLES = 200
KEPT_IN_PUBLIC_FOR = timedelta(minutes=5)
TIME_TO_ARRIVE = timedelta(minutes=2)

changed = Signal("A waiting room has changed or closed; the subject is its id.")
filled = Signal("A waiting room has become a match; the subject is the match's id.")
rematch_changed = Signal("The waiting room for a rematch has changed; the subject is the old match's id.")


@dataclass(frozen=True)
class Terms:
    rules: Rules
    is_rated: bool
    is_listed: bool
    is_relaxed: bool = False
    has_stand_ins: bool = False

    @classmethod
    def of(cls, table: CasualTable) -> "Terms":
        return cls(table.rules, table.was_opened_rated, table.is_listed, table.is_relaxed, table.has_stand_ins)


def open_table(actor: Person, terms: Terms, now: datetime) -> CasualTable:
    """The actor sits in the first seat."""
    table = lay_table(actor, terms, now)
    sit(actor, table, SEATS[0], now)
    return table


def lay_table(actor: Person, terms: Terms, now: datetime) -> CasualTable:
    """Takes the place of any empty table of the actor's, so that one person cannot use up the site's."""
    if terms.is_rated and not terms.rules.is_standard:
        raise Refusal("house_rules_rated", _("Only the standard game can be rated. For house rules, untick “Rated”."))
    availability.require_free(actor, terms.rules.deals, now)
    leave(actor, now)
    waiting = CasualTable.match_id.is_(None)
    for empty in db.session.scalars(select(CasualTable).filter_by(host_id=actor.id).where(waiting)).all():
        if not empty.sitters:
            close(empty)
    if (db.session.scalar(select(func.count(CasualTable.id)).where(waiting)) or 0) >= MAX_WAITING_TABLES:
        message = _("%(count)d tables are already waiting for players. Join one of them.", count=MAX_WAITING_TABLES)
        raise Conflict("lobby_full", message)
    table = CasualTable(
        host_id=actor.id, opened_at=now, empty_since=now, was_opened_rated=terms.is_rated, **vars(terms)
    )
    db.session.add(table)
    db.session.flush()
    return table


def sit(
    actor: Person, table: CasualTable, number: int, now: datetime, key: str = "", *, expects_rated: bool | None = None
) -> None:
    """Gives up any other seat that the actor has in the lobby. Unless told otherwise, they go by the table's label."""
    if table.seat_of(actor) == number or (table.match and actor.id in table.match.players):
        return  # a double tap
    availability.require_free(actor, table.rules.deals, now)
    if visitors.is_visitor(actor) and not admits_by_name(table, actor, key, now):
        raise NotSignedIn("not_signed_in", _("Sign in first."))
    if table.match or table.sitter_at(number) or table.computer_at(number):
        raise Conflict("seat_taken", _("Someone else has just taken that seat."))
    if (kept := table.kept_at(number)) and kept.keeper_id != actor.id and not kept.admits(actor, key):
        raise Conflict("seat_kept", _("That seat is kept for someone else."))
    expects_rated = table.is_rated if expects_rated is None else expects_rated
    leave(actor, now)
    table.kept_seats = [kept for kept in table.kept_seats if kept.number != number and kept.person_id != actor.id]
    table.sitters.append(Sitter(number=number, person=actor, sat_at=now, expects_rated=expects_rated))
    table.empty_since = None
    refresh_pages(table)
    review(table, now)


def admits_by_name(table: CasualTable, visitor: Person | None, key: str, now: datetime) -> bool:
    return table.invites(visitor, key) and not stakes.will_be_rated(table, now)


def agree(actor: Person, table: CasualTable, now: datetime, *, to_rated: bool) -> None:
    if not (table.match and actor.id in table.match.players):
        require_seat(actor, table).expects_rated = to_rated
        refresh_pages(table)
        review(table, now)


def changed_by(sitter: Sitter, now: datetime) -> None:
    """Whoever changes a table agrees to what it has become."""
    agree(sitter.person, sitter.table, now, to_rated=stakes.will_be_rated(sitter.table, now))


def review(table: CasualTable, now: datetime) -> None:
    """After any change: keeps the label true, and starts the match if all four are here and have agreed to it."""
    if table.match_id:
        return
    if table.is_rated != stakes.will_be_rated(table, now):
        table.is_rated = not table.is_rated
        refresh_pages(table)
    if table.is_full and all(sitter.is_ready for sitter in table.sitters):
        _start_if_all_are_free(table, now)
    else:
        fourths.call_if_needed(table, now)


def require_seat(actor: Person, table: CasualTable) -> Sitter:
    sitter = sitter_of(actor.id)
    if sitter is None or sitter.table != table:
        raise Conflict("not_seated", _("Sit down first."))
    return sitter


def leave(actor: Person, now: datetime) -> None:
    if sitter := sitter_of(actor.id):
        unseat(sitter, now)


def keep_for_partner(actor: Person, table: CasualTable, username: str, now: datetime) -> None:
    """Keeps the seat opposite: for the account named, or with no name for whoever opens the actor's link."""
    own = require_seat(actor, table).number
    partner = _partner_named(actor, username) if username.strip() else None
    kept = table.kept_at(opposite(own))
    if opposite(own) not in table.free_seats and not (kept and kept.keeper_id == actor.id):
        raise Conflict("seat_taken", _("The seat opposite you is not free."))
    if kept is None:
        table.kept_seats.append(kept := KeptSeat(number=opposite(own), keeper_id=actor.id))
    kept.person, kept.until = partner, kept_until(table, now)
    refresh_pages(table)
    review(table, now)


def release(actor: Person, table: CasualTable, number: int, now: datetime) -> None:
    """Frees a kept seat, or that of someone whose absence holds up a full table."""
    if kept := table.kept_at(number):
        if not may_release(actor, kept):
            raise Forbidden("forbidden", _("That seat is kept for someone else."))
        table.kept_seats.remove(kept)
        refresh_pages(table)
        review(table, now)
    elif (sitter := table.sitter_at(number)) and may_unseat(actor, sitter):
        unseat(sitter, now)


def may_unseat(person: Person, sitter: Sitter) -> bool:
    return sitter.away_since is not None and sitter.table.is_full and sitter.table.seat_of(person) is not None


def may_release(person: Person, kept: KeptSeat) -> bool:
    """Who keeps it or is asked to it. In a rematch, anyone who is waiting."""
    is_waiting_for_a_rematch = kept.keeper_id is None and kept.table.seat_of(person) is not None
    return is_waiting_for_a_rematch or person.id in (kept.keeper_id, kept.person_id)


def kept_until(table: CasualTable, now: datetime) -> datetime | None:
    """Strangers are not made to wait long for somebody's friend."""
    return now + KEPT_IN_PUBLIC_FOR if table.is_listed else None


def sitter_of(person_id: str) -> Sitter | None:
    return db.session.scalar(select(Sitter).filter_by(person_id=person_id))


def unseat(sitter: Sitter, now: datetime) -> None:
    table = sitter.table
    table.kept_seats = [kept for kept in table.kept_seats if kept.keeper_id != sitter.person_id]
    table.sitters.remove(sitter)
    if not table.sitters:
        table.empty_since = now
    refresh_pages(table)
    review(table, now)


def close(table: CasualTable) -> None:
    refresh_pages(table)
    db.session.delete(table)


def refresh_pages(table: CasualTable) -> None:
    db.session.flush()
    send_after_commit(changed, table.id)
    if table.rematch_of:
        send_after_commit(rematch_changed, table.rematch_of)


def _partner_named(actor: Person, username: str) -> Person:
    partner = people.account_named(username)
    if partner is None or not partner.may_sign_in:
        raise Refusal("no_such_account", _("No player has that username."))
    if partner == actor:
        raise Refusal("own_partner", _("Name your partner, not yourself."))
    return partner


def _start_if_all_are_free(table: CasualTable, now: datetime) -> None:
    engaged = availability.engaged([sitter.person_id for sitter in table.sitters], table.rules.deals, now)
    if gone := [each for each in table.sitters if each.person_id in engaged or not each.person.may_sign_in]:
        for sitter in gone:
            unseat(sitter, now)
        return
    seated = {sitter.number: sitter.person_id for sitter in table.sitters}
    for count, computer in enumerate(sorted(table.computers, key=lambda each: each.number), 1):
        seated[computer.number] = visitors.computer_player(computer.level, count, now).id
    db.session.flush()
    match = table_setup.NewMatch(
        new_id(),
        tuple(seated[number] for number in SEATS),
        table.rules,
        table.time_control.move_ms // 1000,
        table.time_control.reserve_ms // 1000,
        is_rated=table.is_rated,
        on_timeout=OnTimeout.STAND_IN if table.has_stand_ins else OnTimeout.LOSE,
    )
    table_setup.set_up([match])
    table_setup.open_tables([match.id], now + TIME_TO_ARRIVE, now)
    table.match_id, table.sitters, table.computers = match.id, [], []
    refresh_pages(table)
    db.session.expire(table, ["match"])
    send_after_commit(filled, match.id)
