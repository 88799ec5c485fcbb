from itertools import combinations, product
from random import Random

import pytest

from engine.bots.reading import BadView, read
from engine.bots.sight import ruled_out
from engine.cards import DECK, SEATS
from engine.rules import Rules
from engine.tricks import legal_cards
from tests.engine.bots.views import NEEDED_KEYS, bare_view, game_of, random_games

OPENED = "8 pass pass pass S"
JUNK = (None, True, -1, 4.0, 10**30, "", "SA", [], [[]], [None], {}, {"deals": []})


def reason(seen):
    with pytest.raises(BadView) as refusal:
        read(seen)
    return str(refusal.value)


@pytest.mark.parametrize("raise_after_ruff", [True, False])
def test_a_card_rules_out_exactly_those_that_would_have_made_it_illegal(raise_after_ruff):
    rng = Random(1)
    for _ in range(500):
        card, *trick = rng.sample(DECK, rng.randint(1, 4))
        terms = {"broken": rng.random() < 0.5, "rules": Rules(raise_after_ruff=raise_after_ruff)}
        others = set(DECK) - {card, *trick}
        forbidding = {other for other in others if card not in legal_cards((card, other), trick, "S", **terms)}
        assert ruled_out(card, trick, "S", **terms) & others == forbidding


@pytest.mark.parametrize("raise_after_ruff", [True, False])
def test_every_real_view_is_read_and_leaves_the_true_hands_possible(raise_after_ruff):
    for seed in range(15):
        for game in random_games(seed, raise_after_ruff=raise_after_ruff):
            sight = read(bare_view(game))
            assert (sight.auction, sight.legal) == (game.deal.auction, game.legal_actions)
            if sight.table:
                assert all(sight.table.possible[seat].issuperset(game.deal.hands[seat]) for seat in SEATS)
                assert (sight.table.play.taken, sight.table.play.broken) == (
                    game.deal.play.taken,
                    game.deal.play.broken,
                )


def test_a_card_is_possible_for_a_seat_only_if_some_legal_deal_puts_it_there():
    for seed, raise_after_ruff in product(range(8), (True, False)):
        game = list(random_games(seed, raise_after_ruff=raise_after_ruff))[-12]
        sight, deal = read(bare_view(game)), game.deal
        first, second = (seat for seat in SEATS if seat not in (sight.seat, sight.open_seat))
        hidden, found = {*deal.hands[first], *deal.hands[second]}, set()
        for held in combinations(hidden, len(deal.hands[first])):
            dealt = list(deal.dealt)
            dealt[first] = (*(set(dealt[first]) - hidden), *held)
            dealt[second] = (*(set(dealt[second]) - hidden), *hidden.difference(held))
            if is_legal(deal, tuple(dealt)):
                found.update(held)
        assert sight.table.possible[first] == found


def is_legal(deal, hands):
    try:
        deal.begin(deal.dealer, hands, deal.rules).after_all(deal.actions)
    except ValueError:
        return False
    return True


@pytest.mark.parametrize("key", NEEDED_KEYS)
def test_junk_in_any_key_is_refused_in_one_line(key):
    seen = bare_view(game_of(f"{OPENED} CA", "CA"))
    assert reason({name: value for name, value in seen.items() if name != key}) == f"{key} is missing"
    for junk in JUNK:
        assert "\n" not in reason(seen | {key: junk})


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"phase": "auction"}, "after these actions the phase is play"),
        ({"phase": "over"}, "phase must be one of auction, trump, play"),
        ({"turn": 2}, "after these actions it is seat 0's turn"),
        ({"seat": 1}, "seat 0 is to move, not seat 1"),
        ({"seat": 2}, "the open hand's owner makes no move"),
        ({"deal": 8}, "deal must be from 1 to 7"),
        ({"score": [80, 50]}, "no match has this score in deal 1"),
        ({"actions": ["8", "8"]}, "action 2 is not a legal call"),
        ({"actions": ["13", "NT"]}, "the action after the auction must name trumps"),
        ({"actions": ["13", "S", "pass"]}, "every action after the naming of trumps must be a card"),
        ({"actions": ["13", "S", "CA"]}, "a card is in two places"),
        ({"hand": ["CA", "CA"]}, "hand holds a card twice"),
        ({"hand": ["CA"]}, "seat 0 must hold 13 cards"),
    ],
)
def test_an_impossible_view_is_refused_with_its_reason(change, expected):
    assert reason(bare_view(game_of(OPENED, "CA")) | change) == expected


def test_the_legal_actions_must_be_those_of_the_rules_in_any_order():
    seen = bare_view(game_of("12"))
    assert read(seen | {"legal": ["13", "pass"]}).legal == ("pass", "13")
    assert reason(seen | {"legal": ["pass"]}) == "the legal actions here are pass 13"


def test_a_past_card_that_no_layout_makes_legal_is_refused():
    seen = bare_view(game_of(f"{OPENED} HA H2 H3 H4", "HA H5", "H2 D2 D3", "H3", "H4 D4"))

    def with_cards(*cards):
        return seen | {"actions": [*OPENED.split(), *cards]}

    # Neither defender follows, though hearts are still out.
    assert reason(with_cards("HA", "D2", "H3", "D4")) == "no layout of the hidden cards makes every card played legal"
    assert reason(with_cards("HA", "H2", "D2", "H4")) == (
        "seat 2 holds a card that makes one of its earlier cards illegal"
    )
    assert reason(with_cards("HA", "D2", "H3", "H4", "D3", "H2")) == (
        "seat 1 played H2, which makes one of its earlier cards illegal"
    )
