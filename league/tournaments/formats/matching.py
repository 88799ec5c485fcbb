"""Pairing as a cost and a library's weighted matching.

rustworkx holds the interpreter's lock for a whole matching, which grows with the cube of the field. So a large field
is matched in blocks of neighbouring tables, and other threads run between them.
"""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from math import ceil

import rustworkx

BLOCK_TABLES = 32
# A cost of this much or more breaks a rule, as a rematch does. All lesser costs of a round add up to less than it.
CLASH = 1 << 96

Pair = tuple[int, int]
Cost = Callable[[int, int], int]


def cheapest(nodes: Sequence[int], cost: Cost) -> list[Pair]:
    """The perfect matching of least total cost."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(nodes)
    costs = [(a, b, cost(nodes[a], nodes[b])) for a, b in combinations(range(len(nodes)), 2)]
    ceiling = 1 + max((price for _, _, price in costs), default=0)
    graph.add_edges_from([(a, b, ceiling - price) for a, b, price in costs])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(nodes[a], nodes[b]) for a, b in sorted(sorted(pair) for pair in matched)]


def pair_up(ideal: Sequence[Pair], cost: Cost) -> list[Pair]:
    """The cheapest pairing within each block of the ``ideal`` tables, with the fewest clashes over the whole field."""
    blocks = max(1, ceil(len(ideal) / BLOCK_TABLES))
    pairs: list[Pair] = []
    for start, end in pairwise(len(ideal) * block // blocks for block in range(blocks + 1)):
        block = ideal[start:end]
        pairs += cheapest(_nodes(block), cost) if total_cost(block, cost) else block
    if blocks == 1 or all(_mend(pairs, index, cost) for index in range(len(pairs))):
        return pairs
    # Reached only once some entry has met half of the field: until then an exchange always exists.
    return cheapest(_nodes(ideal), cost)


def total_cost(pairs: Sequence[Pair], cost: Cost) -> int:
    return sum(cost(a, b) for a, b in pairs)


def _nodes(pairs: Sequence[Pair]) -> list[int]:
    return sorted(node for pair in pairs for node in pair)


def _mend(pairs: list[Pair], index: int, cost: Cost) -> bool:
    """Undo a clash at one table by an exchange with the nearest table that allows it."""
    a, b = pairs[index]
    if cost(a, b) < CLASH:
        return True
    for other in sorted(range(len(pairs)), key=lambda other: abs(other - index))[1:]:
        for c, d in (pairs[other], pairs[other][::-1]):
            if cost(a, c) + cost(b, d) < CLASH:
                pairs[index], pairs[other] = (a, c), (b, d)
                return True
    return False
