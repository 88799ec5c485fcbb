"""The thirteen tricks of a deal."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.cards import HAND_SIZE, Card, Hand, Seat, Suit, right_of, team_of
from engine.rules import STANDARD, IllegalAction, Rules
from engine.tricks import legal_cards, rule_against, winning_place


class TakenTrick(NamedTuple):
    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat


class _PlayFields(NamedTuple):
    hands: tuple[Hand, ...]
    trump: Suit
    rules: Rules
    leader: Seat
    trick: tuple[Card, ...] = ()
    broken: bool = False
    taken: tuple[int, int] = (0, 0)
    last_trick: TakenTrick | None = None


class Play(_PlayFields):
    """Public. In place of ``rules`` it also takes ``raise_after_ruff``, by position or by name."""

    __slots__ = ()

    def __new__(
        cls, hands: tuple[Hand, ...], trump: Suit, rules: Rules | bool = STANDARD, *rest: Any, **named: Any
    ) -> "Play":
        given = named.pop("raise_after_ruff", rules)
        whole = given if isinstance(given, Rules) else Rules(raise_after_ruff=bool(given))
        return super().__new__(cls, hands, trump, whole, *rest, **named)

    def _replace(self, **changes: Any) -> "Play":
        return Play(**self._asdict() | changes)

    @property
    def raise_after_ruff(self) -> bool:
        return self.rules.raise_after_ruff

    @property
    def is_over(self) -> bool:
        return self.taken[0] + self.taken[1] == HAND_SIZE

    @property
    def turn(self) -> Seat:
        return right_of(self.leader, len(self.trick))

    @property
    def legal_cards(self) -> Hand:
        return legal_cards(self.hands[self.turn], self.trick, self.trump, self.rules, self.broken)

    def rule_against(self, card: Card) -> str:
        return rule_against(card, self.hands[self.turn], self.trick, self.trump)

    def after(self, card: Card) -> "Play":
        return self.after_all((card,))

    def after_all(self, cards: Iterable[Card]) -> "Play":
        """Builds no position between the cards, which is most of the cost of a replay."""
        dealt, trump, rules, leader, trick, broken, taken, last_trick = self
        hands = list(dealt)
        for card in cards:
            seat = right_of(leader, len(trick))
            hand = hands[seat]
            if card not in legal_cards(hand, trick, trump, rules, broken):
                raise IllegalAction(card, rule_against(card, hand, trick, trump))
            place = hand.index(card)
            hands[seat] = hand[:place] + hand[place + 1 :]
            trick += (card,)
            broken = broken or card[0] == trump
            if len(trick) == 4:
                last_trick = TakenTrick(leader, trick, right_of(leader, winning_place(trick, trump)))
                leader, trick = last_trick.winner, ()
                taken = (taken[0], taken[1] + 1) if team_of(leader) else (taken[0] + 1, taken[1])
        return Play._make((tuple(hands), trump, rules, leader, trick, broken, taken, last_trick))
