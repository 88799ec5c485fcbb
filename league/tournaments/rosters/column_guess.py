"""Our best guess at what each column holds: by the headings or, failing those, by what stands in it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from league.tournaments.rosters import cells, contacts, remarks
from league.tournaments.rosters.draft import Role
from league.tournaments.rosters.headings import Holds, heading
from league.tournaments.rosters.sheets import Row

SAMPLE = 100  # rows that tell what a list is like
_SHORT_NUMBER = re.compile(r"\d{1,4}")
_NUMBER_OR_TIME = re.compile(r"[\W\d]+(?:TL|[AP]M.{0,9})?", re.IGNORECASE)


class Guess(NamedTuple):
    roles: dict[int, Role]
    row_a_player: bool = False
    doubted_at: Row | None = None  # None if there is no other likely reading


def by_headings(top: Row, rows: list[Row], per_entry: int) -> Guess:
    found = sorted((each.place, column, each.holds) for column, cell in enumerate(top.cells) if (each := heading(cell)))
    held = {kind: [column for _, column, holds in found if holds == kind] for kind in Holds}
    teams, players, surnames = held[Holds.TEAM], held[Holds.PLAYER] or held[Holds.PLAYERS], held[Holds.SURNAME]
    # A form adds columns of its own for whoever filled it in, such as "Username" over an address.
    names = [each for each in held[Holds.NAME] if not rows or _names_someone_new(rows, each, players)]
    if not players and not names:
        names = held[Holds.NAME]
    if len(players) < per_entry and not held[Holds.PLAYERS]:
        players, names = names + players, []
    if not players and per_entry > 1 and len(teams) == 1 and _mostly(rows, teams[0], cells.holds_a_pair):
        players, teams = teams, []
    teams = teams or names
    is_clear = 1 <= len(players) <= per_entry and len(teams) < 2 and len(surnames) in (0, len(players))
    if not is_clear or (per_entry == 1 and names):
        if len(players) < per_entry:
            return by_contents(rows, per_entry)._replace(doubted_at=top)
        return _guess(rows, per_entry, teams, players[:per_entry])._replace(doubted_at=top)
    guess = _guess(rows, per_entry, teams, players, surnames)
    if Role.BOTH in guess.roles.values() and not any(cells.holds_a_pair(row.at(players[0])) for row in rows[:SAMPLE]):
        # The partner may stand under a heading that we do not know.
        others = [each for each in _columns_of_names(rows) if each not in guess.roles]
        if others and not surnames:
            return _guess(rows, per_entry, teams, sorted([*players, others[0]]))._replace(doubted_at=top)
    return guess


def by_contents(rows: list[Row], per_entry: int) -> Guess:
    """The pair's name, if there is one, comes first."""
    used, most = _columns_of_names(rows), 2 * per_entry - 1
    if len(used) < per_entry and not any(_mostly(rows, each, cells.holds_a_pair) for each in used):
        used = _columns_in_use(rows)  # usernames may be numbers
    if len(used) > most:
        doubted = next(row for row in rows if row.at(used[most]))
        if len(used) >= 2 * per_entry and not any(
            _mostly(rows, each, _is_full_name) for each in used[-2 * per_entry :]
        ):
            parts = used[-2 * per_entry :]
            if _mostly(rows, used[-1], bool, of_all=True):
                guess = _guess(rows, per_entry, used[: -len(parts)], parts[::2], parts[1::2])
                return guess._replace(doubted_at=doubted)
        return _guess(rows, per_entry, used[: most - per_entry], used[most - per_entry : most])._replace(
            doubted_at=doubted
        )
    if len(used) == 3:
        first, second, third = (sum(_is_full_name(row.at(column)) for row in rows) for column in used)
        if first == second == len(rows) > max(2 * third, 1):  # two full names and then a word
            return _guess(rows, per_entry, used[2:], used[:2])._replace(doubted_at=rows[0])
        return _guess(rows, per_entry, used[:1], used[1:])
    if len(used) == 2 and (_is_in_twos(rows, used[0]) or _mostly(rows, used[1], cells.holds_two_names)):
        return _guess(rows, per_entry, used[:1], used[1:])
    return _guess(rows, per_entry, [], used)


def _guess(
    rows: list[Row], per_entry: int, teams: list[int], players: list[int], surnames: Sequence[int] = ()
) -> Guess:
    given = (Role.FIRST_NAME_1, Role.FIRST_NAME_2) if surnames else (Role.NAME_1, Role.NAME_2)
    roles = dict(zip(players, given, strict=False))
    roles.update(zip(surnames, (Role.SURNAME_1, Role.SURNAME_2), strict=False))
    if per_entry == 1 or not players:
        return Guess(roles)
    roles |= dict.fromkeys(teams[:1], Role.PAIR_NAME)
    if len(players) > 1:
        return Guess(roles)
    is_in_twos = _is_in_twos(rows, teams[0]) if teams else _is_numbered_in_twos(rows)
    if is_in_twos and not _mostly(rows, players[0], cells.holds_a_pair):
        return Guess(roles, row_a_player=True)
    return Guess(roles | {players[0]: Role.BOTH})


def _columns_in_use(rows: list[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def _columns_of_names(rows: list[Row]) -> list[int]:
    used = _columns_in_use(rows)
    if len(used) < 2:
        return used
    numbers = [row.at(used[0]).rstrip(".)") for row in rows]
    if numbers[0] == "1" and all(map(str.isdecimal, numbers)):
        del used[0]
    names: list[int] = []
    for column in used:
        is_figure = _mostly(rows, column, contacts.is_all) or _mostly(rows, column, _NUMBER_OR_TIME.fullmatch)
        if names:
            is_other = is_figure or _mostly(rows, column, remarks.is_note)
        else:  # the first may be the pair's name, which can be anything, such as 1907
            is_other = is_figure and not _mostly(rows, column, _SHORT_NUMBER.fullmatch)
        if not is_other:
            names.append(column)
    return names


def _names_someone_new(rows: list[Row], column: int, players: list[int]) -> bool:
    return any(
        (cell := row.at(column)) and not contacts.is_all(cell) and cell not in map(row.at, players)
        for row in rows[:SAMPLE]
    )


def _is_in_twos(rows: list[Row], column: int) -> bool:
    """Each name twice, or once with a blank under it."""
    filled = [row.at(column) or above.at(column) for above, row in pairwise(rows[:1] + rows)]
    times = Counter(filter(None, filled))
    is_merged = not any(row.at(column) for row in rows[1::2]) and all(row.at(column) for row in rows[::2])
    has_blanks = not all(row.at(column) for row in rows)
    return (is_merged or not has_blanks) and 2 * sum(each > 1 for each in times.values()) >= len(times) > 0


def _is_numbered_in_twos(rows: list[Row]) -> bool:
    numbers = [row.at(0) for row in rows]
    return all(map(str.isdecimal, numbers)) and numbers[::2] == numbers[1::2] and 2 * len(set(numbers)) == len(rows)


def _mostly(rows: list[Row], column: int, test: Callable[[str], object], of_all: bool = False) -> bool:
    sample = [row.at(column) for row in rows[:SAMPLE] if of_all or row.at(column)]
    return 2 * sum(bool(test(cell)) for cell in sample) > len(sample)


def _is_full_name(cell: str) -> bool:
    return " " in cell and not re.search(r"[\d:]", cell)
