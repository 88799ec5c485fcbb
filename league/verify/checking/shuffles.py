"""A revealed shuffle: was every promise kept, and which lock and key follow from it?"""

from typing import NamedTuple

from engine import shuffle as fair
from league.core.signing import digest
from league.verify.checking.reading import Document
from league.verify.checking.verdict import Fault, Json, Place


class Locked(NamedTuple):
    """``lock`` is the text that the server must have signed at the table."""

    lock: str
    key: str
    contributions: list[str | None]


def locked_tables(shuffle: Json) -> list[int]:
    return [table for table, pledge in enumerate(shuffle["pledges"][::4]) if pledge]


def check_shuffles(archive: Document) -> dict[str, Locked]:
    """Gives the shuffles that were locked, by id."""
    matches = {(match["shuffle"], match["table"]): match for match in archive.body["matches"]}
    locked = {}
    for shuffle in archive.body["shuffles"]:
        tables = [matches.get((shuffle["id"], table)) for table in range(len(shuffle["pledges"]) // 4)]
        _check_promises(shuffle, tables, Place(archive.file, shuffle=shuffle["id"]))
        if locked_tables(shuffle):
            locked[shuffle["id"]] = _locked(shuffle, tables)
    return locked


def _check_promises(shuffle: Json, tables: list[Json | None], place: Place) -> None:
    if fair.commitment(shuffle["id"], shuffle["seed"]) != shuffle["commitment"]:
        raise Fault("other_seed", place._replace(match=next((match["id"] for match in tables if match), None)))
    for index, contribution in enumerate(shuffle["contributions"]):
        if contribution and fair.pledge(shuffle["id"], index, contribution) != shuffle["pledges"][index]:
            match = tables[index // 4]
            assert match, "the shape allows contributions only at tables that have a match"
            raise Fault("other_contribution", place._replace(match=match["id"], seat=index % 4))


def _locked(shuffle: Json, tables: list[Json | None]) -> Locked:
    seating = [
        {"match": match["id"], "players": match["players"], "rules": match["rules"]} if match else None
        for match in tables
    ]
    return Locked(
        fair.lock_text(shuffle["id"], shuffle["commitment"], digest(seating), shuffle["pledges"]),
        fair.key(shuffle["id"], shuffle["seed"], shuffle["contributions"]),
        shuffle["contributions"],
    )
