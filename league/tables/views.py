"""The one way out: everything that a socket learns about a table is built here."""

from typing import Any

from engine import view as game_view
from engine.cards import SEATS, Seat
from engine.view import View
from league.accounts.people import names_of
from league.config import config
from league.tables.pausing import pause_left_ms
from league.tables.state import Table


def view(table: Table, seat: Seat | None, now_ms: int) -> View:
    terms, clock, result = table.terms, table.clock, table.result
    seen = game_view.view(table.game, seat) if table.game else game_view.view_before_dealing(terms.rules, seat)
    if table.is_over:
        seen["phase"] = "over"
    elif table.is_locked and not table.game:
        seen["phase"] = "shuffle"
    if table.pause:
        seen |= {"legal": [], "forbidden": {}}
    return seen | {
        "match": terms.match_id,
        "version": table.version,
        "now": now_ms,
        "status": table.status,
        "seated": [pledge is not None for pledge in table.pledges],
        "opens_at": terms.opens_at,
        "sit_by": table.sit_by,
        "clock": clock
        and {
            "seat": clock.seat,
            "starts_at": clock.starts_at,
            "move_ms": clock.control.move_ms,
            "reserves": list(clock.reserves),
            "paused_at": clock.paused_at,
        },
        "result": result and result._asdict() | {"score": list(result.score)},
        "pause": table.pause._asdict() if table.pause and not table.is_over else None,
        "may_grant_pause": seat is not None and pause_left_ms(table, seat) > 0,
        "notice": table.notice,
        "last_deal": bool(table.game and table.game.is_last_deal_called),
        "successor": terms.successor_id,
    }


def needs_introduction(table: Table) -> bool:
    """Until the first action, the seats and the shuffle are news."""
    return table.game is None or not (table.game.earlier or table.game.deal.actions)


def introduction(table: Table) -> View:
    names = names_of(table.terms.players)
    players = [{"id": player, "name": names[player]} for player in table.terms.players]
    return {"players": players, "shuffle": _public_shuffle(table)}


def _public_shuffle(table: Table) -> dict[str, Any] | None:
    if table.shuffle is None:
        return None
    public: dict[str, Any] = {
        "id": table.shuffle.id,
        "commitment": table.shuffle.commitment,
        "table": table.terms.table_index,
        "site_key": config().signer.public_key,
    }
    if table.is_locked and (lock := table.shuffle.lock):
        public |= {key: lock[key] for key in ("pledges", "seating", "site_key", "signature")}
        public["missing"] = [table.index_of(seat) for seat in SEATS if table.contributions[seat] is None]
    return public
