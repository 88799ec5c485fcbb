"""The entries that a draft's ticked rows and chosen columns amount to. Nothing is guessed here."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flask_babel import lazy_gettext as _l

from league.core.names import folded
from league.tournaments.private_list.operations import Private
from league.tournaments.rosters import cells, contacts, private_columns, sheets
from league.tournaments.rosters.draft import PARTS_OF_NAMES, Draft, Role
from league.tournaments.rosters.faults import Fault
from league.tournaments.rosters.sheets import Row


class Listing(NamedTuple):
    row: int
    name: str
    players: tuple[str, ...]  # an empty string for one who is missing
    partners_row: int | None = None  # where each player has a row
    private: Private = Private()


@dataclass
class Roster:
    draft: Draft
    listings: list[Listing] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    passed_over: list[Row] = field(default_factory=list)  # unticked, or without a name


def of(draft: Draft) -> Roster:
    roster = Roster(draft)
    if cause := _wrong_with_columns(draft):
        roster.faults.append(Fault(None, "ambiguous_columns", cause))
        return roster
    roster.listings = list(_listed(draft, roster))
    if draft.choices.row_a_player:
        roster.listings = _paired(roster.listings, roster.faults)
    rows = {row.number: row for row in draft.rows}
    for place, listing in enumerate(roster.listings[: sheets.MAX_ROWS]):
        own = [rows[number] for number in (listing.row, listing.partners_row) if number]
        roster.listings[place] = listing._replace(private=private_columns.of(draft, own))
    if len(roster.listings) > sheets.MAX_ROWS:
        roster.faults.append(sheets.too_many_rows().fault)
    if not roster.listings and not roster.faults:
        roster.faults.append(sheets.empty().fault)
    return roster


def _wrong_with_columns(draft: Draft) -> Any:
    roles = list(draft.choices.roles.values())
    first, second = ([role for role in roles if role in parts] for parts in PARTS_OF_NAMES)
    wholes = [[role for role in each if role not in (Role.SURNAME_1, Role.SURNAME_2)] for each in (first, second)]
    if len(set(roles)) < len(roles) or max(map(len, wholes)) > 1 or (Role.BOTH in roles and second):
        return _l("Two columns are said to hold the same name. Change or ignore one of them.")
    if draft.choices.row_a_player and (second or Role.BOTH in roles):
        return _l("Where each player has a row, only player 1's columns are used. Change or ignore the others.")
    if not first:
        return _l("Say which column holds the players.")
    if draft.per_entry > 1 and not (second or Role.BOTH in roles or draft.choices.row_a_player):
        return _l("Say which column holds player 2, or that one cell holds both, or that each player has a row.")
    return None


def _listed(draft: Draft, roster: Roster) -> Iterator[Listing]:
    columns = {role: column for column, role in draft.choices.roles.items()}
    per_row = 1 if draft.choices.row_a_player else draft.per_entry
    for row in draft.rows:
        is_ticked = row.number not in draft.choices.left_out
        texts = {role: draft.text(row, column) for role, column in columns.items() if is_ticked}
        if not any(texts.values()):
            if not row.filled[0].isdecimal() or row.filled[1:]:  # a numbered row that nobody took is just empty
                roster.passed_over.append(row)
            continue
        name = texts.get(Role.PAIR_NAME, "")
        players = [" ".join(filter(None, map(texts.get, parts))) for parts in PARTS_OF_NAMES]
        if Role.BOTH in columns:
            cell = players[0]
            name, both = (name, cell) if name else cells.name_and_players(cell)
            players = [*cells.partners(both), ""]
            is_cut_up = any(players[per_row:]) or not any(map(contacts.found_in, (name, *players)))
            if is_cut_up and contacts.found_in(cell):  # its pieces may look harmless
                roster.faults.append(Fault(row.number, "not_a_name", contacts.refusal(cell)))
                continue
            if any(players[per_row:]):
                cause = _l("There are more than two names in “%(cell)s”.", cell=cell)
                roster.faults.append(Fault(row.number, "too_many_players", cause))
                continue
        yield Listing(row.number, name, tuple(players[:per_row]))


def _paired(singles: list[Listing], faults: list[Fault]) -> list[Listing]:
    """Rows with one pair's name belong together. A row without one completes the row above, as under a merged cell."""
    pairs: list[Listing] = []
    places: dict[str, int] = {}
    for single in singles:
        is_open = pairs and not pairs[-1].partners_row
        place = places.get(folded(single.name)) if single.name else len(pairs) - 1 if is_open else None
        if place is None:
            places[folded(single.name)] = len(pairs)
            pairs.append(single._replace(players=(*single.players, "")))
        elif (pair := pairs[place]).partners_row:
            cause = _l("%(name)s has two players already: see row %(row)d.", name=pair.name, row=pair.row)
            faults.append(Fault(single.row, "too_many_players", cause))
        else:
            pairs[place] = pair._replace(players=(pair.players[0], *single.players), partners_row=single.row)
    return pairs
