"""Tricks that can be counted without a search. Each count comes with the cards whose ranks it rests on."""

from engine.bots.solver.bits import LANE, TRUMPS, Cards, count, highest
from engine.bots.solver.compiling import compiled, inlined
from engine.bots.solver.position import BROKEN, Position


@inlined
def trump_tricks(hand: Cards, opponents: Cards, need: int) -> tuple[int, Cards]:
    """One hand's trumps fall on different tricks, and each higher trump of the opponents takes at most one of them."""
    trumps, theirs = hand & TRUMPS, opponents & TRUMPS
    most, decisive = max(count(trumps) - count(theirs), 0), 0
    counted = 0
    while trumps and most < need:
        card = highest(trumps)
        trumps ^= card
        counted += 1
        if counted - count(theirs & -card) > most:
            most, decisive = counted - count(theirs & -card), TRUMPS & -card
    return most, decisive


@compiled
def team_trump_tricks(hand: Cards, partner: Cards, opponents: Cards, need: int) -> tuple[int, Cards]:
    own, own_decisive = trump_tricks(hand, opponents, need)
    partners, partners_decisive = trump_tricks(partner, opponents, need)
    return (own, own_decisive) if own >= partners else (partners, partners_decisive)


@inlined
def _masters(hand: Cards, others: Cards) -> int:
    """How many of the hand's cards in one suit are above all the others'."""
    return count(hand & -highest(others)) if others else count(hand)


@inlined
def _best_of(suit: Cards, number: int) -> Cards:
    return suit & ~(suit >> number)


@compiled
def _side_tricks(position: Position, drawn: int, need: int) -> tuple[int, Cards]:
    """The leader cashes side suits after ``drawn`` rounds of trumps, while everyone who still has a trump follows."""
    tricks = decisive = 0
    for lane in range(LANE, 4 * LANE, LANE):
        suit = TRUMPS << lane
        rounds, longest = min(count(position.mover & suit), need - tricks), 0
        for hand in (position.after, position.partner, position.before):
            longest = max(longest, count(hand & suit))
            if count(hand & TRUMPS) > drawn:
                rounds = min(rounds, count(hand & suit))
        masters = _masters(position.mover & suit, (position.after | position.partner | position.before) & suit)
        if masters < longest:
            rounds = min(rounds, masters)
        tricks += rounds
        decisive |= _best_of(suit, min(rounds, longest))
    return tricks, decisive


@inlined
def leader_is_sure_of(position: Position, need: int) -> tuple[bool, Cards]:
    mover, after, partner, before, _, _, flags = position
    trumps, decisive = team_trump_tricks(mover, partner, after | before, need)
    if trumps >= need:
        return True, decisive
    side, side_decisive = _side_tricks(position, position.table, need - trumps)
    if trumps + side >= need:
        return True, decisive | side_decisive
    if flags & BROKEN:
        longest = max(count(after & TRUMPS), count(partner & TRUMPS), count(before & TRUMPS))
        drawn = min(_masters(mover & TRUMPS, (after | partner | before) & TRUMPS), longest)
        if drawn:
            trumps, decisive = trump_tricks(mover, after | before, need)
            if drawn == longest:
                trumps, decisive = count(mover & TRUMPS), 0
            side, side_decisive = _side_tricks(position, drawn, max(need - trumps, 0))
            return trumps + side >= need, decisive | side_decisive | _best_of(TRUMPS, drawn)
    return False, 0
