"""A bracket cut into parts that can be read from one page or screen. Up to 16 entries need one sheet."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from league.tournaments.formats.bracket_layout import Bracket, Column

# The losers' side has two columns of each height, so it is cut sooner.
_TALLEST = {"winners": 8, "losers": 4}
_WIDEST_CUT = 4


class Part(NamedTuple):
    section: str
    columns: tuple[Column, ...]
    plays_for: tuple[int, int] | None = None

    @property
    def height(self) -> int:
        return len(self.columns[0].nodes)


def sheets(bracket: Bracket | None) -> list[list[Part]]:
    """The early rounds of a large bracket, a part to a sheet; then one sheet with everything from the last 16 on."""
    if bracket is None:
        return []
    columns = {section.name: section.columns for section in bracket.sections}
    early: list[Part] = []
    closing: list[Part] = []
    for name in ("winners", "losers"):
        whole, tallest = columns.get(name, ()), _TALLEST[name]
        early += _early_parts(name, whole, tallest)
        last = tuple(column for column in whole if len(column.nodes) <= tallest)
        if name == "winners":
            last += tuple(replace(column, connector="straight") for column in columns.get("final", ()))
            last += columns.get("third_place", ())
        if last:
            closing.append(_part(name, last))
    return [*([part] for part in early), closing, *([part] for part in _for_lower_places(bracket))]


def _for_lower_places(bracket: Bracket) -> Iterator[Part]:
    tallest = _TALLEST["winners"]
    for section in (each for each in bracket.sections if each.name == "places"):
        last = _part("places", tuple(column for column in section.columns if len(column.nodes) <= tallest))
        for part in (*_early_parts("places", section.columns, tallest), last):
            yield part._replace(plays_for=section.plays_for)


def _early_parts(name: str, columns: tuple[Column, ...], tallest: int) -> Iterator[Part]:
    while columns and len(columns[0].nodes) > tallest:
        count = len(columns[0].nodes) // tallest
        band = [column for column in columns[:_WIDEST_CUT] if len(column.nodes) >= count]
        for index in range(count):
            yield _part(name, tuple(_share(column, index, count) for column in band))
        columns = columns[len(band) :]


def _share(column: Column, index: int, count: int) -> Column:
    size = len(column.nodes) // count
    return replace(column, nodes=column.nodes[index * size : (index + 1) * size])


def _part(name: str, columns: tuple[Column, ...]) -> Part:
    return Part(name, (replace(columns[0], connector="none"), *columns[1:]))
