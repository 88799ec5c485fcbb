"""A bracket is a list of ties, each saying where its two sides come from. Who fills it follows from the results.

A drawn match goes to a three-deal decider or to the higher seed, as does a drawn decider. After a double no-show
both are out, and whoever was to meet one of them has a bye.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from league.tournaments.formats.base import Format, Schedule, forfeit_if_left, keep_or_add, leavers
from league.tournaments.values import Decided, EntryId, Fixture, Label, Note, Snapshot

DECIDER_DEALS = 3

SectionName = Literal["winners", "losers", "final", "third_place", "places"]


@dataclass(frozen=True, slots=True)
class Source:
    """Where a side comes from: a seed, a place in or across the groups, a slot's winner or loser, or nowhere."""

    kind: Literal["seed", "group", "rest", "winner", "loser", "bye"]
    slot: str = ""
    group: str = ""
    place: int = 0  # the seed, or the place in the group, from 1
    line: int = 0  # tells the best of the rest apart


BYE = Source("bye")


@dataclass(frozen=True, slots=True)
class Tie:
    slot: str
    round: int
    section: SectionName
    label: Label
    sources: tuple[Source, Source]
    stage: float  # how far an entry has got that goes out here; only the order matters
    places: tuple[int, int] | None = None  # among losers: the best place left for its winner, and for its loser
    plays_for: tuple[int, int] | None = None  # among losers: the first and last place of its own bracket


@dataclass(frozen=True, slots=True)
class BracketPlace:
    """One side of a node. While ``known`` is false, show the source; known with no entry is a bye."""

    source: Source
    known: bool
    entry: EntryId | None


@dataclass(frozen=True, slots=True)
class Node:
    slot: str
    round: int
    section: SectionName
    label: Label
    stage: float
    seats: tuple[BracketPlace, BracketPlace]
    places: tuple[int, int] | None = None
    plays_for: tuple[int, int] | None = None
    fixtures: tuple[Fixture, ...] = ()  # a bye, a match, or a drawn match and its decider
    decided: bool = False
    winner: EntryId | None = None
    by_seed: bool = False

    @property
    def entries(self) -> tuple[EntryId, ...]:
        return tuple(seat.entry for seat in self.seats if seat.entry is not None)

    @property
    def loser(self) -> EntryId | None:
        if self.winner is None:
            return None
        return next((entry for entry in self.entries if entry != self.winner), None)


class BracketFormat(Format):
    has_bracket = True

    @abstractmethod
    def nodes(self, snapshot: Snapshot) -> list[Node]:
        """The whole bracket, each node after those that feed it, and last the one that names the champion."""

    def schedule(self, snapshot: Snapshot) -> Schedule:
        nodes = self.nodes(snapshot)
        notes = []
        for node in nodes:
            if node.by_seed:
                through_first = sorted(node.entries, key=lambda entry: entry != node.winner)
                notes.append(Note("higher_seed", node.round, tuple(through_first)))
            elif node.decided and node.winner is None and node.entries:
                notes.append(Note("both_absent", node.round, node.entries))
        finished = all(node.decided for node in nodes)
        if finished and bracket_winner(snapshot, nodes) is None:
            notes.append(Note("no_champion"))
        return Schedule(tuple(fixture for node in nodes for fixture in node.fixtures), tuple(notes), finished)


def bracket_winner(snapshot: Snapshot, nodes: Sequence[Node]) -> EntryId | None:
    """Who won the last node, unless it is disqualified, or had gone home and only byes carried it there."""
    final = nodes[-1]
    left = next((entrant.left for entrant in snapshot.entrants if entrant.id == final.winner), None)
    if left == "disqualified" or (left and final.loser is None):
        return None
    return final.winner


def seeded(snapshot: Snapshot) -> dict[Source, EntryId | None]:
    return {Source("seed", place=seed): entrant.id for seed, entrant in enumerate(snapshot.entrants, 1)}


def resolve(snapshot: Snapshot, ties: Sequence[Tie], starters: Mapping[Source, EntryId | None]) -> list[Node]:
    """Fill the ties from ``starters``: the opening places that are known, in seeding order."""
    play = _Play(snapshot, starters)
    known: dict[Source, EntryId | None] = {BYE: None, **starters}
    nodes: list[Node] = []
    for tie in ties:
        if tie.label == "final_decider" and not _needs_second_final(nodes[-1]):
            continue
        first, second = (BracketPlace(source, source in known, known.get(source)) for source in tie.sources)
        node = Node(tie.slot, tie.round, tie.section, tie.label, tie.stage, (first, second), tie.places, tie.plays_for)
        if first.known and second.known:
            node = play.settle(node)
        if node.decided:
            known[Source("winner", tie.slot)] = node.winner
            known[Source("loser", tie.slot)] = node.loser
        nodes.append(node)
    return nodes


def _needs_second_final(final: Node) -> bool:
    unbeaten = final.seats[0].entry
    return not final.decided or (unbeaten is not None and final.loser == unbeaten)


class _Play:
    def __init__(self, snapshot: Snapshot, starters: Mapping[Source, EntryId | None]) -> None:
        self.existing = {fixture.slot: fixture for fixture in snapshot.fixtures}
        self.gone = leavers(snapshot)
        self.seed = {entry: seed for seed, entry in enumerate(starters.values())}
        self.plays_decider = snapshot.settings.drawn == "decider"

    def settle(self, node: Node) -> Node:
        entries = node.entries
        if not entries:
            return replace(node, decided=True)
        if len(entries) == 1:
            bye = Fixture(node.slot, node.round, (entries, ()), node.label, bye="pairing")
            return replace(node, fixtures=(keep_or_add(bye, self.existing),), decided=True, winner=entries[0])

        sides = entries[:1], entries[1:]
        fixtures = [self._fixture(Fixture(node.slot, node.round, sides, node.label))]
        if _drawn(fixtures[0]) and self.plays_decider:
            fixtures.append(self._fixture(Fixture(f"{node.slot}-D", node.round, sides, "decider", DECIDER_DEALS)))
        node, last = replace(node, fixtures=tuple(fixtures)), fixtures[-1]
        if last.outcome is None:
            return node
        if _drawn(last):
            return replace(node, decided=True, winner=min(entries, key=self.seed.__getitem__), by_seed=True)
        winner = None if last.outcome.winner is None else last.sides[last.outcome.winner][0]
        return replace(node, decided=True, winner=winner)

    def _fixture(self, wanted: Fixture) -> Fixture:
        return forfeit_if_left(keep_or_add(wanted, self.existing), self.gone)


def _drawn(fixture: Fixture) -> bool:
    outcome = fixture.outcome
    return outcome is not None and outcome.winner is None and outcome.how != Decided.FORFEIT
