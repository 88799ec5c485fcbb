"""Seeded changes to valid files. Most are signed again, so that they get past the signature to the deep checks."""

import json
from contextlib import suppress
from random import Random

from engine.auction import BIDS
from engine.cards import DECK, SUITS
from engine.match import Ending
from engine.rules import Rules
from tests.verify.forging import archive_of, as_files, random_table, signed, vector

ODD_VALUES = [
    None,
    True,
    False,
    0,
    1,
    -1,
    4,
    2.0,
    0.5,
    2**53,
    "",
    "-",
    "__proto__",
    "ş😀",
    "m1\n",
    "\ud800",
    [],
    {},
    [[]],
]
ACTIONS = [*DECK, *SUITS, *BIDS, "pass", "7", "08", "constructor"]
SINGLES = [
    *("valid/called", "valid/draw", "valid/forced-seven", "valid/thirteen", "valid/round-2-duplicate"),
    *("valid/house-one-deal", "valid/house-target", "valid/house-thirteen-from-behind"),
]
HOUSE_RULES = {"scoring": ["tricks", "standard"], "target": [1, 12, 150], "thirteen_wins": [True, False]}
RECEIPTS = ["receipts/ok", "receipts/ok-came-late", "receipts/ok-left-early"]


def mutated_files(seed):
    random = Random(seed)
    *others, target = _valid_files(random)
    for _ in range(random.choice([1, 1, 1, 2])):
        _mutate(random, target)
    if "matches" in target and random.random() < 0.95:
        # Some odd values have no canonical form, and so cannot be signed.
        with suppress(ValueError):
            target = signed(target)
    data = bytearray(json.dumps(target).encode())
    if random.random() < 0.05:
        data[random.randrange(len(data))] = random.choice(b'"\\{}[]:,0e. \xff')
    files = as_files(*others, bytes(data))
    random.shuffle(files)
    return files


def _valid_files(random):
    """The last one is to be changed."""
    match random.randrange(6):
        case 0:
            return [vector(random.choice(SINGLES))]
        case 2:
            chosen = {key: random.choice(values) for key, values in HOUSE_RULES.items() if random.random() < 0.6}
            rules = Rules(random.choice([1, 2, 4]), **chosen)
            return [archive_of([random_table(random, "m", rules, stop_after=random.randrange(400))])]
        case 1:
            rules = Rules(3, raise_after_ruff=random.random() < 0.5)
            return [archive_of([random_table(random, "m", rules, stop_after=random.randrange(200))])]
        case 3:
            return [vector("valid/round-1"), vector("valid/round-2-duplicate"), vector("valid/round-1-completed")]
        case 4:
            return [vector("valid/round-1"), vector(random.choice(RECEIPTS))]
    return [vector(random.choice(RECEIPTS)), vector("valid/round-1")]


def _mutate(random, document):
    # Picking the kind of value first keeps the hundreds of actions from crowding out the rest.
    kinds = {}
    for kind, parent, key in _slots(document, ""):
        kinds.setdefault(kind, []).append((parent, key))
    actions = [kind for kind in kinds if kind.endswith("actions[]")]
    alike = kinds[random.choice(actions if actions and random.random() < 0.25 else list(kinds))]
    parent, key = random.choice(alike)
    other_parent, other_key = random.choice(alike)
    match random.randrange(10):
        case 0:
            parent[key] = json.loads(json.dumps(random.choice(ODD_VALUES)))
        case 1:
            del parent[key]
        case 2:
            parent[key] = None
        case 3 | 4:
            parent[key], other_parent[other_key] = other_parent[other_key], parent[key]
        case _:
            parent[key] = _nearby(random, parent[key])


def _slots(value, kind):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        part_kind = f"{kind}.{key}" if isinstance(value, dict) else f"{kind}[]"
        yield part_kind, value, key
        if isinstance(part, dict | list) and key != "names":
            yield from _slots(part, part_kind)


def _nearby(random, value):
    match value:
        case bool():
            return not value
        case int():
            return value + random.choice([-2, -1, 1, 2])
        case None:
            return random.randrange(4)
        case str() if value in ACTIONS:
            same_suit = [card for card in DECK if card[0] == value[0]]
            return random.choice(random.choice([ACTIONS, same_suit or BIDS]))
        case str() if value in list(Ending):
            return random.choice([*Ending, "abandoned"])
        case str():
            return value[:-1] + random.choice("0123456789abcdef")
        case list():
            cut = random.randrange(len(value) + 1)
            return random.choice(
                [value[:cut], value + value[-1:], value[:cut] + value[cut : cut + 2][::-1] + value[cut + 2 :]]
            )
        case {"raise_after_ruff": _}:
            key = random.choice(list(HOUSE_RULES))
            return value | {key: random.choice(HOUSE_RULES[key])}
        case dict():
            return value | {random.choice(["note", "__proto__", "😀", "\uffff"]): 1}
    return value
