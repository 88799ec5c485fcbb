import pickle
from dataclasses import fields

import pytest

from engine.play import Play
from engine.rules import CHOICES, Rules, malformed_rule
from tests.engine.positions import ONE_SUIT_EACH


def test_every_rule_has_its_choices():
    assert list(CHOICES) == [field.name for field in fields(Rules)]


def test_the_standard_rules_are_written_as_every_lock_has_them():
    assert Rules().as_json() == {"deals": 3, "raise_after_ruff": True}


def test_every_choice_comes_back_from_json():
    for rules in (Rules(**{key: value}) for key, choices in CHOICES.items() for value in (*choices[:30], choices[-1])):
        assert (Rules.from_json(rules.as_json()), malformed_rule(rules.as_json())) == (rules, None)


@pytest.mark.parametrize(
    ("stated", "key"),
    [
        ({"raise_after_ruff": True}, "deals"),
        ({"deals": 3.0, "raise_after_ruff": True}, "deals"),
        ({"deals": 3, "raise_after_ruff": 1}, "raise_after_ruff"),
        ({"deals": 3, "raise_after_ruff": None}, "raise_after_ruff"),
        ({"deals": 22, "raise_after_ruff": True}, "deals"),
        ({"deals": 3, "raise_after_ruff": True, "target": 0}, "target"),
        ({"deals": 3, "raise_after_ruff": True, "target": True}, "target"),
        ({"deals": 3, "raise_after_ruff": True, "scoring": "standard"}, "scoring"),
        ({"deals": 3, "raise_after_ruff": True, "thirteen_wins": False}, "thirteen_wins"),
    ],
)
def test_a_malformed_rule_is_named(stated, key):
    assert malformed_rule(stated) == key


def test_a_play_takes_the_one_rule_in_place_of_all():
    play = Play(ONE_SUIT_EACH, "S", Rules(raise_after_ruff=False), 1)
    assert play == Play(ONE_SUIT_EACH, "S", False, 1) == Play(ONE_SUIT_EACH, "S", raise_after_ruff=False, leader=1)
    assert play.after("H2").raise_after_ruff is False
    assert play._replace(raise_after_ruff=True) == Play(ONE_SUIT_EACH, "S", True, 1)
    assert pickle.loads(pickle.dumps(play)) == play
