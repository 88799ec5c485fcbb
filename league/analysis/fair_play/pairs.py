"""Gathering deals by pair, in the same way for the site and for the command."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from engine.bots.judging.evidence import Record, Showing
from engine.cards import Seat

Pair = tuple[str, ...]  # two ids, sorted


class WeighedDeal(NamedTuple):
    match_id: str
    number: int
    players: Sequence[str]
    computers_seats: Collection[Seat]  # those that it played at any time in the match
    showings: Sequence[Showing]


def records(deals: Iterable[WeighedDeal]) -> dict[Pair, Record]:
    """The flagged first, and then by their number of deals."""
    found: dict[Pair, Record] = defaultdict(Record)
    for deal in deals:
        for team, showing in enumerate(deal.showings):
            if team not in (seat % 2 for seat in deal.computers_seats):
                found[tuple(sorted(deal.players[team::2]))][deal.match_id, deal.number] = showing
    return dict(sorted(found.items(), key=lambda each: (not each[1].is_flagged, -len(each[1]), each[0])))
