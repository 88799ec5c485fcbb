"""The transposition table. One entry speaks for every position of one shape that has the same decisive cards.

A shape is the sixteen suit lengths and the flags. Each has a run of entries, which moves to twice the room when full.
"""

from typing import Any

import numpy as np

from engine.bots.solver.bits import Cards, lengths
from engine.bots.solver.compiling import inlined
from engine.bots.solver.position import Position

SHAPE_BITS = 16
SHAPES = 1 << SHAPE_BITS
ENTRIES = 1 << 19
FIRST_ROOM = 2
GOLDEN_RATIO = 0x1E37_79B9_7F4A_7C15

# Two bits name a card's holder: whether it is the leader's team, and whether it is one of the first two to play.
ENTRY = np.dtype([("decisive", "i8"), ("ours", "i8"), ("early", "i8"), ("at_least", "i4"), ("at_most", "i4")], True)
RUN = np.dtype([("shape", "i8"), ("start", "u4"), ("size", "u4")], True)
MEMORY = np.dtype(
    [
        ("nodes", "i8"),
        ("node_limit", "i8"),
        ("shapes_used", "i8"),
        ("entries_used", "i8"),
        ("good_leads", "i8", 14),  # the last lead that succeeded, by the number of tricks left
        ("runs", RUN, SHAPES),
        ("entries", ENTRY, ENTRIES),
    ],
    True,
)

Memory = Any
Record = Any


@inlined
def shape_of(position: Position) -> int:
    """The hands are equally long, so the last length says nothing new, and the flags take its place."""
    mover, after, partner, before, _, _, flags = position
    shape = lengths(mover) | lengths(after) << 4 | lengths(partner) << 8 | lengths(before) << 12
    return shape & (1 << 60) - 1 | flags << 60


@inlined
def _run_of(memory: Memory, shape: int) -> Record:
    """The shape's run, or the empty one that it would get."""
    slot = (shape ^ shape >> 29) * GOLDEN_RATIO >> 64 - SHAPE_BITS & SHAPES - 1
    while memory.runs[slot].shape != shape and memory.runs[slot].shape:
        slot = slot + 1 & SHAPES - 1
    return memory.runs[slot]


@inlined
def recall(memory: Memory, position: Position, need: int) -> tuple[bool, bool, Cards]:
    """Whether it is known if the leader's team takes ``need`` tricks, the answer, and the cards that it rests on."""
    run = _run_of(memory, shape_of(position))
    ours, early = position.mover | position.partner, position.mover | position.after
    for place in range(run.start + run.size - 1, run.start - 1, -1):
        entry = memory.entries[np.uint64(place)]
        if (
            not (entry.ours ^ ours | entry.early ^ early) & entry.decisive
            and not entry.at_least < need <= entry.at_most
        ):
            return True, need <= entry.at_least, entry.decisive
    return False, False, 0


@inlined
def remember(memory: Memory, position: Position, need: int, reached: bool, decisive: Cards) -> None:
    shape = shape_of(position)
    run = _run_of(memory, shape)
    if memory.shapes_used >= SHAPES // 2 or memory.entries_used + 2 * run.size + FIRST_ROOM > ENTRIES:
        _forget(memory)
        return
    if not run.shape:
        run.shape, run.start, run.size = shape, memory.entries_used, 0
        memory.shapes_used += 1
        memory.entries_used += FIRST_ROOM
    elif run.size >= FIRST_ROOM and not run.size & run.size - 1:
        for place in range(run.size):
            memory.entries[memory.entries_used + place] = memory.entries[run.start + place]
        run.start = memory.entries_used
        memory.entries_used += 2 * run.size
    entry = memory.entries[run.start + run.size]
    run.size += 1
    entry.decisive, entry.ours, entry.early = (
        decisive,
        position.mover | position.partner,
        position.mover | position.after,
    )
    entry.at_least, entry.at_most = (need, 13) if reached else (0, need - 1)


@inlined
def _forget(memory: Memory) -> None:
    for slot in range(SHAPES):
        memory.runs[slot].shape = memory.runs[slot].size = 0
    memory.shapes_used = memory.entries_used = 0
