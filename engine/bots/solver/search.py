"""The zero-window search: does the mover's team take ``need`` of the tricks that are left?

Every answer comes with its decisive cards, the top few of each suit. It holds wherever those lie as they do here and
each hand is as long in each suit, however the small cards are dealt. docs/solver.md gives the reasons.
"""

from engine.bots.solver.bits import Cards, count, down_to, highest, lowest, suit_of
from engine.bots.solver.compiling import compiled, inlined
from engine.bots.solver.memory import Memory, recall, remember
from engine.bots.solver.ordering import most_promising
from engine.bots.solver.position import Position, after_card, before_gathering, legal_cards, to_beat, winning_card
from engine.bots.solver.sure_tricks import leader_is_sure_of, team_trump_tricks


class OutOfNodes(Exception):
    """The answer needs more nodes than the caller allowed."""


@compiled
def search(memory: Memory, position: Position, need: int) -> tuple[bool, Cards]:
    left = count(position.mover)
    if need <= 0 or need > left:
        return need <= 0, 0
    if memory.nodes >= memory.node_limit:
        raise OutOfNodes
    memory.nodes += 1

    if not position.table:
        known, reached, decisive = _without_search(memory, position, need)
        if known:
            return reached, decisive

    legal = legal_cards(position)
    untried = legal & ~(legal << 1)  # of cards that touch, the lowest stands for all
    reached, decisive = False, 0
    while untried and not reached:
        card = untried if untried == lowest(untried) else most_promising(position, untried, memory.good_leads[left])
        following, next_need, is_ours = after_card(position, card, need)
        answer, reasons = search(memory, following, next_need)
        reached = answer == is_ours
        if not following.table:
            reasons = _keeping_winner(position.table | card, position.led, reasons)
        if reached:
            decisive = _keeping_legal(position, card, reasons)
        else:
            settled = card if card & reasons else untried & suit_of(card) & ~reasons  # one small card fails like all
            decisive |= _keeping_touch(legal, highest(settled), reasons)
            untried &= ~settled
    if not reached:
        decisive = _keeping_forbidden(position, legal, decisive)
    if not position.table:
        remember(memory, position, need, reached, decisive)
        if reached:
            memory.good_leads[left] = card
    return reached, decisive


@inlined
def _without_search(memory: Memory, position: Position, need: int) -> tuple[bool, bool, Cards]:
    """Whether the answer is known at a lead, the answer, and its decisive cards."""
    their_need = count(position.mover) - need + 1
    theirs, decisive = team_trump_tricks(position.after, position.before, position.mover | position.partner, their_need)
    if theirs >= their_need:
        return True, False, decisive
    sure, decisive = leader_is_sure_of(position, need)
    if sure:
        return True, True, decisive
    return recall(memory, position, need)


@inlined
def _keeping_winner(trick: Cards, led: Cards, decisive_later: Cards) -> Cards:
    """The card that took a trick is decisive if it beat another of its suit."""
    winner, decisive = winning_card(trick, led), before_gathering(decisive_later, trick)
    return decisive if trick & suit_of(winner) == winner else decisive | down_to(winner)


@inlined
def _keeping_touch(legal: Cards, card: Cards, decisive: Cards) -> Cards:
    """A card stood for those that touch it from above. If one of them is decisive, it must touch them elsewhere too."""
    touching = legal & ~(legal + card)
    return decisive | down_to(card) if touching & decisive else decisive


@inlined
def _keeping_legal(position: Position, card: Cards, decisive: Cards) -> Cards:
    """A small card that beat another might not beat it elsewhere, and its holder would have to spend a decisive one."""
    rival = to_beat(position)
    if rival & suit_of(card) and card > rival and position.mover & suit_of(card) & decisive:
        return decisive | down_to(card)
    return decisive


@inlined
def _keeping_forbidden(position: Position, legal: Cards, decisive: Cards) -> Cards:
    """If the duty to beat ruled out every small card, then none was tried, and the duty must bind elsewhere too."""
    rival = to_beat(position)
    if rival and position.mover & suit_of(rival) & ~legal and not legal & ~decisive:
        return decisive | down_to(rival)
    return decisive
