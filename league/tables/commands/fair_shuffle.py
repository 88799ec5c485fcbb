"""Pledge, lock, open and deal: the steps by which nobody can choose the cards. See docs/fair-deal.md."""

import re
import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import select

from engine import shuffle
from engine.cards import SEATS, Seat
from league.core import signing
from league.core.config import config
from league.core.db import db
from league.core.errors import Conflict, Forbidden, Refusal
from league.core.times import to_ms
from league.tables import event_store, presence
from league.tables.commands import setup as table_setup
from league.tables.models import Match, MatchStatus, Shuffle
from league.tables.state import Event, EventKind, Table

DEALING_MS = 2_000  # the page deals the first cards before any clock starts
_HEX_32_BYTES = re.compile(r"[0-9a-f]{64}")


def seat_at(table: Table, person_id: str) -> Seat:
    seat = table.seat_of(person_id)
    if seat is None:
        raise Forbidden("not_seated", _("You have no seat at this table."))
    return seat


def pledge(table: Table, person_id: str, value: str, now: datetime) -> Table:
    """Sits down. Until the lock, a new device replaces the seat's pledge; the same pledge again changes nothing."""
    seat = seat_at(table, person_id)
    _check_hex(value)
    if table.shuffle is None:
        raise Conflict("paper_match", _("This match is played with real cards."))
    if table.status == MatchStatus.PENDING:
        raise Conflict("not_open", _("This table is not open yet."))
    if table.is_over:
        raise Conflict("over", _("This match is over."))
    if table.pledges[seat] != value:
        if table.is_locked:
            raise Conflict("locked", _("The shuffle is already locked."))
        table = event_store.record(table, Event(EventKind.PLEDGE, to_ms(now), seat, value))
    return lock_if_all_are_here(table, now)


def contribute_for_computers(table: Table, now: datetime) -> Table:
    for seat in computers_to_seat(table):
        table = event_store.record(table, Event(EventKind.CONTRIBUTE, to_ms(now), seat, secrets.token_hex(32)))
    return lock_if_all_are_here(table, now)


def computers_to_seat(table: Table) -> list[Seat]:
    is_open = table.status == MatchStatus.READY and table.shuffle is not None and not table.is_set_aside
    return [seat for seat in SEATS if is_open and table.terms.levels[seat] and not table.pledges[seat]]


def awaits_lock(table: Table) -> bool:
    if table.status != MatchStatus.READY or table.pauses or not (all(table.pledges) and all(presence.devices(table))):
        return False
    return not (table.play_by and table_setup.busy_players(table.terms.players))


def sharing_the_shuffle(table: Table) -> list[Table]:
    """Every table of the shuffle by its index, this one included. Outside duplicate it is alone."""
    if not (table.terms.is_duplicate and table.shuffle):
        return [table]
    sharing = select(Match.id).where(Match.shuffle_id == table.shuffle.id).order_by(Match.table_index)
    return [
        table if each == table.terms.match_id else event_store.load(each) for each in db.session.scalars(sharing).all()
    ]


def lock_if_all_are_here(table: Table, now: datetime) -> Table:
    """``table`` may have just been forfeited, leaving the others complete."""
    if not (awaits_lock(table) if _is_in_the_running(table) else table.sit_by):
        return table
    tables = sharing_the_shuffle(table)
    seated = [each for each in tables if _is_in_the_running(each)]
    if not seated or not all(map(awaits_lock, seated)):
        return table
    row, signer = _shuffle_row(table), config().signer
    seating = [_seating(each) if _is_in_the_running(each) else None for each in tables]
    pledges = [pledge if _is_in_the_running(each) else None for each in tables for pledge in each.pledges]
    text = shuffle.lock_text(row.id, row.commitment, signing.digest(seating), pledges)
    row.lock = {"pledges": pledges, "seating": seating, "site_key": signer.public_key, "signature": signer.sign(text)}
    return _deal_if_all_are_in(_record_at_each(seated, row, Event(EventKind.LOCK, to_ms(now)), table), now)


def reveal(table: Table, person_id: str, contribution: str, now: datetime) -> Table:
    seat = seat_at(table, person_id)
    _check_hex(contribution)
    if table.shuffle is None or not table.is_locked:
        raise Conflict("not_locked", _("The shuffle is not locked yet."))
    if shuffle.pledge(table.shuffle.id, table.index_of(seat), contribution) != table.pledges[seat]:
        raise Refusal("pledge_mismatch", _("That is not the contribution that was pledged."))
    if table.contributions[seat]:
        return table
    if table.game or table.is_over:
        raise Conflict("too_late", _("The cards were dealt without this contribution."))
    table = event_store.record(table, Event(EventKind.REVEAL, to_ms(now), seat, contribution))
    return _deal_if_all_are_in(table, now)


def deal(table: Table, now: datetime) -> Table:
    """Deals at every table of the shuffle that is waiting for its cards."""
    tables = sharing_the_shuffle(table)
    waiting = [each for each in tables if _awaits_cards(each)]
    return _record_at_each(
        waiting, _close_contributions(tables), Event(EventKind.DEAL, to_ms(now), value=DEALING_MS), table
    )


def stop_before_the_deal(table: Table, now: datetime) -> Table:
    """The last table to be stopped closes the contributions, which the archive lists."""
    tables = sharing_the_shuffle(table)
    if sum(map(_awaits_cards, tables)) == 1:
        table = table._replace(shuffle=event_store.shuffle_state(_close_contributions(tables)))
    return event_store.record(table, Event(EventKind.STOP, to_ms(now)))


def _is_in_the_running(table: Table) -> bool:
    return not (table.is_over or table.is_set_aside)


def _awaits_cards(table: Table) -> bool:
    return table.is_locked and table.game is None and not table.is_over


def _deal_if_all_are_in(table: Table, now: datetime) -> Table:
    def is_complete(each: Table) -> bool:
        return not _awaits_cards(each) or all(each.contributions)

    return deal(table, now) if is_complete(table) and all(map(is_complete, sharing_the_shuffle(table))) else table


def _close_contributions(tables: Sequence[Table]) -> Shuffle:
    """What has not come stays missing: nothing is redrawn, and the server never supplies a person's value."""
    row = _shuffle_row(tables[0])
    if row.contributions is None:  # or the cards were dealt, and a table that is set aside has lost the record of it
        row.contributions = [value if each.is_locked else None for each in tables for value in each.contributions]
    return row


def _record_at_each(tables: Sequence[Table], row: Shuffle, event: Event, asking: Table) -> Table:
    """Returns what has become of the table that is ``asking``."""
    state = event_store.shuffle_state(row)
    changed = {each.terms.match_id: event_store.record(each._replace(shuffle=state), event) for each in tables}
    return changed.get(asking.terms.match_id, asking)


def _seating(table: Table) -> dict[str, Any]:
    return {"match": table.terms.match_id, "players": list(table.terms.players), "rules": table.terms.rules.as_json()}


def _shuffle_row(table: Table) -> Shuffle:
    assert table.shuffle
    return db.session.get_one(Shuffle, table.shuffle.id)


def _check_hex(value: str) -> None:
    if not _HEX_32_BYTES.fullmatch(value):
        raise Refusal("invalid", _("Send 64 lower-case hex digits."))
