"""A list's rows, with what each column holds and which rows count: first as guessed, then as the organiser says."""

from dataclasses import dataclass, field
from enum import StrEnum

from league.tournaments.rosters import cells
from league.tournaments.rosters.faults import Fault
from league.tournaments.rosters.sheets import Row


class Role(StrEnum):
    IGNORED = "ignored"
    PAIR_NAME = "pair_name"
    BOTH = "both"
    NAME_1 = "name_1"
    FIRST_NAME_1 = "first_name_1"
    SURNAME_1 = "surname_1"
    NAME_2 = "name_2"
    FIRST_NAME_2 = "first_name_2"
    SURNAME_2 = "surname_2"
    TELEPHONE = "telephone"
    PAID = "paid"
    NOTE = "note"


PRIVATE_ROLES = (Role.TELEPHONE, Role.PAID, Role.NOTE)  # for the organiser's private list


# For each player, the columns that are joined into the name.
PARTS_OF_NAMES = (
    (Role.BOTH, Role.NAME_1, Role.FIRST_NAME_1, Role.SURNAME_1),
    (Role.NAME_2, Role.FIRST_NAME_2, Role.SURNAME_2),
)


@dataclass
class Choices:
    """All that the organiser can change."""

    roles: dict[int, Role] = field(default_factory=dict)  # by column, without the ignored ones
    row_a_player: bool = False
    left_out: set[int] = field(default_factory=set)
    edits: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    private: dict[int, Role] = field(default_factory=dict)  # by column, apart from the roles that make names


@dataclass
class Draft:
    rows: list[Row]
    per_entry: int
    choices: Choices = field(default_factory=Choices)
    headings: Row | None = None
    is_counted: bool = False  # its rows begin 1, 2, 3
    is_typed: bool = False  # lines, as in a chat, and not a table
    doubt_of_columns: Fault | None = None
    doubts_of_rows: list[Fault] = field(default_factory=list)

    @property
    def ticked(self) -> list[Row]:
        return [row for row in self.rows if row.number not in self.choices.left_out]

    @property
    def doubts(self) -> list[Fault]:
        return [self.doubt_of_columns] if self.doubt_of_columns else self.doubts_of_rows

    def text(self, row: Row, column: int) -> str:
        """What the organiser typed is taken as it is."""
        if (edited := self.choices.edits.get((row.number, column))) is not None:
            return edited
        if self.choices.roles.get(column) == Role.PAIR_NAME:
            return cells.as_pair_name(row.at(column))
        return cells.as_players(row.at(column), self.is_counted and not any(row.cells[:column]), self.is_typed)

    def revise(self, choices: Choices) -> None:
        """A doubt is settled once the organiser has changed what it is about."""
        if (choices.roles, choices.row_a_player) != (self.choices.roles, self.choices.row_a_player):
            self.doubt_of_columns = None
        touched = (choices.left_out ^ self.choices.left_out) | {row for row, _column in choices.edits}
        self.doubts_of_rows = [doubt for doubt in self.doubts_of_rows if doubt.row not in touched]
        self.choices = choices
