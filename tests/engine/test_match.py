import pytest

from engine.match import Ending, Game
from engine.rules import IllegalAction, Rules
from tests.engine.positions import KEY, deal, finish_deal


def finished(actions):
    position = deal(actions)
    while position.phase != "over":
        position = position.after(position.legal_actions[0])
    return position


@pytest.mark.parametrize("deals", [1, 3, 5, 7, 21])
def test_it_lasts_the_chosen_number_of_deals_and_the_deal_moves_right(deals):
    game = Game.begin(Rules(deals), KEY)
    while not game.result:
        game = finish_deal(game)
    first = game.deals[0].dealer
    assert [each.dealer for each in game.deals] == [(first + number) % 4 for number in range(deals)]
    assert game.result.ending == Ending.PLAYED


@pytest.mark.parametrize("deals", [0, 22])
def test_no_other_length_is_possible(deals):
    with pytest.raises(ValueError, match="1 to 21"):
        Rules(deals)


def test_equal_totals_are_a_draw():
    earlier = (finished("pass 8 pass pass H"), finished("8 pass pass pass S"))
    last = deal("13 S")._replace(
        play=deal("13 S").play._replace(hands=(("S2",), ("S3",), ("D2",), ("C2",)), taken=(12, 0))
    )
    assert finish_deal(Game(Rules(3), KEY, last, earlier)).result == (Ending.PLAYED, (-125, -125), None, None)


def test_bidding_13_and_making_it_ends_the_match():
    assert finish_deal(Game(Rules(7), KEY, deal("13 S"))).result == (Ending.THIRTEEN, (130, -130), 0, None)


def test_the_team_that_made_13_can_still_lose():
    earlier = (finished("pass 12 pass pass H"),) * 2
    assert finish_deal(Game(Rules(5), KEY, deal("13 S"), earlier)).result == (Ending.THIRTEEN, (-110, 112), 1, None)


def test_13_tricks_on_a_lower_bid_end_nothing():
    game = finish_deal(Game(Rules(3), KEY, deal("12 pass pass pass S")))
    assert (game.result, game.score) == (None, (121, -120))


def test_a_called_deal_is_the_last():
    game = finish_deal(Game.begin(Rules(5), KEY).with_last_deal_called())
    assert (game.result.ending, len(game.deals)) == (Ending.CALLED, 1)


def test_time_on_the_open_hands_card_runs_out_for_the_declarer():
    assert Game(Rules(), KEY, deal("8 pass pass pass S S2 H2")).timed_out().result == (Ending.TIMEOUT, (0, 0), 1, 0)


def test_a_resignation_loses_whatever_the_score():
    ahead = finish_deal(Game(Rules(3), KEY, deal("12 pass pass pass S")))
    assert ahead.resigned_by(2).result == (Ending.RESIGNED, (121, -120), 1, 2)


def test_nothing_is_played_after_the_end():
    with pytest.raises(IllegalAction):
        Game.begin(Rules(), KEY).stopped().after("pass")
