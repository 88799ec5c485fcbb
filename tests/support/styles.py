"""Pairs that play in different ways, honest and not, for the fair review and for fair play."""

import hashlib
from functools import cache
from random import Random

from engine.bots import levels
from engine.bots.solver import Solver
from engine.cards import team_of
from engine.match import Game
from engine.rules import Rules
from engine.view import view

_solver = cache(Solver)


def level(name):
    return lambda game, chance: levels.choose(name, view(game, game.actor), seed=chance.getrandbits(32), clock=float)


def slipping(style, share):
    def choose(game, chance):
        slips = game.deal.play and chance.random() < share
        return chance.choice(game.legal_actions) if slips else style(game, chance)

    return choose


def by_rank(pick):
    """Bids as medium does, and plays its highest or lowest card whatever happens."""

    def choose(game, chance):
        if not game.deal.play:
            return level("medium")(game, chance)
        return pick(game.legal_actions, key=lambda card: "23456789TJQKA".index(card[1]))

    return choose


def peeking(style, share=1, *, only_in_defence=False, keeps_its_own=True):
    """Sees every card at that share of its turns. It ``keeps_its_own`` card if that is as good as any."""

    def choose(game, chance):
        deal, team = game.deal, team_of(game.actor)
        is_declaring = team == team_of(deal.auction.declarer)
        if not deal.play or (only_in_defence and is_declaring) or chance.random() >= share:
            return style(game, chance)
        tricks = _solver().tricks_by_card(deal.play)
        best = [card for card in tricks if tricks[card] == (min if team else max)(tricks.values())]
        return own if keeps_its_own and (own := style(game, chance)) in best else chance.choice(best)

    return choose


def played(first, second, name, deals=3):
    """A whole match, the same every time."""
    game, chance = Game.begin(Rules(deals=deals), hashlib.sha256(name.encode()).hexdigest()), Random(name)
    while game.actor is not None:
        game = game.after((first, second)[team_of(game.actor)](game, chance))
    return game
