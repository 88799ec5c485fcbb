"""What must hold of any match, over random legal play."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import DECK, RANKS, SEATS
from engine.match import Game
from engine.rules import IllegalAction, Rules
from engine.view import view


@st.composite
def matches(draw):
    """Every position of one match."""
    rules = Rules(draw(st.sampled_from([3, 5, 7])), draw(st.booleans()))
    choices = Random(draw(st.integers()))
    positions = [Game.begin(rules, draw(st.binary(min_size=32, max_size=32)).hex())]
    while legal := positions[-1].legal_actions:
        positions.append(positions[-1].after(choices.choice(legal[:2] if "pass" in legal else legal)))
    return positions


def allowed_by_the_printed_rules(card, held, play):
    """The rules read again, one card at a time."""

    def beats_all(candidate):
        return all(RANKS.index(candidate[1]) > RANKS.index(each[1]) for each in play.trick if each[0] == candidate[0])

    suits = {each[0] for each in held}
    if not play.trick:
        return card[0] != play.trump or play.broken or suits == {play.trump}
    led = play.trick[0][0]
    owed = led if led in suits else play.trump if play.trump in suits else None
    if owed is None:
        return True
    was_ruffed = led != play.trump and any(each[0] == play.trump for each in play.trick)
    is_waived = owed == led and was_ruffed and not play.raise_after_ruff
    return card[0] == owed and (is_waived or beats_all(card) or not any(beats_all(c) for c in held if c[0] == owed))


@given(matches())
def test_every_match_ends_with_each_card_played_once_a_deal(positions):
    game = positions[-1]
    assert game.result.score == tuple(sum(deal.score[team] for deal in game.deals) for team in (0, 1))
    for deal in game.deals:
        assert sorted(deal.actions[-52:]) == sorted(DECK)
        assert sum(deal.play.taken) == 13


@settings(max_examples=25)
@given(matches())
def test_exactly_the_cards_that_the_rules_allow_are_accepted(positions):
    for game in positions[:-1]:
        if play := game.deal.play:
            held = play.hands[play.turn]
            assert game.legal_actions == tuple(card for card in held if allowed_by_the_printed_rules(card, held, play))
            for card in set(held) - set(game.legal_actions):
                with pytest.raises(IllegalAction):
                    game.after(card)


@settings(max_examples=10)
@given(matches())
def test_no_view_holds_a_hidden_card(positions):
    for game in positions:
        for seat in (*SEATS, None):
            seen = view(game, seat)
            previous = seen.pop("previous")
            assert previous is None or tuple(previous["actions"]) == game.earlier[-1].actions
            hidden = {
                card for other in SEATS if other not in (seat, game.deal.open_seat) for card in game.deal.hands[other]
            }
            assert hidden.isdisjoint(re.findall(r'"(\w\w)"', json.dumps(seen)))
