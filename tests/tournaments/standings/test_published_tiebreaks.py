"""The Swiss of Mario Held's Exercises in Tie-Breaking (FIDE C.07, 2023), scored 1, ½, 0.

"+" won, "=" drew and "-" lost against that number; F by forfeit; B a pairing bye; H a requested bye; Z absent.
Cut-1 for numbers 2, 6 and 10 is not published, and is worked out by the same rule.
"""

import pytest

from league.tournaments.standings.places import standings
from league.tournaments.values import Decided, Entrant, Fixture, Outcome, Points, Settings, Snapshot

TABLE = """
 1  +9  =13 =2   +15  =4   3.5 12.5 11.0  8.00
 2  +10 +7  =1   +16  =3   4.0 13.0 12.0  9.50
 3  =11 +6  +8   =4   =2   3.5 15.5 13.0 10.50
 4  +12 H   +13  =3   =1   3.5 15.0 11.5  9.75
 5  -13 -15 +11  =7   +10  2.5  8.5  7.5  4.25
 6  -14 -3  B    +10  +8   3.0 12.0 11.0  6.50
 7  +15 -2  -16  =5   -11  1.5 14.5 12.5  3.25
 8  =16 +14 -3   +13  -6   2.5 13.5 12.0  5.25
 9  -1  -10 H    -F11 B    1.5  9.0  7.5  2.25
10  -2  +9  -15  -6   -5   1.0 13.0 11.5  1.50
11  =3  -16 -5   +F9  +7   2.5 13.5 12.0  5.75
12  -4  B   +F14 Z    Z    2.0 11.5  9.5  4.00
13  +5  =1  -4   -8   -14  1.5 14.0 12.0  4.25
14  +6  -8  -F12 Z    +13  2.0 11.0  9.0  4.50
15  -7  +5  +10  -1   -16  2.0 12.0 11.0  3.50
16  =8  +11 +7   -2   +15  3.5 12.5 11.0  7.25
"""
LINES = [line.split() for line in TABLE.strip().splitlines()]
RULES = ("buchholz", "buchholz_cut1", "sonneborn_berger")


def fixtures():
    for entry, *cells in LINES:
        for number, cell in enumerate(cells[:5], 1):
            slot, opponent = f"{number}-{entry}", cell.lstrip("+-=F")
            if cell in ("B", "H"):
                yield Fixture(slot, number, ((entry,), ()), bye="pairing" if cell == "B" else "requested")
            elif cell != "Z" and int(entry) < int(opponent):
                how = Decided.FORFEIT if "F" in cell else Decided.PLAYED
                outcome = Outcome(how, {"+": 0, "-": 1, "=": None}[cell[0]])
                yield Fixture(slot, number, ((entry,), (opponent,)), outcome=outcome)


@pytest.fixture(scope="module")
def rows():
    entrants = tuple(Entrant(line[0], left="withdrawn" if line[0] == "12" else None) for line in LINES)
    settings = Settings("swiss", rounds=5, points=Points(1, 0.5, 0, 1), tiebreaks=RULES)
    (table,) = standings(Snapshot(settings, entrants, tuple(fixtures())))
    return {row.entry: row for row in table.rows}


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[0])
def test_points_and_tiebreaks_are_as_published(rows, line):
    row = rows[line[0]]
    assert [row.points, *(row.tiebreaks[rule] for rule in RULES)] == [float(value) for value in line[6:]]


def test_each_tie_names_the_rule_that_split_it(rows):
    assert [(row.entry, row.decided_by) for row in rows.values()][:6] == [
        ("2", None),
        ("3", "buchholz"),
        ("4", "buchholz"),
        ("1", "sonneborn_berger"),
        ("16", "sonneborn_berger"),
        ("6", None),
    ]
