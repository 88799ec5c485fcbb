"""Round robins in groups, then a knockout of the best of each, in which group-mates meet as late as possible."""

from collections import defaultdict
from dataclasses import replace
from math import ceil
from string import ascii_uppercase

from league.tournaments.formats import best_of_the_rest
from league.tournaments.formats.base import Schedule
from league.tournaments.formats.elimination import BracketFormat, Node, Source, resolve
from league.tournaments.formats.knockout import depth, knockout_ties, seed_lines
from league.tournaments.formats.round_robin import RoundRobin
from league.tournaments.standings.order import Row, Standings
from league.tournaments.values import Entrant, EntryId, Fixture, FormatError, Settings, Snapshot


class Groups(BracketFormat):
    def check(self, settings: Settings, field_size: int | None) -> None:
        if settings.groups is not None and settings.groups < 1:
            raise FormatError("too_few_groups", least=1)
        groups = settings.groups if field_size is None else _group_count(settings, field_size)
        least = 2 if groups == 1 else 1
        if settings.qualifiers < least:
            raise FormatError("too_few_qualifiers", least=least)
        if field_size is None or groups is None:
            return
        if groups > field_size // 2:
            raise FormatError("too_many_groups", most=field_size // 2, entries=field_size)
        largest = RoundRobin.max_entries
        if field_size > groups * largest:
            raise FormatError("group_too_large", most=largest, groups=ceil(field_size / largest))
        if settings.qualifiers > field_size // groups:
            raise FormatError("too_many_qualifiers", most=field_size // groups)
        if settings.best_of_the_rest > (most := min(groups - 1, field_size - groups * settings.qualifiers)):
            raise FormatError("too_many_of_the_rest", most=most)

    def planned_rounds(self, settings: Settings, field_size: int) -> int:
        going_through = _group_count(settings, field_size) * settings.qualifiers + settings.best_of_the_rest
        return _group_rounds(settings, field_size) + depth(going_through)

    def schedule(self, snapshot: Snapshot) -> Schedule:
        stages = [RoundRobin(name).schedule(group) for name, group in _groups(snapshot).items()]
        fixtures = tuple(fixture for stage in stages for fixture in stage.fixtures)
        knockout = super().schedule(snapshot)
        notes = tuple(note for stage in (*stages, knockout) for note in stage.notes)
        return Schedule(fixtures + knockout.fixtures, notes, knockout.finished)

    def tables(self, snapshot: Snapshot) -> tuple[Standings, ...]:
        left = {entrant.id: entrant.left for entrant in snapshot.entrants}
        tables = (RoundRobin(name).tables(group)[0] for name, group in _groups(snapshot).items())
        return tuple(
            replace(table, rows=tuple(replace(row, left=left[row.entry]) for row in table.rows)) for table in tables
        )

    def nodes(self, snapshot: Snapshot) -> list[Node]:
        settings, groups = snapshot.settings, _groups(snapshot)
        seeds = _knockout_seeds(len(groups), settings.qualifiers)
        seeds += [Source("rest", place=settings.qualifiers + 1, line=line) for line in range(settings.best_of_the_rest)]
        qualified = _qualified(snapshot, groups, seeds)
        starters = {seed: qualified[seed] for seed in seeds if seed in qualified}
        ties = knockout_ties(seeds, settings, _group_rounds(settings, len(snapshot.entrants)))
        return resolve(snapshot, ties, starters)


def _group_count(settings: Settings, field_size: int) -> int:
    """By default groups of about four, or larger where that many are to qualify."""
    return settings.groups or max(1, min((field_size + 2) // 4, field_size // max(1, settings.qualifiers)))


def _group_rounds(settings: Settings, field_size: int) -> int:
    return RoundRobin().planned_rounds(settings, ceil(field_size / _group_count(settings, field_size)))


def _group_name(index: int) -> str:
    """A to Z, then AA, AB and on."""
    before, letter = divmod(index, len(ascii_uppercase))
    return (_group_name(before - 1) if before else "") + ascii_uppercase[letter]


def _groups(snapshot: Snapshot) -> dict[str, Snapshot]:
    """Each group as a tournament of its own. Seeds are dealt to and fro: A, B, C, C, B, A."""
    count = _group_count(snapshot.settings, len(snapshot.entrants))
    fixtures: dict[str, list[Fixture]] = defaultdict(list)
    in_knockout: set[EntryId] = set()
    for fixture in snapshot.fixtures:
        if fixture.label == "group":
            fixtures[fixture.slot.partition(":")[0]].append(fixture)
        else:
            in_knockout.update(fixture.entries)

    members: list[list[Entrant]] = [[] for _ in range(count)]
    for seed, entrant in enumerate(snapshot.entrants):
        lap, index = divmod(seed, count)
        # Leaving during the knockout forfeits there, and does not reopen the group.
        members[-1 - index if lap % 2 else index].append(
            replace(entrant, left=None) if entrant.left and entrant.id in in_knockout else entrant
        )
    names = map(_group_name, range(count))
    return {
        name: Snapshot(snapshot.settings, tuple(entrants), tuple(fixtures[name]))
        for name, entrants in zip(names, members, strict=True)
    }


def _qualified(snapshot: Snapshot, groups: dict[str, Snapshot], seeds: list[Source]) -> dict[Source, EntryId | None]:
    """Who holds each qualifying place. The knockout opens when all groups have ended, and leavers are passed over."""
    ended = {
        name: replace(group, fixtures=stage.fixtures)
        for name, group in groups.items()
        if (stage := RoundRobin(name).schedule(group)).finished
    }
    if len(ended) < len(groups) and all(fixture.label == "group" for fixture in snapshot.fixtures):
        return {}
    places: dict[Source, EntryId | None] = {}
    next_placed: dict[str, Row] = {}
    for name, group in ended.items():
        staying = (row for row in RoundRobin(name).tables(group)[0].rows if not row.left)
        for place in range(1, snapshot.settings.qualifiers + 1):
            places[Source("group", group=name, place=place)] = row.entry if (row := next(staying, None)) else None
        if row := next(staying, None):
            next_placed[name] = row
    if snapshot.settings.best_of_the_rest and len(ended) == len(groups):
        places |= best_of_the_rest.placed(next_placed, seeds, snapshot.settings.lots)
    return places


def _knockout_seeds(groups: int, qualifiers: int) -> list[Source]:
    """The group winners, then the runners-up, and so on, with no two of one group in the same part of the bracket.

    Each seed is an edge between its place in a group and its part of the bracket, and groups are the colours of
    those edges. Kőnig's theorem says that a colouring exists, and its proof is this method.
    """
    lines = seed_lines(groups * qualifiers)
    parts = 1 << (qualifiers - 1).bit_length()
    part_of = {seed: line * parts // len(lines) for line, seed in enumerate(lines)}
    ends = [(("place", seed // groups), ("part", part_of[seed])) for seed in range(groups * qualifiers)]
    holder: dict[tuple[str, int], dict[int, int]] = defaultdict(dict)  # end -> group -> seed
    group_of: dict[int, int] = {}

    for seed, (place, part) in enumerate(ends):
        group, spare = (next(g for g in range(groups) if g not in holder[end]) for end in (place, part))
        # Free the group in this part, by exchanging it with the spare one along their alternating path.
        exchanged, end, wanted, other = {seed: group}, part, group, spare
        while (taken := holder[end].get(wanted)) is not None:
            exchanged[taken] = other
            end = next(far for far in ends[taken] if far != end)
            wanted, other = other, wanted
        for moved in exchanged.keys() & group_of:
            for end in ends[moved]:
                del holder[end][group_of[moved]]
        for moved, new_group in exchanged.items():
            group_of[moved] = new_group
            for end in ends[moved]:
                holder[end][new_group] = moved

    name = {group_of[seed]: _group_name(seed) for seed in range(groups)}
    return [Source("group", group=name[group_of[seed]], place=seed // groups + 1) for seed in range(len(ends))]
