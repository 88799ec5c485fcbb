"""The one way out: everything that a socket learns about a table is built here."""

from collections.abc import Iterable
from typing import Any

from engine import view as game_view
from engine.bots import claims
from engine.cards import SEATS, Seat
from engine.view import View
from league.accounts.people import names_of
from league.core.config import config
from league.tables.commands import takebacks
from league.tables.commands.pauses import pause_left_ms
from league.tables.state import Table


def view(table: Table, seat: Seat | None, now_ms: int) -> View:
    return by_seat(table, [seat], now_ms)[seat]


def by_seat(table: Table, seats: Iterable[Seat | None], now_ms: int) -> dict[Seat | None, View]:
    """A seat of ``None`` is a watcher. What the seats share is worked out once."""
    outside = _from_outside(table, now_ms)
    at_the_table = outside | _at_the_table(table)
    for_watchers = outside if table.terms.is_secret else at_the_table
    return {seat: for_watchers if seat is None else _for_seat(table, seat, at_the_table) for seat in seats}


def _from_outside(table: Table, now_ms: int) -> View:
    """Says nothing of the deals. Even the clock would: it shows who has the contract and who took each trick."""
    terms, game = table.terms, table.game
    return game_view.view_before_dealing(terms.rules, None) | {
        "phase": "over" if table.is_over else "play" if game else "shuffle" if table.is_locked else "waiting",
        "deal": len(game.earlier) + 1 if game else 1,
        "match": terms.match_id,
        "version": table.version,
        "now": now_ms,
        "status": table.status,
        "seated": [pledge is not None for pledge in table.pledges],
        "opens_at": terms.opens_at,
        "sit_by": table.sit_by,
        "play_by": table.play_by,
        "clock": None,
        "result": None,
        "pause": _pause(table) if table.pauses and not table.is_over else None,
        "set_aside": table.is_set_aside,
        "may_grant_pause": False,
        "notice": table.notice,
        "last_deal": bool(game and game.is_last_deal_called),
        "successor": terms.successor_id,
        "secret": terms.is_secret,
        "can_claim": False,
        "claim": None,
        "on_timeout": terms.on_timeout,
        "stand_ins": [] if table.is_over else sorted(table.stand_ins),
        "taken_over_by": None,
    }


def _pause(table: Table) -> View:
    granted = table.granted_pause
    return {
        "since": table.paused_since,
        "reasons": table.pause_reasons,
        "granted_by": granted and granted.granted_by,
        "until": granted and granted.until,
    }


def _at_the_table(table: Table) -> View:
    seen = game_view.public(table.game) if table.game else {}
    if clock := table.clock:
        seen["clock"] = {
            "seat": clock.seat,
            "starts_at": clock.starts_at,
            "move_ms": clock.control.move_ms,
            "reserves": clock.reserves,
            "paused_at": clock.paused_at,
        }
    if table.result:
        seen["result"] = table.result._asdict()
    if table.claim:
        seen["claim"] = table.claim._asdict()
    if table.is_taken_over:
        person_id = table.terms.players[takebacks.OWN_SEAT]
        seen["taken_over_by"] = names_of([person_id])[person_id]
    return seen


def _for_seat(table: Table, seat: Seat, at_the_table: View) -> View:
    seen = at_the_table | (game_view.private(table.game, seat) if table.game else {})
    if table.pauses:
        seen |= {"legal": [], "forbidden": {}}
    if table.terms.is_practice:
        seen["practice"] = takebacks.choices(table)
    seen["seat"], seen["may_grant_pause"] = seat, pause_left_ms(table, seat) > 0
    seen["can_claim"] = claims.sure_line(seen) is not None
    return seen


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
        public["missing"] = _missing(table, lock["pledges"], table.shuffle.contributions)
    return public


def _missing(table: Table, pledges: list[str | None], closed: list[str | None] | None) -> list[int]:
    """Until the deal, a table knows only of its own seats."""
    if closed is None:
        return [table.index_of(seat) for seat in SEATS if table.contributions[seat] is None]
    return [index for index, pledge in enumerate(pledges) if pledge and closed[index] is None]
