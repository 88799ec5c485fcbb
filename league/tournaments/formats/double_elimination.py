"""Lose twice and go home. If the unbeaten finalist loses the final, the two play a second one."""

from collections.abc import Sequence

from league.tournaments.formats.elimination import BracketFormat, Node, Source, Tie, resolve, seeded
from league.tournaments.formats.knockout import depth, in_twos, losers, opening_lines, winners
from league.tournaments.values import Label, Settings, Snapshot


class DoubleElimination(BracketFormat):
    def planned_rounds(self, settings: Settings, field_size: int) -> int:
        """Up to the final. Its decider, if one is needed, is a round more."""
        return 2 * depth(field_size)

    def nodes(self, snapshot: Snapshot) -> list[Node]:
        starters = seeded(snapshot)
        return resolve(snapshot, _ties(list(starters)), starters)


def _ties(seeds: Sequence[Source]) -> list[Tie]:
    last = depth(len(seeds))
    ties: list[Tie] = []
    unbeaten = opening_lines(seeds)
    beaten_once: list[Source] = []
    for number in range(1, last + 1):
        label: Label = "winners_final" if number == last else "winners"
        # A double no-show here ranks with the losers of the round into which one of them would have dropped.
        upper = [
            Tie(f"W{number}-{index}", number, "winners", label, sources, stage=max(1, 2 * number - 2))
            for index, sources in enumerate(in_twos(unbeaten), 1)
        ]
        ties += upper
        unbeaten = winners(upper)
        if number == 1:
            beaten_once = losers(upper)
            continue
        among_themselves = _losers_round(2 * number - 3, in_twos(beaten_once), "losers")
        newcomers = list(zip(_drop_order(losers(upper), number), winners(among_themselves), strict=True))
        against_newcomers = _losers_round(2 * number - 2, newcomers, "losers_final" if number == last else "losers")
        ties += among_themselves + against_newcomers
        beaten_once = winners(against_newcomers)

    final = 2 * last
    return [
        *ties,
        Tie("F1", final, "final", "final", (unbeaten[0], beaten_once[0]), final),
        Tie("F2", final + 1, "final", "final_decider", (Source("loser", "F1"), Source("winner", "F1")), final),
    ]


def _losers_round(stage: int, meetings: Sequence[tuple[Source, Source]], label: Label) -> list[Tie]:
    return [
        Tie(f"L{stage}-{index}", stage + 1, "losers", label, sources, stage)
        for index, sources in enumerate(meetings, 1)
    ]


def _drop_order(dropping: list[Source], number: int) -> list[Source]:
    """Each round's losers drop in a different order, away from the entries that they have already met."""
    half = len(dropping) // 2
    halves_swapped = dropping[half:] + dropping[:half]
    return (dropping[::-1], halves_swapped[::-1], halves_swapped, dropping)[(number - 2) % 4]
