"""A bracket laid out for a page: sections, each of columns, each of nodes from the top down.

Byes and empty nodes keep their places, so a column holds either half as many nodes as the one before it, or as many.
Give every column the same height and its nodes equal shares of it, and the connectors meet.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, get_args

from league.tournaments.formats.elimination import Node, SectionName
from league.tournaments.values import Label


@dataclass(frozen=True, slots=True)
class Column:
    round: int
    label: Label
    # To the column before: node i is fed by nodes 2i and 2i + 1 ("fork"), or by node i ("straight").
    connector: Literal["none", "fork", "straight"]
    nodes: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Section:
    name: SectionName
    columns: tuple[Column, ...]
    plays_for: tuple[int, int] | None = None  # the first and last place, among entries that have lost


@dataclass(frozen=True, slots=True)
class Bracket:
    sections: tuple[Section, ...]


def lay_out(nodes: Sequence[Node]) -> Bracket:
    parts: dict[tuple[SectionName, tuple[int, int] | None], list[Node]] = {}
    for node in sorted(nodes, key=lambda node: (get_args(SectionName).index(node.section), node.plays_for or ())):
        parts.setdefault((node.section, node.plays_for), []).append(node)
    return Bracket(tuple(Section(name, _columns(own), plays_for) for (name, plays_for), own in parts.items()))


def _columns(nodes: Sequence[Node]) -> tuple[Column, ...]:
    columns: list[Column] = []
    for number, in_round in groupby(nodes, key=lambda node: node.round):
        column = tuple(in_round)
        connector: Literal["none", "fork", "straight"] = "none"
        if columns:
            connector = "straight" if len(column) == len(columns[-1].nodes) else "fork"
        columns.append(Column(number, column[0].label, connector, column))
    return tuple(columns)
