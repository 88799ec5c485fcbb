"""On a small field the best pairing of one round can leave none for a later round. Choose one that does not.

Who may still meet whom is a graph, held as a bit mask for each node. The search is bounded and deterministic: a plan
that it finds for the later rounds is found again when the next round is paired, so nothing has to be stored.
"""

from collections.abc import Sequence

from league.tournaments.formats.matching import CLASH, Cost, Pair, cheapest, total_cost

SMALL_FIELD = 16
SEARCH_STEPS = 5_000

Graph = tuple[int, ...]


def pair_looking_ahead(size: int, cost: Cost, rounds: int) -> list[Pair]:
    """A cheap pairing of nodes 0 to ``size`` - 1 that leaves as many as it can of ``rounds`` free of clashes."""
    nodes = range(size)
    best = cheapest(nodes, cost)
    if total_cost(best, cost) >= CLASH:
        return best
    graph = tuple(sum(1 << b for b in nodes if b != a and cost(a, b) < CLASH) for a in nodes)
    for later in range(min(rounds, _least_degree(graph)) - 1, 0, -1):
        if _lasts(_without(graph, best), later):
            return best
        if plan := _Search().rounds(graph, later + 1):
            near_best = (cheapest(nodes, _forbidding(pair, cost)) for pair in best)
            options = sorted([*near_best, *plan], key=lambda pairs: total_cost(pairs, cost))
            # The plan's own first round always passes, and stands before any option with a clash.
            return next(pairs for pairs in options if _lasts(_without(graph, pairs), later))
    return best


def _lasts(graph: Graph, rounds: int) -> bool:
    # Dirac's theorem: while everyone may meet half of the field, any pairing leaves another.
    return _least_degree(graph) - (rounds - 1) >= len(graph) // 2 or _Search().rounds(graph, rounds) is not None


def _least_degree(graph: Graph) -> int:
    return min(mask.bit_count() for mask in graph)


def _without(graph: Graph, pairs: Sequence[Pair]) -> Graph:
    masks = list(graph)
    for a, b in pairs:
        masks[a] &= ~(1 << b)
        masks[b] &= ~(1 << a)
    return tuple(masks)


def _forbidding(pair: Pair, cost: Cost) -> Cost:
    return lambda a, b: CLASH if {a, b} == set(pair) else cost(a, b)


class _Search:
    def __init__(self) -> None:
        self.steps = 0

    def rounds(self, graph: Graph, count: int) -> list[list[Pair]] | None:
        """``count`` pairings of the graph that share no pair."""
        if count == 0:
            return []
        return self._extend(graph, count, (1 << len(graph)) - 1, [])

    def _extend(self, graph: Graph, count: int, free: int, pairs: list[Pair]) -> list[list[Pair]] | None:
        if not free:
            later = self.rounds(_without(graph, pairs), count - 1)
            return None if later is None else [pairs, *later]
        self.steps += 1
        if self.steps > SEARCH_STEPS:
            return None
        a = min(_members(free), key=lambda node: (graph[node] & free).bit_count())
        opponents = _members(graph[a] & free)
        if not pairs and len(opponents) == count:
            opponents = opponents[:1]  # it must meet them all, and the order of the rounds does not matter
        for b in opponents:
            if plan := self._extend(graph, count, free & ~(1 << a | 1 << b), [*pairs, (a, b)]):
                return plan
        return None


def _members(mask: int) -> list[int]:
    return [node for node in range(mask.bit_length()) if mask >> node & 1]
