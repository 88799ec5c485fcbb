"""A match: its deals in order, all drawn from one shuffle key, and the ways that it can end."""

from enum import StrEnum
from typing import NamedTuple

from engine import shuffle
from engine.cards import Seat, Team, right_of, team_of
from engine.deal import Deal
from engine.rules import IllegalAction, Rules
from engine.scoring import Score, total, winner


class Ending(StrEnum):
    PLAYED = "played"
    THIRTEEN = "thirteen"
    TARGET = "target"
    CALLED = "called"
    TIMEOUT = "timeout"
    RESIGNED = "resigned"
    STOPPED = "stopped"
    FORFEIT = "forfeit"
    PAPER = "paper"


class Result(NamedTuple):
    ending: Ending
    score: Score
    winner: Team | None
    loser_seat: Seat | None = None


class Game(NamedTuple):
    """The cards of one match. ``deal`` is the deal in progress, or the last one once there is a ``result``."""

    rules: Rules
    key: str
    deal: Deal
    earlier: tuple[Deal, ...] = ()
    result: Result | None = None
    is_last_deal_called: bool = False

    @classmethod
    def begin(cls, rules: Rules, key: str) -> "Game":
        return cls(rules, key, _dealt(rules, key, 1, shuffle.first_dealer(key)))

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal begun."""
        return (*self.earlier, self.deal)

    @property
    def score(self) -> Score:
        """The sum of the finished deals."""
        return total(score for deal in self.deals if (score := deal.score))

    @property
    def actor(self) -> Seat | None:
        return None if self.result else self.deal.actor

    @property
    def legal_actions(self) -> tuple[str, ...]:
        return () if self.result else self.deal.legal_actions

    def after(self, action: str) -> "Game":
        if self.result:
            raise IllegalAction(action, "match_over")
        deal = self.deal.after(action)
        game = Game(self.rules, self.key, deal, self.earlier, None, self.is_last_deal_called)
        return game._after_deal() if deal.phase == "over" else game

    def taken_back_to(self, kept: int) -> "Game":
        """The deal in progress, as it stood after its first ``kept`` actions."""
        return self._replace(deal=self.deal.afresh().after_all(self.deal.actions[:kept]))

    def with_last_deal_called(self) -> "Game":
        """The round's time has run out: the deal in progress is the last."""
        return self._replace(is_last_deal_called=True)

    def timed_out(self) -> "Game":
        assert self.actor is not None, "only a running game has a clock"
        return self._lost_by(self.actor, Ending.TIMEOUT)

    def resigned_by(self, seat: Seat) -> "Game":
        return self._lost_by(seat, Ending.RESIGNED)

    def stopped(self) -> "Game":
        return self._replace(result=Result(Ending.STOPPED, self.score, None))

    def _lost_by(self, seat: Seat, ending: Ending) -> "Game":
        return self._replace(result=Result(ending, self.score, 1 - team_of(seat), seat))

    def _after_deal(self) -> "Game":
        finished, score, thirteen_by = len(self.deals), self.score, self.deal.thirteen_by
        ending = natural_ending(self.rules, finished, score, thirteen_by)
        if ending or self.is_last_deal_called:
            return self._replace(result=Result(ending or Ending.CALLED, score, winner(self.rules, score, thirteen_by)))
        following = _dealt(self.rules, self.key, finished + 1, right_of(self.deal.dealer))
        return self._replace(deal=following, earlier=self.deals)


def natural_ending(rules: Rules, finished: int, score: Score, thirteen_by: Team | None) -> Ending | None:
    """How the rules end a match after its deal number ``finished``, if they do."""
    if thirteen_by is not None:
        return Ending.THIRTEEN
    if finished == rules.deals:
        return Ending.PLAYED
    if rules.target and max(score) >= rules.target and score[0] != score[1]:
        return Ending.TARGET
    return None


def _dealt(rules: Rules, key: str, number: int, dealer: Seat) -> Deal:
    return Deal.begin(dealer, shuffle.hands(key, number), rules)
