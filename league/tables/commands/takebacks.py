"""What only a practice table allows: taking a move back, and taking the partner's seat."""

from datetime import datetime
from typing import Any

from flask_babel import gettext as _

from engine.cards import Seat, partner_of
from league.core.errors import Conflict
from league.core.times import to_ms
from league.tables import event_store
from league.tables.commands import fair_shuffle
from league.tables.state import Event, EventKind, Table

OWN_SEAT: Seat = 0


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
    return event_store.record(table, Event(EventKind.UNDO, to_ms(now), value=kept))


def take_over(table: Table, person_id: str, now: datetime) -> Table:
    _require_own(table, person_id)
    if not _may_take_over(table):
        raise Conflict("not_declaring", _("You can take your partner's seat only in a deal that they declare."))
    return event_store.record(table, Event(EventKind.TAKE_OVER, to_ms(now)))


def require_turn(table: Table, person_id: str) -> Seat:
    seat = _require_own(table, person_id)
    if table.game is None or table.game.actor != seat:
        raise Conflict("not_your_turn", _("It is not your turn."))
    return seat


def _require_own(table: Table, person_id: str) -> Seat:
    seat = fair_shuffle.seat_at(table, person_id)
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
