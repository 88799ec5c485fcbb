"""Who stands where: by the table, or in a bracket by how far each entry got."""

from dataclasses import dataclass, replace
from itertools import groupby
from math import inf

from league.tournaments.formats import FORMATS
from league.tournaments.formats.elimination import BracketFormat, Node, bracket_winner
from league.tournaments.standings.order import Standings
from league.tournaments.values import EntryId, Settings, Snapshot


@dataclass(frozen=True, slots=True)
class Placing:
    entry: EntryId
    rank: int


def tiebreaks_of(settings: Settings) -> tuple[str, ...]:
    return FORMATS[settings.format].tiebreaks(settings)


def standings(snapshot: Snapshot) -> tuple[Standings, ...]:
    """One table, or one for each group. A knockout's table is in the order of its placings, whatever the points."""
    rules = FORMATS[snapshot.settings.format]
    tables = rules.tables(snapshot)
    if not rules.has_bracket or tables[0].group:
        return tables
    rows = {row.entry: row for row in tables[0].rows}
    ranked = (replace(rows[placing.entry], rank=placing.rank, decided_by=None) for placing in placings(snapshot))
    return (Standings("", tuple(ranked)),)


def placings(snapshot: Snapshot) -> tuple[Placing, ...]:
    """Every entrant, best first. Those who went out of a bracket at the same stage share a rank."""
    rules = FORMATS[snapshot.settings.format]
    if not isinstance(rules, BracketFormat):
        return tuple(Placing(row.entry, row.rank) for row in rules.tables(snapshot)[0].rows)

    nodes = rules.nodes(snapshot)
    winner = bracket_winner(snapshot, nodes)
    reach = _reach(nodes, winner)
    group_rank = {row.entry: row.rank for table in rules.tables(snapshot) if table.group for row in table.rows}
    merit = {
        entrant.id: (entrant.left != "disqualified", reach.get(entrant.id, (-group_rank.get(entrant.id, 0), 0)))
        for entrant in snapshot.entrants
    }
    rank = 1 if nodes[-1].decided and winner is None else 0  # a title that nobody won stays vacant
    placed: list[Placing] = []
    for _, level in groupby(sorted(merit, key=merit.__getitem__, reverse=True), key=merit.__getitem__):
        rank = max(rank, len(placed)) + 1
        placed += [Placing(entry, rank) for entry in level]
    return tuple(placed)


def champion(snapshot: Snapshot) -> EntryId | None:
    """None until the end, and at an end that nobody earned: no finalist came, or no match was ever played."""
    rules = FORMATS[snapshot.settings.format]
    if (
        not snapshot.fixtures
        or any(fixture.pending for fixture in snapshot.fixtures)
        or not (snapshot.is_cut_short or rules.schedule(snapshot).finished)
    ):
        return None
    if isinstance(rules, BracketFormat):
        return bracket_winner(snapshot, rules.nodes(snapshot))
    top = rules.tables(snapshot)[0].rows[0]
    earned = not top.struck and top.left != "disqualified" and top.played > 0
    return top.entry if earned and any(fixture.played for fixture in snapshot.fixtures) else None


def _reach(nodes: list[Node], winner: EntryId | None) -> dict[EntryId, tuple[float, float]]:
    """The stage at which each entry went out, which is infinite for one that can still win; then its place there."""
    reach: dict[EntryId, tuple[float, float]] = {}
    for node in nodes:
        for entry in node.entries:
            if node.places:
                reach[entry] = node.stage, -node.places[entry != node.winner]
            else:
                reach[entry] = node.stage if node.decided and entry != winner else inf, -inf
    return reach
