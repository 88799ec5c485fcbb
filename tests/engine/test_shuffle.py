import json
from pathlib import Path

import pytest

from engine import shuffle
from engine.cards import hand
from league.core.signing import Signer, digest

VECTORS = json.loads((Path(__file__).parents[1] / "vectors" / "shuffles.json").read_text())
each_case = pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: case["id"])


@each_case
def test_commitment_and_pledges(case):
    assert shuffle.commitment(case["id"], case["seed"]) == case["commitment"]
    for index, contribution in enumerate(case["contributions"]):
        if contribution:
            assert shuffle.pledge(case["id"], index, contribution) == case["pledges"][index]


@each_case
def test_the_signed_lock(case):
    text = shuffle.lock_text(case["id"], case["commitment"], digest(case["seating"]), case["pledges"])
    assert text == case["lock"]
    assert Signer(VECTORS["signing_key"]).sign(text) == case["signature"]


@each_case
def test_the_deals(case):
    key = shuffle.key(case["id"], case["seed"], case["contributions"])
    assert (key, shuffle.first_dealer(key)) == (case["key"], case["first_dealer"])
    for number, hands in enumerate(case["deals"], 1):
        assert shuffle.hands(key, number) == tuple(map(hand, hands))
