from engine.match import Game
from engine.rules import Rules
from engine.view import view
from tests.engine.positions import KEY, ONE_SUIT_EACH, deal


def game_at(actions):
    return Game(Rules(), KEY, deal(actions))


def test_it_is_hidden_until_trumps_are_named():
    assert view(game_at("8 pass pass pass"), 1)["dummy"] is None


def test_the_declarer_leads_with_it_already_showing():
    seen = view(game_at("8 pass pass pass S"), None)
    assert (seen["turn"], seen["dummy"]) == (0, list(ONE_SUIT_EACH[2]))


def test_the_declarer_plays_it_and_its_owner_makes_no_move():
    game = game_at("8 pass pass pass S S2 H2")
    assert (game.deal.turn, game.actor) == (2, 0)
    assert view(game, 0)["legal"] == list(ONE_SUIT_EACH[2])
    assert view(game, 2)["legal"] == []
