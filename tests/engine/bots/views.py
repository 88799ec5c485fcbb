"""Views for the computer players, from random games and from deals written as text."""

from random import Random

from engine.bots.levels import choose
from engine.cards import DECK, hand, sort_hand
from engine.deal import Deal
from engine.match import Game
from engine.rules import Rules
from engine.view import view

NEEDED_KEYS = ("seat", "phase", "rules", "deal", "dealer", "score", "actions", "hand", "dummy", "turn", "legal")


def bare_view(game):
    """The actor's view, with only the keys that a bot may need."""
    seen = view(game, game.actor)
    return {key: seen[key] for key in NEEDED_KEYS}


def random_games(seed, *, raise_after_ruff=True):
    """Each moment of a first deal that is played at random, with mostly passes in its auction."""
    rng = Random(seed)
    game = Game.begin(Rules(7, raise_after_ruff), rng.randbytes(32).hex())
    while not (game.earlier or game.result):
        yield game
        passes = game.deal.phase == "auction" and rng.random() < 0.7
        game = game.after("pass" if passes else rng.choice(game.legal_actions))


def game_of(actions, *hands, dealer=3):
    """The cards that ``hands`` leave out go round to the seats that are short, from seat 0."""
    held = [list(hand(cards)) for cards in (*hands, "", "", "", "")[:4]]
    for card in sorted(set(DECK).difference(*held), key=DECK.index):
        min(held, key=len).append(card)
    deal = Deal.begin(dealer, tuple(map(sort_hand, held))).after_all(actions.split())
    return Game(Rules(7), "ab" * 32, deal)


def move(level, seen, seed=1):
    """With a clock that stands still, so that hard does all its thinking."""
    return choose(level, seen, seed=seed, clock=lambda: 0.0)
