"""Trying a moment again: the same cards, hidden as they were, with hard in the other seats. Nothing is stored."""

from collections.abc import Sequence
from typing import NamedTuple

from flask_babel import gettext as _

from engine import view as game_view
from engine.cards import Seat
from engine.deal import Deal
from engine.match import Game
from engine.rules import IllegalAction
from league.analysis.deals import deals_of
from league.core.db import db, not_found
from league.core.errors import Refusal
from league.tables.computer import driver as computer
from league.tables.models import Match


class Moment(NamedTuple):
    played: Deal  # as it went in the match
    earlier: tuple[Deal, ...]
    at: int  # how many of its actions come first

    @classmethod
    def of(cls, match: Match, number: int, at: int) -> "Moment":
        deals = deals_of(match)
        if not (1 <= number <= len(deals) and at <= len(deals[number - 1].actions)):
            raise not_found()
        moment = cls(deals[number - 1], tuple(deals[: number - 1]), at)
        if moment.after(()).actor is None:
            raise not_found()
        return moment

    @property
    def seat(self) -> Seat:
        """Whose choice it was."""
        actor = self.after(()).actor
        assert actor is not None
        return actor

    def after(self, moves: Sequence[str]) -> Deal:
        try:
            return self.played.afresh().after_all([*self.played.actions[: self.at], *moves])
        except IllegalAction:
            raise Refusal("illegal", _("Those moves cannot be played here. Start again.")) from None

    def view(self, deal: Deal, seat: Seat) -> game_view.View:
        return game_view.view(Game(deal.rules, "", deal, self.earlier), seat)


def step(moment: Moment, moves: Sequence[str], *, lets_the_computer_move: bool) -> game_view.View:
    """The person's view after these moves and, if asked and due, one of the computer's."""
    deal = moment.after(moves)
    if lets_the_computer_move and deal.actor not in (None, moment.seat):
        assert deal.actor is not None
        db.session.close()  # no connection is held while it thinks
        only = deal.legal_actions[0] if len(deal.legal_actions) == 1 else None
        deal = deal.after(only or computer.choose_by(moment.view(deal, deal.actor), "hard"))
    return moment.view(deal, moment.seat) | {"moves": deal.actions[moment.at :], "scored": deal.score}
