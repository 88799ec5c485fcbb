"""The thirteen tricks of a deal."""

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
        if card not in self.legal_cards:
            raise IllegalAction(card, self.rule_against(card))
        seat = self.turn
        kept = tuple([held for held in self.hands[seat] if held != card])
        hands = (*self.hands[:seat], kept, *self.hands[seat + 1 :])
        leader, trick, taken, last_trick = self.leader, (*self.trick, card), self.taken, self.last_trick
        if len(trick) == 4:
            last_trick = TakenTrick(leader, trick, right_of(leader, winning_place(trick, self.trump)))
            leader, trick = last_trick.winner, ()
            taken = (taken[0], taken[1] + 1) if team_of(leader) else (taken[0] + 1, taken[1])
        broken = self.broken or card[0] == self.trump
        return Play(hands, self.trump, self.raise_after_ruff, leader, trick, broken, taken, last_trick)
