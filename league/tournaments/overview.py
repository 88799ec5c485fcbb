"""What a tournament's pages show, derived once for each revision however many people are watching."""

import threading
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any, TypeVar

from flask_babel import gettext as _
from sqlalchemy import func, select

from league.accounts.models import Person
from league.core import runtime
from league.core.db import db, rows_in_turns
from league.core.errors import Refusal
from league.core.process import process
from league.tables.models import Match
from league.tournaments import formats, snapshots
from league.tournaments.formats.bracket_layout import Bracket
from league.tournaments.formats.catalogue import WITHOUT_A_TABLE
from league.tournaments.models import IN_THE_FIELD, Entry, EntryPlayer, Pairing, Tournament
from league.tournaments.standings import crosstables, history, order, places
from league.tournaments.standings.meetings import rounds_ended
from league.tournaments.values import Fixture, Side, Snapshot

Derived = TypeVar("Derived")

_TOURNAMENTS_KEPT = 64
_DRAWINGS_KEPT = 32  # of one tournament: pages and rounds, in each language


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    status: str
    number: int
    seed: int
    players: tuple[str, ...]
    person_ids: tuple[str, ...]

    @property
    def byline(self) -> str:
        """The players, unless the entry's name already says who they are."""
        names = " & ".join(self.players)
        return "" if names == self.name else names


@dataclass(frozen=True)
class Names:
    entries: dict[str, Listed]

    def side_name(self, side: Sequence[str]) -> str:
        """An entry may have been removed after a start was taken back."""
        return " & ".join(self.entries[entry_id].name if entry_id in self.entries else "—" for entry_id in side)


@dataclass(frozen=True)
class Overview(Names):
    snapshot: Snapshot
    postponed: frozenset[str] = frozenset()  # slots
    _answers: dict[Callable[..., Any], Any] = field(default_factory=dict)
    _deriving: threading.Lock = field(default_factory=threading.Lock)
    _drawings: dict[Hashable, str] = field(default_factory=dict)
    _drawing: threading.Lock = field(default_factory=threading.Lock)
    _earlier: dict[int, "Overview"] = field(default_factory=dict)

    def after_round(self, number: int | None) -> "Overview":
        """As it stood after that round; with none, as it stands."""
        if number is None:
            return self
        if number not in self.rounds:
            raise Refusal("no_such_round", _("Round %(number)d has not been paired.", number=number))
        if number not in self._earlier:
            self._earlier[number] = Overview(self.entries, history.after_round(self.snapshot, number))
        return self._earlier[number]

    @property
    def tables(self) -> tuple[order.Standings, ...]:
        return self._derived(places.standings) or ()

    @property
    def placings(self) -> tuple[places.Placing, ...]:
        return self._derived(places.placings) or tuple(places.Placing(each.id, 1) for each in self.snapshot.entrants)

    @property
    def winner(self) -> str | None:
        """Who is champion, if this is the stage that gives the title."""
        return self._derived(places.champion)

    @property
    def crosstables(self) -> tuple[crosstables.Crosstable, ...]:
        return self._derived(crosstables.crosstable) or ()

    @property
    def bracket(self) -> Bracket | None:
        return self._derived(formats.bracket)

    @property
    def has_crosstable(self) -> bool:
        return bool(self.snapshot.fixtures) and self.snapshot.settings.format not in WITHOUT_A_TABLE

    def _derived(self, derive: Callable[[Snapshot], Derived]) -> Derived | None:
        """Worked out off the loop, once: whoever asks meanwhile waits for the same answer."""
        if not self.snapshot.fixtures:
            return None
        with self._deriving:
            if derive not in self._answers:
                self._answers[derive] = runtime.off_loop(derive, self.snapshot)
            return self._answers[derive]

    def drawn(self, key: Hashable, draw: Callable[[], str]) -> str:
        """A part of a page that is the same for everyone who asks with this key."""
        with self._drawing:
            drawing = self._drawings[key] = self._drawings.pop(key, "") or draw()
            if len(self._drawings) > _DRAWINGS_KEPT:
                del self._drawings[next(iter(self._drawings))]
            return drawing

    @cached_property
    def rounds(self) -> list[int]:
        return sorted({fixture.round for fixture in self.snapshot.fixtures})

    @cached_property
    def current_round(self) -> int:
        """A postponed match does not keep its round current while later ones are to be played."""
        pending = ((each.slot in self.postponed, each.round) for each in self.snapshot.fixtures if each.pending)
        return min(pending, default=(False, max(self.rounds, default=1)))[1]

    @cached_property
    def rounds_ended(self) -> list[int]:
        return sorted(rounds_ended(self.snapshot.fixtures))

    @cached_property
    def last_round_counted(self) -> int:
        """The latest round in which cards were played or everything is decided; 0 before any."""
        played = (fixture.round for fixture in self.snapshot.fixtures if fixture.played)
        return max([0, *played, *(number for number in self.rounds_ended if number <= self.current_round)])

    @cached_property
    def tie_numbers(self) -> dict[str, int]:
        """A number for each place in the bracket, in the order played, so that one can refer to another."""
        sections = self.bracket.sections if self.bracket else ()
        nodes = [node for section in sections for column in section.columns for node in column.nodes]
        return {node.slot: number for number, node in enumerate(sorted(nodes, key=lambda node: node.round), 1)}

    @cached_property
    def in_bracket(self) -> set[str]:
        """After groups: those who went through."""
        return {entry for fixture in self.snapshot.fixtures if fixture.label != "group" for entry in fixture.entries}

    def have_met(self, fixture: Fixture) -> bool:
        return frozenset(fixture.sides) in self._meetings

    @cached_property
    def _meetings(self) -> set[frozenset[Side]]:
        return {frozenset(fixture.sides) for fixture in self.snapshot.fixtures}


