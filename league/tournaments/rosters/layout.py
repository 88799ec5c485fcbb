"""Finding the names in a sheet: by its headings or, without any, by its shape. What is in doubt is not guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, zip_longest
from typing import Any, NamedTuple

from flask_babel import lazy_gettext as _l

from league.tournaments.rosters import sheets
from league.tournaments.rosters.faults import Fault, Unreadable
from league.tournaments.rosters.headings import Holds, heading, is_numbered_team, sounds_like_a_title
from league.tournaments.rosters.sheets import Row

_BETWEEN_PARTNERS = re.compile(r" ?[&/+,–—] ?| (?:-|ve|and) ", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^\d{1,4} ?[.)-] ?(?=[^\W\d])")
_LEFT_OPEN = re.compile(r"[-–—?.]*")
_TEXT_MARK = re.compile(r"(?:^|(?<=[,;]))'(?= ?[=+@-])")  # what keeps a name from being a formula in a CSV file
_MOST_TITLE_ROWS = 3


class Listing(NamedTuple):
    row: int
    name: str
    players: tuple[str, ...]  # an empty string for one who is missing


@dataclass
class Roster:
    listings: list[Listing] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    passed_over: list[Row] = field(default_factory=list)  # titles and headings


class Columns(NamedTuple):
    team: int | None
    players: Sequence[int]  # one column for a pair holds both names
    surnames: Sequence[int] = ()


def read(data: bytes, per_entry: int) -> Roster:
    """Pure and slow: call it off the loop."""
    rows = _the_list(sheets.read(data))
    top = _row_of_headings(rows)
    roster = _by_headings(rows, top, per_entry) if top else _by_shape(rows, per_entry)
    if len(roster.listings) > sheets.MAX_ROWS:
        raise sheets.too_many_rows()
    if not roster.listings and not roster.faults:
        raise Unreadable("empty", _l("There are no names in this list."))
    return roster


def _the_list(by_sheet: dict[str, list[Row]]) -> list[Row]:
    filled = {title: rows for title, rows in by_sheet.items() if rows}
    likely = {title: rows for title, rows in filled.items() if _row_of_headings(rows)} or filled
    if len(likely) > 1:
        cause = _l("Several sheets could be the list: %(names)s. Keep one, or paste it.", names=", ".join(likely))
        raise Unreadable("several_sheets", cause)
    return next(iter(likely.values()), [])


def _row_of_headings(rows: list[Row]) -> Row | None:
    def headings_in(row: Row) -> int:
        return 0 if any(map(is_numbered_team, row.filled)) else sum(heading(cell) is not None for cell in row.filled)

    top = rows[: sheets.TOP_ROWS]
    best = max(top, key=headings_in, default=None)
    if best is None or not headings_in(best):
        return None
    # A lone "Players" over several columns is a title.
    is_lone = len(best.filled) == 1 and all(len(row.filled) > 1 for row in top if row.number > best.number)
    return None if is_lone and best is not top[-1] else best


def _by_headings(rows: list[Row], top: Row, per_entry: int) -> Roster:
    columns, start = _headed_columns(top, per_entry), rows.index(top)
    roster = Roster(passed_over=rows[: start + 1])
    for row in rows[:start]:
        is_full = len(row.filled) >= len(top.filled) and all(_is_wordy(row.at(each)) for each in columns.players)
        if is_full and (len(set(row.filled)) > 1 or start > _MOST_TITLE_ROWS):
            cause = _l("This looks like an entry, but stands above the headings in row %(top)d.", top=top.number)
            roster.faults.append(Fault(row.number, "above_headings", cause))
    for row in rows[start + 1 :]:
        if row.filled == top.filled:
            roster.passed_over.append(row)
        elif any(row.cells[len(top.cells) :]):
            cause = _l("There are more cells than headings. Put a name that holds a comma in quotation marks.")
            roster.faults.append(Fault(row.number, "extra_cells", cause))
        else:
            _add(roster, row, columns, per_entry)
    return roster


def _headed_columns(top: Row, per_entry: int) -> Columns:
    found = sorted((each.place, column, each.holds) for column, cell in enumerate(top.cells) if (each := heading(cell)))
    held = {kind: [column for _, column, holds in found if holds == kind] for kind in Holds}
    teams, players, names = held[Holds.TEAM], held[Holds.PLAYER] or held[Holds.PLAYERS], held[Holds.NAME]
    if len(players) < per_entry and not held[Holds.PLAYERS]:
        players, names = names + players, []
    elif per_entry == 1 and names:
        raise _in_doubt(top, per_entry)
    teams, surnames = teams or names, held[Holds.SURNAME]
    if not 1 <= len(players) <= per_entry or len(teams) > 1 or len(surnames) not in (0, len(players)):
        raise _in_doubt(top, per_entry)
    return Columns(teams[0] if teams and per_entry > 1 else None, players, surnames)


def _by_shape(rows: list[Row], per_entry: int) -> Roster:
    widest = max((len(row.filled) for row in rows), default=0)

    def is_title(row: Row) -> bool:
        (first, *others) = row.filled
        is_alone = not others and len(rows) > 1
        return is_alone and (widest > 2 or sounds_like_a_title(first) or heading(first) is not None)

    listed = list(dropwhile(is_title, rows))
    roster = Roster(passed_over=rows[: len(rows) - len(listed)])
    if listed:
        columns = _unheaded_columns(listed, per_entry)
        for row in listed:
            _add(roster, row, columns, per_entry)
    return roster


def _unheaded_columns(rows: list[Row], per_entry: int) -> Columns:
    """The pair's name, if there is one, comes first."""
    cells = dict(enumerate(zip_longest(*(row.cells for row in rows), fillvalue="")))
    used = [column for column in cells if any(cells[column])]
    if len(used) > 1 and all(cell.rstrip(".)") == str(number) for number, cell in enumerate(cells[used[0]], 1)):
        del used[0]
    if len(used) > 2 * per_entry - 1:
        raise _in_doubt(next(row for row in rows if row.at(used[2 * per_entry - 1])), per_entry)
    numbered = [_differ_only_in_number(row.filled[-2:]) for row in rows[:2]]
    if numbered == [True, False] and not any(map(str.isdigit, "".join(rows[1].filled[-2:]))):
        raise _in_doubt(rows[0], per_entry)  # headings, in words that we do not know
    if len(used) == 3:
        first, second, third = (sum(" " in cell and _is_wordy(cell) for cell in cells[column]) for column in used)
        if first == second == len(rows) > max(2 * third, 1):
            raise _in_doubt(rows[0], per_entry)  # two full names and then a word: the pair's name may be last
        return Columns(used[0], used[1:])
    if len(used) == 2 and any(_BETWEEN_PARTNERS.search(cell) for cell in cells[used[1]] if "," not in cell):
        return Columns(used[0], used[1:])
    return Columns(None, used)


