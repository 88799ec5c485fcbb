"""Every result at a glance: entry by entry where everyone meets, entry by round where rounds are paired in turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from league.tournaments.formats import FORMATS
from league.tournaments.standings.meetings import Meeting
from league.tournaments.standings.order import Row, Standings
from league.tournaments.values import EntryId, Snapshot


@dataclass(frozen=True, slots=True)
class Line:
    row: Row
    # One cell a column: two games in a double round robin, none on the diagonal or for a round missed.
    cells: tuple[tuple[Meeting, ...], ...]


@dataclass(frozen=True, slots=True)
class Crosstable:
    group: str
    by: Literal["entry", "round"]
    columns: tuple[EntryId, ...] | tuple[int, ...]  # the entries in the order of the lines, or the rounds
    lines: tuple[Line, ...]
    numbers: Mapping[EntryId, int]  # each entry's line, from 1, by which a cell can name an opponent


def crosstable(snapshot: Snapshot) -> tuple[Crosstable, ...]:
    """One for each table of the standings, and none for a knockout or a double elimination."""
    rules = FORMATS[snapshot.settings.format]
    tables = rules.tables(snapshot)
    if rules.pairs_by_round:
        return (_by_round(tables[0], max((fixture.round for fixture in snapshot.fixtures), default=0)),)
    return tuple(_by_entry(table) for table in tables if table.group or not rules.has_bracket)


def _by_entry(table: Standings) -> Crosstable:
    entries = tuple(row.entry for row in table.rows)
    lines = tuple(
        Line(row, tuple(tuple(meeting for meeting in row.meetings if entry in meeting.opponents) for entry in entries))
        for row in table.rows
    )
    return Crosstable(table.group, "entry", entries, lines, _numbers(table))


def _by_round(table: Standings, last_round: int) -> Crosstable:
    rounds = tuple(range(1, last_round + 1))
    lines = tuple(
        Line(row, tuple(tuple(meeting for meeting in row.meetings if meeting.round == number) for number in rounds))
        for row in table.rows
    )
    return Crosstable(table.group, "round", rounds, lines, _numbers(table))


def _numbers(table: Standings) -> dict[EntryId, int]:
    return {row.entry: number for number, row in enumerate(table.rows, 1)}
