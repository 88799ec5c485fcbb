"""Which card to try first. Only the speed depends on this, never the answer."""

from engine.bots.solver.bits import TRUMPS, Cards, count, highest, suit_of
from engine.bots.solver.compiling import inlined
from engine.bots.solver.position import Position


@inlined
def promise(position: Position, card: Cards) -> int:
    mover, after, partner, before, table, _, _ = position
    suit = suit_of(card)
    rank = count(suit & card - 1)
    if table:
        return -rank + (count(mover & suit) if not suit & (position.led | TRUMPS) else 0)
    top = highest((mover | after | partner | before) & suit)
    score = -rank
    if suit != TRUMPS and ((not after & suit and after & TRUMPS) or (not before & suit and before & TRUMPS)):
        return score - 50
    if card > (after | partner | before) & suit:
        score += 50
    elif top & partner or (not partner & suit and partner & TRUMPS):
        score += 40
    return score - 2 * count((after | before) & suit)