def _add(roster: Roster, row: Row, columns: Columns, per_entry: int) -> None:
    def name_in(column: int | None) -> str:
        return "" if _LEFT_OPEN.fullmatch(row.at(column)) else _TEXT_MARK.sub("", row.at(column))

    players = [
        _LIST_NUMBER.sub("", f"{name_in(given)} {name_in(family)}".strip())
        for given, family in zip_longest(columns.players, columns.surnames)
    ]
    if not any(players) and not name_in(columns.team):
        if not row.filled[0].isdecimal() or row.filled[1:]:  # a numbered row that nobody took is just empty
            roster.passed_over.append(row)
        return
    if len(players) < per_entry:
        players = [*_BETWEEN_PARTNERS.split(players[0]), ""]
        if any(players[per_entry:]):
            cause = _l("There are more than two names in “%(cell)s”.", cell=row.at(columns.players[0]))
            roster.faults.append(Fault(row.number, "too_many_players", cause))
            return
    roster.listings.append(Listing(row.number, name_in(columns.team), tuple(players[:per_entry])))


def _is_wordy(cell: str) -> bool:
    return bool(cell) and not re.search(r"[\d:]", cell)


def _differ_only_in_number(cells: list[str]) -> bool:
    return len(cells) == 2 and "1" in cells[0] and cells[0].replace("1", "2") == cells[1]


def _in_doubt(row: Row, per_entry: int) -> Unreadable:
    advice: Any = _l("It is not clear which columns hold the players. Head them “Team”, “Player 1” and “Player 2”.")
    if per_entry == 1:
        advice = _l("This event takes one player a row. Head the column of names “Player”.")
    return Unreadable("ambiguous_columns", advice, row.number)
