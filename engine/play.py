"""The thirteen tricks of a deal."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import HAND_SIZE, Card, Hand, Seat, Suit, right_of, team_of
from engine.rules import IllegalAction
from engine.tricks import legal_cards, rule_against, winning_place


class TakenTrick(NamedTuple):
    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat


class Play(NamedTuple):
    hands: tuple[Hand, ...]
    trump: Suit
    raise_after_ruff: bool
    leader: Seat
    trick: tuple[Card, ...] = ()
    broken: bool = False
    taken: tuple[int, int] = (0, 0)
    last_trick: TakenTrick | None = None

    @property
    def is_over(self) -> bool:
        return self.taken[0] + self.taken[1] == HAND_SIZE

    @property
    def turn(self) -> Seat:
        return right_of(self.leader, len(self.trick))

    @property
    def legal_cards(self) -> Hand:
        return legal_cards(
            self.hands[self.turn], self.trick, self.trump, broken=self.broken, raise_after_ruff=self.raise_after_ruff
        )

    def rule_against(self, card: Card) -> str:
        return rule_against(card, self.hands[self.turn], self.trick, self.trump)

    def after(self, card: Card) -> "Play":
        return self.after_all((card,))

    def after_all(self, cards: Iterable[Card]) -> "Play":
        """Builds no position between the cards, which is most of the cost of a replay."""
        dealt, trump, raise_after_ruff, leader, trick, broken, taken, last_trick = self
        hands = list(dealt)
        for card in cards:
            seat = right_of(leader, len(trick))
            hand = hands[seat]
            if card not in legal_cards(hand, trick, trump, broken=broken, raise_after_ruff=raise_after_ruff):
                raise IllegalAction(card, rule_against(card, hand, trick, trump))
            place = hand.index(card)
            hands[seat] = hand[:place] + hand[place + 1 :]
            trick += (card,)
            broken = broken or card[0] == trump
            if len(trick) == 4:
                last_trick = TakenTrick(leader, trick, right_of(leader, winning_place(trick, trump)))
                leader, trick = last_trick.winner, ()
                taken = (taken[0], taken[1] + 1) if team_of(leader) else (taken[0] + 1, taken[1])
        return Play(tuple(hands), trump, raise_after_ruff, leader, trick, broken, taken, last_trick)
