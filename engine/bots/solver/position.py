"""The rules of play on words of bits, always seen from the player whose card is due."""

from typing import NamedTuple

from engine.bots.solver.bits import TRUMPS, Cards, count, down_to, highest, lowest, suit_of
from engine.bots.solver.compiling import inlined

BROKEN = 1
RAISE_AFTER_RUFF = 2


class Position(NamedTuple):
    """The hands come in playing order. A card on the ``table`` stays in its hand until the trick is gathered."""

    mover: Cards
    after: Cards
    partner: Cards
    before: Cards
    table: Cards
    led: Cards
    flags: int


@inlined
def to_beat(position: Position) -> Cards:
    """The card that the mover must beat if they can, or none."""
    if position.mover & position.led:
        excused = position.table & TRUMPS and position.led != TRUMPS and not position.flags & RAISE_AFTER_RUFF
        return 0 if excused else highest(position.table & position.led)
    return highest(position.table & TRUMPS)


@inlined
def legal_cards(position: Position) -> Cards:
    hand = position.mover
    if not position.table:
        return hand if position.flags & BROKEN else hand & ~TRUMPS or hand
    playable = hand & position.led or hand & TRUMPS or hand
    rival = to_beat(position)
    return playable & down_to(rival) or playable if rival else playable


@inlined
def winning_card(table: Cards, led: Cards) -> Cards:
    return highest(table & TRUMPS or table & led)


@inlined
def after_card(position: Position, card: Cards, need: int) -> tuple[Position, int, bool]:
    """The next position, what its mover's team needs, and whether that is the team that needed ``need``."""
    mover, after, partner, before, table, led, flags = position
    flags |= BROKEN if card & TRUMPS else 0
    following = Position(after, partner, before, mover, table | card, led or suit_of(card), flags)
    their_need = count(mover) - need + 1
    if count(following.table) < 4:
        return following, their_need, False
    winner = winning_card(following.table, led)
    is_ours = winner & (mover | partner) != 0
    return _gathered(following, winner), (need if is_ours else their_need) - 1, is_ours


@inlined
def _gathered(position: Position, winner: Cards) -> Position:
    """Takes a full trick off the table, closes the gaps that it leaves, and gives its winner the lead."""
    first, second, third, fourth, table, _, flags = position
    if winner & (third | fourth):
        first, second, third, fourth = third, fourth, first, second
    if winner & second:
        first, second, third, fourth = second, third, fourth, first
    while table:
        card = lowest(table)
        table ^= card
        below = suit_of(card) & card - 1
        rest = ~(below | card)
        first, second = first & rest | (first & below) << 1, second & rest | (second & below) << 1
        third, fourth = third & rest | (third & below) << 1, fourth & rest | (fourth & below) << 1
    return Position(first, second, third, fourth, 0, 0, flags)


@inlined
def before_gathering(cards: Cards, table: Cards) -> Cards:
    """Where the top ``cards`` of each suit stood before the gaps of ``table`` were closed, with the gaps among them."""
    while table:
        card = highest(table)
        table ^= card
        cards |= (cards & suit_of(card) & 2 * card - 1) >> 1
    return cards