@dataclass
class Latest:
    revision: int = -1
    other_changes: int = -1  # than plain results
    sequence: int = 0  # of the last match that had been settled
    overview: Overview | None = None
    reading: threading.Lock = field(default_factory=threading.Lock)


def of(tournament: Tournament) -> Overview:
    """Only for committed state: a revision that is rolled back will be used again."""
    latest, revision = _latest_of(tournament.id), tournament.revision
    other_changes = revision - tournament.plain_results
    with latest.reading:  # on PostgreSQL every query lets the next watcher in
        if latest.overview is None or latest.revision < revision:
            sequence = db.session.scalar(select(func.max(Match.sequence))) or 0
            if (seen := latest.overview) and latest.other_changes == other_changes and not tournament.plan.duplicate:
                snapshot = snapshots.with_results_since(seen.snapshot, tournament, latest.sequence)
                latest.overview = Overview(seen.entries, snapshot, seen.postponed)
            else:
                latest.overview = _read_whole(tournament)
            latest.revision, latest.other_changes, latest.sequence = revision, other_changes, sequence
        return latest.overview


def _read_whole(tournament: Tournament) -> Overview:
    snapshot = snapshots.of(tournament)  # first, so that an entry made meanwhile is not left nameless
    listed = _entries(Entry.tournament_id == tournament.id, Entry.status.in_(IN_THE_FIELD))
    postponed = select(Pairing.slot).filter_by(tournament_id=tournament.id, is_postponed=True, is_void=False)
    return Overview(listed, snapshot, frozenset(db.session.scalars(postponed)))


def names_of_all(tournament: Tournament) -> Names:
    """As the entries stand in this transaction, those outside the field included."""
    return Names(_entries(Entry.tournament_id == tournament.id))


def names_in(pairings: Iterable[Pairing]) -> Names:
    """For a few matches out of any number of tournaments, in one query."""
    cited = {entry_id for pairing in pairings for side in pairing.sides for entry_id in side}
    return Names(_entries(Entry.id.in_(cited)))


def _latest_of(tournament_id: str) -> Latest:
    kept = process().overviews
    kept[tournament_id] = kept.pop(tournament_id, Latest())
    if len(kept) > _TOURNAMENTS_KEPT:
        del kept[next(iter(kept))]
    return kept[tournament_id]


def _entries(*conditions: Any) -> dict[str, Listed]:
    players = (
        select(Entry.id, Entry.chosen_name, Entry.status, Entry.number, Entry.seed)
        .add_columns(Person.id.label("person_id"), Person.name)
        .join(Entry.players)
        .join(EntryPlayer.person)
        .where(*conditions)
        .order_by(Entry.number, Entry.id, EntryPlayer.place)
    )
    return {entry_id: _listed(list(rows)) for entry_id, rows in groupby(rows_in_turns(players), lambda row: row.id)}


def _listed(players: list[Any]) -> Listed:
    entry, names = players[0], tuple(player.name for player in players)
    name, person_ids = entry.chosen_name or " & ".join(names), tuple(player.person_id for player in players)
    return Listed(entry.id, name, entry.status, entry.number, entry.seed, names, person_ids)
