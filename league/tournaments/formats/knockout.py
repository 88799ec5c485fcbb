"""Lose once and go home. The top seeds get the byes, and the top two can meet only in the final."""

from collections.abc import Sequence

from league.tournaments.formats.elimination import BYE, BracketFormat, Node, Source, Tie, resolve, seeded
from league.tournaments.values import Label, Settings, Snapshot

LABELS: dict[int, Label] = {1: "final", 2: "semifinal", 4: "quarterfinal"}


class Knockout(BracketFormat):
    def planned_rounds(self, settings: Settings, field_size: int) -> int:
        return depth(field_size)

    def nodes(self, snapshot: Snapshot) -> list[Node]:
        starters = seeded(snapshot)
        return resolve(snapshot, knockout_ties(list(starters), snapshot.settings), starters)


def depth(field_size: int) -> int:
    return max(1, (field_size - 1).bit_length())


def seed_lines(field_size: int) -> list[int]:
    """The seeds, counted from 0, down the first column of the smallest bracket that holds the field."""
    lines = [0]
    for _ in range(depth(field_size)):
        last = 2 * len(lines) - 1
        lines = [seed for line in lines for seed in (line, last - line)]
    return lines


def opening_lines(seeds: Sequence[Source]) -> list[Source]:
    return [seeds[seed] if seed < len(seeds) else BYE for seed in seed_lines(len(seeds))]


def in_twos(sources: Sequence[Source]) -> list[tuple[Source, Source]]:
    return list(zip(sources[::2], sources[1::2], strict=True))


def winners(ties: Sequence[Tie]) -> list[Source]:
    return [Source("winner", tie.slot) for tie in ties]


def losers(ties: Sequence[Tie]) -> list[Source]:
    return [Source("loser", tie.slot) for tie in ties]


def knockout_ties(seeds: Sequence[Source], settings: Settings, rounds_before: int = 0) -> list[Tie]:
    ties: list[Tie] = []
    lines = opening_lines(seeds)
    for stage in range(1, depth(len(seeds)) + 1):
        number, label = rounds_before + stage, LABELS.get(len(lines) // 2, "")
        column = [
            Tie(f"K{stage}-{index}", number, "winners", label, sources, stage)
            for index, sources in enumerate(in_twos(lines), 1)
        ]
        ties += column
        if settings.every_place or (settings.third_place and label == "semifinal"):
            ties += _playing_on(column, 1 + len(column), stage + 0.5)
        lines = winners(column)
    return ties


def _playing_on(column: Sequence[Tie], first: int, stage: float) -> list[Tie]:
    """A column's losers play a knockout of their own for the places from ``first``, and so do its losers in turn."""
    beaten = losers([tie for tie in column if BYE not in tie.sources])
    plays_for, ties = (first, first + len(beaten) - 1), list[Tie]()
    lines = beaten if len(beaten) == len(column) else opening_lines(beaten)
    while len(beaten) > 1 and len(lines) > 1:
        number, places = column[0].round + 1, (first, first + len(lines) // 2)
        column = [
            Tie("T", number, "third_place", "third_place", sources, stage, places, plays_for)
            if first == 3
            else Tie(f"P{first}-{number}-{index}", number, "places", "placing", sources, stage, places, plays_for)
            for index, sources in enumerate(in_twos(lines), 1)
        ]
        ties += [*column, *_playing_on(column, places[1], stage)]
        lines = winners(column)
    return ties
