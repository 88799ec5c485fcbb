"""Claiming the rest: a way to take every trick that is left, found from the claimant's view alone.

The test is sufficient, not exact. Every hand that the claimant does not play counts as hostile, a defender's partner's
too, since a partner who has to overtake or ruff may then lead a loser. Each is taken to keep its best card of a suit
for as many rounds as it could follow, and to ruff whenever it may still hold a trump.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.bots.reading import read
from engine.bots.sight import OF_SUIT, Table, rank
from engine.cards import PLACE, SEATS, SUITS, Card, Hand, Seat, Suit, partner_of, team_of
from engine.deal import Deal
from engine.tricks import legal_cards, winning_place
from engine.view import View

FEWEST_TRICKS = 2
# The search gives up after so many positions: a count and not a time, so that the view settles the answer.
MOST_POSITIONS = 50
_NO_CARD = -1


class _Position(NamedTuple):
    leading: Hand
    opposite: Hand  # empty for a defender, who plays one hand
    broken: bool
    rounds: tuple[int, ...]  # of each suit, since the claim


def sure_line(view: View) -> tuple[Card, ...] | None:
    """The claimant's cards in the order in which to play them, or ``None`` if this view allows no claim."""
    if not view["legal"] or view["phase"] != "play" or view["trick"]["cards"] or len(view["hand"]) < FEWEST_TRICKS:
        return None
    if _lacks_the_best_trump(view):  # as most hands do, and this is far quicker than reading the view
        return None
    sight = read(view)
    assert sight.table
    play = sight.table.play
    own = _played_by(sight.seat, sight.auction.declarer)
    opposite = play.hands[partner_of(play.turn)] if len(own) == 2 else ()
    return _Search(sight.table, own).line(_Position(play.hands[play.turn], opposite, play.broken, (0,) * len(SUITS)))


def played_out(deal: Deal, line: Sequence[Card]) -> list[Card]:
    """All the cards that are left: the claimant's ``line``, and the cheapest legal card of everyone else."""
    assert deal.play
    play, planned, cards = deal.play, iter(line), []
    own = _played_by(play.turn, deal.auction.declarer)
    while not play.is_over:
        cards.append(next(planned) if play.turn in own else min(play.legal_cards, key=rank))
        play = play.after(cards[-1])
    return cards


def _lacks_the_best_trump(view: View) -> bool:
    own = view["hand"] + (view["dummy"] if view["seat"] == view["contract"]["declarer"] else [])
    trumps = OF_SUIT[view["contract"]["trump"]].difference(view["actions"])
    return bool(trumps) and max(trumps, key=rank) not in own


def _played_by(seat: Seat, declarer: Seat) -> tuple[Seat, ...]:
    return (seat, partner_of(seat)) if team_of(seat) == team_of(declarer) else (seat,)


class _Search:
    def __init__(self, table: Table, own: Sequence[Seat]) -> None:
        self._play = table.play
        self._threats = {suit: _threats(table, own, suit) for suit in SUITS}
        self._seen: set[_Position] = set()

    def line(self, position: _Position) -> tuple[Card, ...] | None:
        if not position.leading:
            return ()
        if position in self._seen or len(self._seen) >= MOST_POSITIONS:
            return None
        self._seen.add(position)
        if self._most_tricks(position) < len(position.leading):
            return None
        for cards, after in self._sure_tricks(position):
            if (rest := self.line(after)) is not None:
                return (*cards, *rest)
        return None

    def _sure_tricks(self, position: _Position) -> Iterator[tuple[tuple[Card, ...], _Position]]:
        """What the second hand plays cannot make the third hand's card illegal: one of our two is above all it has."""
        leading, opposite, broken, rounds = position
        trump, rules = self._play.trump, self._play.rules
        threat = {suit: max(self._threat(suit, position), default=_NO_CARD) for suit in SUITS}
        may_be_ruffed = threat[trump] != _NO_CARD
        for lead in reversed(legal_cards(leading, (), trump, rules, broken)):
            after_lead = tuple(done + (suit == lead[0]) for suit, done in zip(SUITS, rounds, strict=True))
            answers = sorted(legal_cards(opposite, (lead,), trump, rules), key=rank)
            choices: list[tuple[Card, ...]] = [(lead, answer) for answer in answers]
            for cards in choices or [(lead,)]:
                best = cards[winning_place(cards, trump)]
                if PLACE[best] > threat[best[0]] and (best[0] == trump or not may_be_ruffed):
                    hands = _without(leading, lead), _without(opposite, cards[-1])
                    winner, other = hands if best == lead else hands[::-1]
                    yield cards, _Position(winner, other, broken or best[0] == trump, after_lead)

    def _most_tricks(self, position: _Position) -> int:
        """A bound that spares the search in most positions."""
        tricks, hands = 0, (position.leading, position.opposite)
        for suit in SUITS:
            first, second = ([card for card in hand if card[0] == suit] for hand in hands)
            threat = self._threat(suit, position)
            masters = sum(PLACE[card] > threat[-1] for card in first + second) if threat else 0
            if suit != self._play.trump:
                longest = max(len(first), len(second))
                tricks += min(longest, masters + max(longest - len(threat), 0))
            elif threat and not masters:
                return 0
            else:
                tricks += len(first + second)
        return tricks

    def _threat(self, suit: Suit, position: _Position) -> tuple[int, ...]:
        return self._threats[suit][position.rounds[SUITS.index(suit)] :]


def _threats(table: Table, own: Sequence[Seat], suit: Suit) -> tuple[int, ...]:
    """For each round of the suit that another hand could follow, the place of the best card that it might play."""
    others = [(table.possible[seat] & OF_SUIT[suit], table.counts[seat]) for seat in SEATS if seat not in own]
    holdings = [(min(len(cards), count), max(PLACE[card] for card in cards)) for cards, count in others if cards]
    rounds = max((length for length, _ in holdings), default=0)
    return tuple(max(best for length, best in holdings if length > done) for done in range(rounds))


def _without(hand: Hand, card: Card) -> Hand:
    return tuple([each for each in hand if each != card])
