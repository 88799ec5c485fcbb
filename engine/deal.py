"""One deal: the auction, the naming of trumps, then the play."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.auction import HIGHEST_BID, Auction
from engine.cards import SUITS, Hand, Seat, Team, partner_of, team_of
from engine.play import Play
from engine.rules import STANDARD, IllegalAction, Rules
from engine.scoring import Score, deal_score

Phase = Literal["auction", "trump", "play", "over"]


class Deal(NamedTuple):
    dealer: Seat
    dealt: tuple[Hand, ...]
    rules: Rules
    auction: Auction
    play: Play | None = None
    actions: tuple[str, ...] = ()

    @classmethod
    def begin(cls, dealer: Seat, hands: tuple[Hand, ...], rules: Rules = STANDARD) -> "Deal":
        return cls(dealer, hands, rules, Auction.opened_by(dealer))

    def afresh(self) -> "Deal":
        return self.begin(self.dealer, self.dealt, self.rules)

    @property
    def phase(self) -> Phase:
        if self.play is not None:
            return "over" if self.play.is_over else "play"
        return "trump" if self.auction.is_over else "auction"

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The cards that each seat still holds."""
        return self.play.hands if self.play else self.dealt

    @property
    def open_seat(self) -> Seat | None:
        """The declarer's partner, once trumps are named."""
        return partner_of(self.auction.declarer) if self.play else None

    @property
    def turn(self) -> Seat | None:
        """The seat whose call or card is due."""
        if self.play is not None:
            return None if self.play.is_over else self.play.turn
        return self.auction.declarer if self.auction.is_over else self.auction.turn

    @property
    def actor(self) -> Seat | None:
        """The seat that must act: the declarer moves for the open hand."""
        turn = self.turn
        return self.auction.declarer if turn is not None and turn == self.open_seat else turn

    @property
    def legal_actions(self) -> tuple[str, ...]:
        if self.play is not None:
            return self.play.legal_cards
        return SUITS if self.auction.is_over else self.auction.legal_calls

    @property
    def score(self) -> Score | None:
        if self.play is None or not self.play.is_over:
            return None
        declaring = team_of(self.auction.declarer)
        return deal_score(declaring, self.auction.bid, self.play.taken[declaring], self.rules)

    @property
    def thirteen_by(self) -> Team | None:
        """The team that both bid and made 13."""
        declaring = team_of(self.auction.declarer)
        return declaring if self.play and self.auction.bid == self.play.taken[declaring] == HIGHEST_BID else None

    def after(self, action: str) -> "Deal":
        auction, play = self.auction, self.play
        if play is not None:
            play = play.after(action)
        elif not auction.is_over:
            auction = auction.after(action)
        elif action in SUITS:
            play = Play(self.dealt, action, self.rules, leader=auction.declarer)
        else:
            raise IllegalAction(action, "not_a_suit")
        return Deal(self.dealer, self.dealt, self.rules, auction, play, (*self.actions, action))

    def after_all(self, actions: Sequence[str]) -> "Deal":
        """The same as ``after`` for each in turn, and faster."""
        deal = self
        for done, action in enumerate(actions):
            if deal.play is not None:
                return deal._replace(play=deal.play.after_all(actions[done:]), actions=(*self.actions, *actions))
            deal = deal.after(action)
        return deal
