"""A duplicate round: its one shuffle, its matchpoints and its traveller.

All of it is read from results, and no result of such a round is written until its last table has ended.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from sqlalchemy import Select, select

from engine import shuffle
from engine.cards import Hand, Seat, team_of
from engine.deal import Deal
from engine.match import Game
from league.core import runtime
from league.core.db import db
from league.tables.commands import setup as table_setup
from league.tables.models import UNFINISHED, Match, MatchStatus, Shuffle
from league.tournaments.duplicate import matchpoints
from league.tournaments.duplicate.matchpoints import Percentages, Sheet
from league.tournaments.models import Pairing


@dataclass(frozen=True)
class Line:
    """One table's line on a traveller."""

    match_id: str
    table: int
    sides: list[list[str]]
    deal: Deal
    percentages: Percentages | None
    is_ruled_on: bool


@dataclass(frozen=True)
class Board:
    number: int
    dealer: Seat
    hands: tuple[Hand, ...]
    lines: list[Line]


def shuffle_for_round(tournament_id: str, number: int) -> str | None:
    """A match that is added once the round has opened is too late to share it.

    A seed is public as soon as no match is waiting for its deals, so in that case a new one is drawn.
    """
    sharing = select(Match.shuffle_id, Match.sit_by, Match.status).join(Pairing.match).where(Match.is_duplicate)
    rows = db.session.execute(
        sharing.where(Pairing.tournament_id == tournament_id, Pairing.round == number, ~Pairing.is_void)
    ).all()
    if any(row.sit_by for row in rows):
        return None
    return (
        next((row.shuffle_id for row in rows if row.status == MatchStatus.PENDING), None) or table_setup.draw_shuffle()
    )


def percentages(tournament_id: str) -> dict[str, Percentages]:
    """By match."""
    found: dict[str, Percentages] = {}
    for _, in_round in groupby(db.session.execute(_results(tournament_id)), key=lambda row: row.round):
        rows = list(in_round)
        found |= matchpoints.in_round(_sheets(rows), rows[0].rules.deals)
    return found


def has_ended(tournament_id: str, number: int) -> bool:
    """Whether the round's shared deals are over, at every table that had them."""
    in_round = (Pairing.tournament_id == tournament_id, Pairing.round == number, Match.is_duplicate)
    statuses = set(db.session.scalars(select(Match.status).join(Pairing.match).where(*in_round)))
    return statuses.isdisjoint(UNFINISHED)


def figures_counted(tournament_id: str, number: int) -> dict[str, list[Percentages]]:
    """By match: those of which its round's percentage is the mean."""
    rows = db.session.execute(_results(tournament_id).where(Pairing.round == number)).all()
    return matchpoints.counted(_sheets(rows), rows[0].rules.deals) if rows else {}


def traveller(tournament_id: str, number: int) -> list[Board]:
    """Every deal of the round that some table finished."""
    rows = db.session.execute(_results(tournament_id).where(Pairing.round == number)).all()
    if not (rows := [row for row in rows if row.transcript]):
        return []
    used = db.session.get_one(Shuffle, rows[0].shuffle_id)
    assert used.contributions is not None
    return runtime.off_loop(_boards, rows, shuffle.key(used.id, used.seed, used.contributions))


def _boards(rows: Sequence[Any], key: str) -> list[Board]:
    sheets, boards = _sheets(rows), []
    first = Game.begin(rows[0].rules, key).deal
    for place in range(max(len(sheet.scores) for sheet in sheets.values())):
        dealer, hands = (first.dealer + place) % 4, shuffle.hands(key, place + 1)
        dealt = Deal.begin(dealer, hands, first.rules)
        compared = matchpoints.on_deal(sheets, place)
        lines = [
            Line(
                row.id,
                row.table,
                row.sides,
                dealt.after_all(row.transcript[place]["actions"]),
                compared.get(row.id),
                row.ruling is not None,
            )
            for row in rows
            if place < len(sheets[row.id].scores)
        ]
        boards.append(Board(place + 1, dealer, hands, lines))
    return boards


def _results(tournament_id: str) -> Select[Any]:
    return (
        select(Pairing.round, Pairing.table, Pairing.sides, Match.id, Match.shuffle_id, Match.transcript)
        .add_columns(Match.rules, Match.loser_seat, Match.ruling)
        .join(Pairing.match)
        .where(Pairing.tournament_id == tournament_id, ~Pairing.is_void, Match.is_duplicate, Match.ending.is_not(None))
        .order_by(Pairing.round, Pairing.table)
    )


def _sheets(rows: Sequence[Any]) -> dict[str, Sheet]:
    return {
        row.id: Sheet(
            [deal["score"] for deal in row.transcript if deal["score"]],
            None if row.loser_seat is None else team_of(row.loser_seat),
        )
        for row in rows
    }
