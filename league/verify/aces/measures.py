"""What is measured of the cards that one player or one pair holds, and how a fair shuffle spreads it exactly."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product, zip_longest
from math import comb, prod

from engine.cards import DECK, HAND_SIZE, SUITS, Card

MEASURES = ("aces", "honours", "longest", "shortest")
HONOURS = "AKQJ"

# For each measure, how many deals gave the value 0, 1, 2 and so on.
Counts = dict[str, list[int]]


def measured(cards: Sequence[Card]) -> dict[str, int]:
    text = "".join(cards)  # no suit has a rank's letter
    lengths = [text.count(suit) for suit in SUITS]
    honours = sum(map(text.count, HONOURS))
    return {"aces": text.count("A"), "honours": honours, "longest": max(lengths), "shortest": min(lengths)}


def counted(holdings: Iterable[Sequence[Card]]) -> Counts:
    counts: Counts = {measure: [] for measure in MEASURES}
    for cards in holdings:
        for measure, value in measured(cards).items():
            deals = counts[measure]
            deals += [0] * (value + 1 - len(deals))
            deals[value] += 1
    return counts


def added(parts: Sequence[Counts]) -> Counts:
    return {
        measure: [sum(deals) for deals in zip_longest(*(part[measure] for part in parts), fillvalue=0)]
        for measure in MEASURES
    }


def deals_in(counts: Counts) -> int:
    return sum(counts["aces"])


@cache
def chances(measure: str, held: int) -> tuple[float, ...]:
    """The probability of each value among ``held`` cards, by counting the holdings that give it."""
    if measure in ("aces", "honours"):
        wanted = len(SUITS) * (1 if measure == "aces" else len(HONOURS))
        values = range(min(wanted, held) + 1)
        ways = [comb(wanted, value) * comb(len(DECK) - wanted, held - value) for value in values]
    else:
        ways = [0] * (HAND_SIZE + 1)
        for three in product(range(HAND_SIZE + 1), repeat=3):
            lengths = (*three, held - sum(three))
            if 0 <= lengths[-1] <= HAND_SIZE:
                ways[(max if measure == "longest" else min)(lengths)] += prod(comb(HAND_SIZE, n) for n in lengths)
    return tuple(count / comb(len(DECK), held) for count in ways)
