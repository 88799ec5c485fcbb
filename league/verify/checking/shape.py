"""The form of an archive and of a receipt. Every later check relies on it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from engine.cards import HAND_SIZE, PLACE
from engine.match import Ending
from engine.rules import CHOICES, malformed_rule
from league.verify.checking.reading import Document
from league.verify.checking.shuffles import locked_tables
from league.verify.checking.verdict import Fault, Json, Place

# A shape is a test, a dict of shapes (further keys are allowed), a list of one shape, or OrNull.
Test = Callable[[Any], bool]


class OrNull(NamedTuple):
    shape: Any


def _exactly(kind: type) -> Test:
    return lambda value: type(value) is kind


def _text(pattern: str) -> Test:
    compiled = re.compile(pattern, re.ASCII)
    return lambda value: type(value) is str and compiled.fullmatch(value) is not None


def _integer(lowest: int, highest: float = float("inf")) -> Test:
    return lambda value: type(value) is int and lowest <= value <= highest


def _several(count: int, test: Test) -> Test:
    return lambda value: type(value) is list and len(value) == count and all(map(test, value))


def _texts(value: Any) -> bool:
    return type(value) is list and all(type(each) is str for each in value)


TEXT = _exactly(str)
ID = _text(r"[A-Za-z0-9_-]{1,64}")
HEX_32 = _text(r"[0-9a-f]{64}")
SIGNATURE = _text(r"[0-9a-f]{128}")
SEAT = _integer(0, 3)
WINNER = OrNull(_integer(0, 1))
SCORE = _several(2, _exactly(int))
ENDINGS = frozenset(Ending)

MATCH = {
    "id": ID,
    "shuffle": OrNull(ID),
    "table": _integer(0),
    "rules": _exactly(dict),
    "players": _several(4, ID),
    "deals": [{"actions": _texts, "score": OrNull(SCORE)}],
    "score": SCORE,
    "winner": WINNER,
    "ending": TEXT,
    "loser_seat": OrNull(SEAT),
    "ruling": OrNull({"winner": WINNER, "score": SCORE}),
}
ARCHIVE = {
    "title": TEXT,
    "published": _text(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|\+00:00)"),
    "chain": OrNull(
        {
            "tournament": ID,
            "round": _integer(1),
            "number": _integer(1),
            "previous": OrNull(HEX_32),
            "final": _exactly(bool),
        }
    ),
    "shuffles": [
        {"id": ID, "commitment": HEX_32, "seed": HEX_32, "pledges": [OrNull(HEX_32)], "contributions": [OrNull(HEX_32)]}
    ],
    "pending": [{"id": ID, "commitment": HEX_32}],
    "matches": [MATCH],
    "site_key": HEX_32,
    "signature": SIGNATURE,
}
RECEIPT = {
    "site_key": HEX_32,
    "match": ID,
    "seat": SEAT,
    "lock": _text(r"batak/1 lock [A-Za-z0-9_-]{1,64} [0-9a-f]{64} [0-9a-f -]+"),
    "signature": SIGNATURE,
    "contribution": OrNull(HEX_32),
    "deals": [
        OrNull({"hand": OrNull(_several(HAND_SIZE, lambda card: TEXT(card) and card in PLACE)), "actions": _texts})
    ],
    "ending": OrNull(TEXT),
    "loser_seat": OrNull(SEAT),
}


def check_archive_shape(archive: Document) -> None:
    file, body = archive
    _conform(body, ARCHIVE, file, "")
    for index, match in enumerate(body["matches"]):
        place = Place(file, match=match["id"])
        if unknown := match["rules"].keys() - CHOICES.keys():
            raise Fault("unknown_rule", place, found=min(unknown))
        if key := malformed_rule(match["rules"]):
            raise Fault("wrong_shape", Place(file, f"matches[{index}].rules.{key}"))
        _check_ending_is_known(match["ending"], place)
        _check_distinct(match["players"], place)
    _check_distinct((each["id"] for each in body["shuffles"] + body["pending"]), Place(file))
    _check_distinct((match["id"] for match in body["matches"]), Place(file))
    for index, shuffle in enumerate(body["shuffles"]):
        if not _has_whole_tables(shuffle):
            raise Fault("wrong_shape", Place(file, f"shuffles[{index}]"))
    _check_one_match_a_table(archive)


def check_receipt_shape(receipt: Document) -> None:
    file, body = receipt
    _conform(body, RECEIPT, file, "")
    if body["ending"] is not None:
        _check_ending_is_known(body["ending"], Place(file, match=body["match"]))


def _conform(value: Any, shape: Any, file: str, path: str) -> None:
    if isinstance(shape, OrNull):
        if value is not None:
            _conform(value, shape.shape, file, path)
    elif isinstance(shape, dict) and isinstance(value, dict):
        for key, part in shape.items():
            # A missing key is not a null: no shape takes the ellipsis.
            _conform(value.get(key, ...), part, file, f"{path}.{key}" if path else key)
    elif isinstance(shape, list) and isinstance(value, list):
        for index, item in enumerate(value):
            _conform(item, shape[0], file, f"{path}[{index}]")
    elif not (callable(shape) and shape(value)):
        raise Fault("wrong_shape", Place(file, path))


def _check_ending_is_known(ending: str, place: Place) -> None:
    if ending not in ENDINGS:
        raise Fault("unknown_ending", place, found=ending)


def _check_distinct(ids: Iterable[str], place: Place) -> None:
    seen = set()
    for each in ids:
        if each in seen:
            raise Fault("repeated_id", place, found=each)
        seen.add(each)


def _has_whole_tables(shuffle: Json) -> bool:
    """Each table has four pledges, or else no pledge and no contribution."""
    pledges, contributions = shuffle["pledges"], shuffle["contributions"]
    if len(pledges) % 4 or len(pledges) != len(contributions):
        return False
    return all(
        all(pledges[start : start + 4]) or not any(pledges[start : start + 4] + contributions[start : start + 4])
        for start in range(0, len(pledges), 4)
    )


def _check_one_match_a_table(archive: Document) -> None:
    file, body = archive
    tables = {shuffle["id"]: set(locked_tables(shuffle)) for shuffle in body["shuffles"]}
    for match in body["matches"]:
        if match["shuffle"] is None:
            continue
        place = Place(file, shuffle=match["shuffle"], match=match["id"])
        if match["shuffle"] not in tables:
            raise Fault("unknown_shuffle", place)
        if tables[match["shuffle"]] and match["table"] not in tables[match["shuffle"]]:
            raise Fault("table_not_locked", place)
    seated = Counter((match["shuffle"], match["table"]) for match in body["matches"])
    for shuffle_id, locked in tables.items():
        for table in sorted(locked):
            if (count := seated[shuffle_id, table]) != 1:
                raise Fault("table_without_match", Place(file, shuffle=shuffle_id, table=table), found=count)
