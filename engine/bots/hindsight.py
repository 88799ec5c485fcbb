"""A deal looked back on with all cards known: what each card cost, where the deal turned, and its best contract.

``solve`` is the slow part and gives plain facts to keep. The rest reads those facts, and needs no solver.
"""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.auction import FORCED_BID, Auction
from engine.cards import HAND_SIZE, SEATS, SUITS, Card, Seat, Suit, right_of, team_of
from engine.deal import Deal
from engine.play import Play
from engine.rules import STANDARD, Rules
from engine.scoring import DEFENDERS_MINIMUM, deal_score

if TYPE_CHECKING:  # whoever only reads findings should not load the compiler
    from engine.bots.solver import Solver

Turn = Literal["contract_lost", "contract_given", "penalty_incurred", "penalty_missed"]


class Findings(NamedTuple):
    """Every number is the declaring team's tricks at the end of the deal, with best play by all from there on."""

    makeable: list[dict[Suit, int]]  # by declarer, then by trumps
    options: list[dict[Card, int]]  # for each card played: after each card that was legal in its place


class Verdict(NamedTuple):
    """On one card. Points are those of the gap between the teams, so the cost includes what the others gain."""

    tricks: int
    tricks_lost: int
    points_lost: int
    best: list[Card]
    turn: Turn | None


class Contract(NamedTuple):
    declarer: Seat
    bid: int
    trump: Suit


def cards_played(deal: Deal) -> Iterator[tuple[Play, Card]]:
    """Each card, with the position that it was played in."""
    if deal.play is not None:
        play = _opening(deal, deal.auction.declarer, deal.play.trump)
        for card in deal.actions[len(deal.auction.calls) + 1 :]:
            yield play, card
            play = play.after(card)


def solve(deal: Deal, solver: "Solver") -> Findings:
    makeable = [
        {trump: _tricks_of(seat, solver.tricks(_opening(deal, seat, trump))) for trump in SUITS} for seat in SEATS
    ]
    options = [
        {card: _tricks_of(deal.auction.declarer, tricks) for card, tricks in solver.tricks_by_card(play).items()}
        for play, _ in cards_played(deal)
    ]
    return Findings(makeable, options)


def verdicts(deal: Deal, findings: Findings) -> list[Verdict]:
    bid, declaring = deal.auction.bid, team_of(deal.auction.declarer)
    return [
        verdict(card, options, bid, deal.rules, is_declaring=team_of(play.turn) == declaring)
        for (play, card), options in zip(cards_played(deal), findings.options, strict=True)
    ]


def verdict(card: Card, options: dict[Card, int], bid: int, rules: Rules = STANDARD, *, is_declaring: bool) -> Verdict:
    tricks, possible = options[card], max(options.values()) if is_declaring else min(options.values())
    return Verdict(
        tricks=tricks,
        tricks_lost=abs(possible - tricks),
        points_lost=abs(_gap(bid, possible, rules) - _gap(bid, tricks, rules)),
        best=[other for other in options if options[other] == possible],
        turn=_turn(bid, possible, tricks),
    )


def best_contract(deal: Deal, findings: Findings) -> Contract | None:
    """The highest contract that can be made against any defence. Only the first speaker can hold a 7.

    Of equals, it is the nearest to what was played: the same declarer, then the same trumps.
    """
    first_speaker = right_of(deal.dealer)
    contracts = [
        Contract(seat, tricks, trump)
        for seat in Auction.opened_by(deal.dealer).waiting
        for trump, tricks in findings.makeable[seat].items()
        if tricks > FORCED_BID or (tricks == FORCED_BID and seat == first_speaker)
    ]
    declarer, trump = (deal.auction.declarer, deal.play.trump) if deal.play else (None, None)
    return max(contracts, key=lambda each: (each.bid, each.declarer == declarer, each.trump == trump), default=None)


def par(deal: Deal, findings: Findings) -> int:
    """Team 0's margin on these cards, had all four seen every hand and bid and played best."""

    @cache
    def margin(auction: Auction) -> int:
        if auction.is_over:
            gap = _gap(auction.bid, max(findings.makeable[auction.declarer].values()), deal.rules)
            return -gap if team_of(auction.declarer) else gap
        margins = [margin(auction.after(call)._replace(calls=())) for call in auction.legal_calls]
        return min(margins) if team_of(auction.turn) else max(margins)

    return margin(Auction.opened_by(deal.dealer))


def _turn(bid: int, before: int, after: int) -> Turn | None:
    """A card turns the deal if it changes the sign of a team's score."""
    if (before >= bid) != (after >= bid):
        return "contract_given" if after >= bid else "contract_lost"
    most_without_penalty = HAND_SIZE - DEFENDERS_MINIMUM
    if (before > most_without_penalty) != (after > most_without_penalty):
        return "penalty_incurred" if after > most_without_penalty else "penalty_missed"
    return None


def _gap(bid: int, tricks: int, rules: Rules) -> int:
    declarers, defenders = deal_score(0, bid, tricks, rules)
    return declarers - defenders


def _opening(deal: Deal, declarer: Seat, trump: Suit) -> Play:
    return Play(deal.dealt, trump, deal.rules, leader=declarer)


def _tricks_of(seat: Seat, team_zeros: int) -> int:
    return HAND_SIZE - team_zeros if team_of(seat) else team_zeros
