"""The auction: each call is a pass or a higher bid, and who has passed is skipped."""

from typing import NamedTuple

from engine.cards import Seat, right_of
from engine.rules import IllegalAction

PASS = "pass"
FORCED_BID = 7
HIGHEST_BID = 13
BIDS = tuple(str(bid) for bid in range(FORCED_BID + 1, HIGHEST_BID + 1))


class Auction(NamedTuple):
    """Until somebody bids, the first speaker holds the forced contract of 7."""

    declarer: Seat
    bid: int
    waiting: tuple[Seat, ...]
    calls: tuple[tuple[Seat, str], ...] = ()

    @classmethod
    def opened_by(cls, dealer: Seat) -> "Auction":
        speakers = tuple(right_of(dealer, steps) for steps in (1, 2, 3, 4))
        return cls(declarer=speakers[0], bid=FORCED_BID, waiting=speakers)

    @property
    def is_over(self) -> bool:
        return not self.waiting

    @property
    def turn(self) -> Seat:
        return self.waiting[0]

    @property
    def legal_calls(self) -> tuple[str, ...]:
        return (PASS, *BIDS[self.bid - FORCED_BID :]) if self.waiting else ()

    def after(self, call: str) -> "Auction":
        if call not in self.legal_calls:
            raise IllegalAction(call, "bid_higher" if call in BIDS else "not_a_call")
        speaker, others = self.turn, self.waiting[1:]
        calls = (*self.calls, (speaker, call))
        if call == PASS:
            bid_stands = self.bid > FORCED_BID and others == (self.declarer,)
            return Auction(self.declarer, self.bid, () if bid_stands else others, calls)
        can_be_outbid = bool(others) and int(call) < HIGHEST_BID
        return Auction(speaker, int(call), (*others, speaker) if can_be_outbid else (), calls)
