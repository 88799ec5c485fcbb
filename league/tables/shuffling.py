"""Pledge, lock, open and deal: the steps by which nobody can choose the cards. See docs/fair-deal.md."""

import re
from dataclasses import asdict
from datetime import datetime

from flask_babel import gettext as _

from engine import shuffle
from engine.cards import Seat
from league import signing
from league.config import config
from league.db import db
from league.errors import Conflict, Forbidden, Refusal
from league.tables import log, presence
from league.tables.models import Shuffle, Status
from league.tables.state import Event, Kind, Table
from league.times import to_ms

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
    if table.status == Status.PENDING:
        raise Conflict("not_open", _("This table is not open yet."))
    if table.is_over:
        raise Conflict("over", _("This match is over."))
    if table.pledges[seat] != value:
        if table.is_locked:
            raise Conflict("locked", _("The shuffle is already locked."))
        table = log.record(table, Event(Kind.PLEDGE, to_ms(now), seat, value))
    return lock_if_all_are_here(table, now)


def awaits_lock(table: Table) -> bool:
    here = presence.devices(table.terms.match_id, table.terms.players)
    return table.status == Status.READY and not table.pause and all(table.pledges) and all(here)


def lock_if_all_are_here(table: Table, now: datetime) -> Table:
    if not awaits_lock(table):
        return table
    row, terms, signer = _shuffle_row(table), table.terms, config().signer
    seating = [{"match": terms.match_id, "players": list(terms.players), "rules": asdict(terms.rules)}]
    text = shuffle.lock_text(row.id, row.commitment, signing.digest(seating), table.pledges)
    row.lock = {
        "pledges": list(table.pledges),
        "seating": seating,
        "site_key": signer.public_key,
        "signature": signer.sign(text),
    }
    return log.record(table._replace(shuffle=log.shuffle_state(row)), Event(Kind.LOCK, to_ms(now)))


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
    table = log.record(table, Event(Kind.REVEAL, to_ms(now), seat, contribution))
    return deal(table, now) if all(table.contributions) else table


def deal(table: Table, now: datetime) -> Table:
    return log.record(close_contributions(table), Event(Kind.DEAL, to_ms(now), value=DEALING_MS))


def close_contributions(table: Table) -> Table:
    """What has not come stays missing: nothing is redrawn, and the server never supplies a person's value."""
    row = _shuffle_row(table)
    row.contributions = list(table.contributions)
    return table._replace(shuffle=log.shuffle_state(row))


def _shuffle_row(table: Table) -> Shuffle:
    assert table.shuffle
    return db.session.get_one(Shuffle, table.shuffle.id)


def _check_hex(value: str) -> None:
    if not _HEX_32_BYTES.fullmatch(value):
        raise Refusal("invalid", _("Send 64 lower-case hex digits."))
