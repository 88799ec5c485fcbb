"""How a card looks to the player who may play it: a few small numbers, made only of what that player can know.

Ranks never appear, only order: "two unseen cards are above it". Each feature packs two to four counts into one
number below ``VALUES``. The weights mean nothing for other features, so any change here needs a new fit.
"""

from typing import NamedTuple

from engine.bots.hard.position import DECLARER, ONE_SUIT, OPEN_HAND, Position, above, beats_all, in_hands
from engine.bots.solver.bits import LANE, Cards, count, highest, lowest, suit_of
from engine.bots.solver.compiling import inlined

SITUATIONS = 6
FEATURES = 24
VALUES = 128

Features = tuple[int, ...]


class Outlook(NamedTuple):
    """The cards whose holder the mover knows, in playing order, and the rest."""

    own: Cards
    after: Cards
    partner: Cards
    before: Cards
    unplaced: Cards
    open_step: int  # how many seats on is the one other hand that the mover sees


@inlined
def outlook(position: Position) -> Outlook:
    seat, hands = position.turn, position.hands
    seen = DECLARER if seat == OPEN_HAND else OPEN_HAND
    unplaced = in_hands(position) & ~(hands[seat] | hands[seen])
    for other in range(4):
        if other != seat and other != seen:
            unplaced &= ~position.denied[other]
    after, partner, before = hands[seat + 1 & 3], hands[seat + 2 & 3], hands[seat + 3 & 3]
    return Outlook(hands[seat], after & ~unplaced, partner & ~unplaced, before & ~unplaced, unplaced, seen - seat & 3)


@inlined
def situation(position: Position, seen: Outlook) -> int:
    """Declaring, or defending before or behind the open hand; leading or not. Each has weights of its own."""
    return 2 * (seen.open_step - 1) + (position.trick != 0)


@inlined
def of_table(position: Position, seen: Outlook) -> Features:
    """What is the same for every card. The side suits are sorted by outline, so that their names do not matter."""
    trumps = position.trumps
    first = _outline(seen, ONE_SUIT if trumps != ONE_SUIT else ONE_SUIT << 3 * LANE)
    second = _outline(seen, ONE_SUIT << (LANE if trumps != ONE_SUIT << LANE else 3 * LANE))
    third = _outline(seen, ONE_SUIT << (2 * LANE if trumps != ONE_SUIT << 2 * LANE else 3 * LANE))
    least, most = min(first, second, third), max(first, second, third)
    stage = (count(seen.own) * 2 + position.broken) * 4 + position.turn
    stage_and_side_suits = stage, least, first + second + third - least - most, most
    return stage_and_side_suits + of_suit(seen, trumps, trumps)


@inlined
def of_card(position: Position, seen: Outlook, card: Cards) -> Features:
    return _of_rank(seen, card) + _of_trick(position, seen, card)


@inlined
def _outline(seen: Outlook, suit: Cards) -> int:
    """The suit's length in the two hands that the mover sees, and who has its best card."""
    in_sight = seen.after if seen.open_step == 1 else seen.partner if seen.open_step == 2 else seen.before
    best = _holder(seen, highest(_in_play(seen) & suit))
    return (_few(seen.own & suit, 4) * 5 + _few(in_sight & suit, 4)) * 5 + best


@inlined
def of_suit(seen: Outlook, suit: Cards, trumps: Cards) -> Features:
    """Who has the suit's five best cards, how long each hand is known to be, and who is out of it."""
    cards, holders = _in_play(seen) & suit, 0
    for _ in range(5):
        holders = holders * 5 + _holder(seen, highest(cards))
        cards ^= highest(cards)
    unplaced = _few(seen.unplaced & suit, 8)
    voids = (_void(seen, 1, suit, trumps) * 4 + _void(seen, 2, suit, trumps)) * 4 + _void(seen, 3, suit, trumps)
    return (
        holders // 25,
        holders % 25 * 5 + _few(seen.own & suit, 4),
        (_few(seen.own & suit, 7) * 8 + _few(seen.partner & suit, 7)) * 2 + (suit == trumps),
        (_few(seen.after & suit, 6) * 9 + unplaced) * 2 + (suit == trumps),
        (_few(seen.before & suit, 6) * 9 + unplaced) * 2 + (suit == trumps),
        voids * 2 + (suit == trumps),
    )


@inlined
def _of_rank(seen: Outlook, card: Cards) -> Features:
    """How many cards each seat has above and below this one, and whose its nearest neighbours are."""
    higher, lower = above(card), suit_of(card) & card - 1
    others = _in_play(seen) & ~seen.own
    rival = lowest(others & higher)
    touching = seen.own & higher & rival - 1
    second_rival = lowest(_in_play(seen) & higher & -(rival << 1))
    unplaced_above = _few(seen.unplaced & higher, 4)
    return (
        (_few(seen.own & higher & ~touching, 3) * 5 + unplaced_above) * 4 + _few(seen.partner & higher, 3),
        (_few(seen.after & higher, 3) * 5 + unplaced_above) * 4 + _few(seen.before & higher, 3),
        (_few(seen.own & lower, 3) * 3 + _few(touching, 2)) * 9
        + _few(seen.partner & lower, 2) * 3
        + _few(others & ~seen.partner & lower, 4) // 2,
        (_holder(seen, rival) * 5 + _holder(seen, second_rival)) * 5 + _holder(seen, highest(others & lower)),
    )


@inlined
def _of_trick(position: Position, seen: Outlook, card: Cards) -> Features:
    """Who would be winning after this card, and what the seats still to play could do about it."""
    trumps, place = position.trumps, count(position.trick)
    led = position.led or suit_of(card)
    is_best = beats_all(position, card)
    best = card if is_best else position.best
    winner = 0 if is_best else 1 if position.winner == position.turn ^ 2 else 2
    kind = (card & led != 0) * 2 + (card & trumps != 0)
    is_ruffed = best & led == 0
    higher = above(best)
    rivals = (_few(seen.after & higher, 2) * 3 + _few(seen.partner & higher, 2)) * 4 + _few(seen.unplaced & higher, 3)
    voids = _void(seen, 1, led, trumps) * 4 + _void(seen, 2, led, trumps)
    # The duty to beat: who has to play what, if the suit goes round.
    forced_after = lowest(seen.after & higher)
    forced_partner = lowest(seen.partner & above(forced_after or best))
    return (
        ((place * 3 + winner) * 4 + kind) * 2 + is_ruffed,
        rivals * 3 + place if place < 3 else VALUES - 1,
        voids * 8 + _few(seen.unplaced & led, 7) if place < 3 else 0,
        _standing(seen, forced_after) * 25 + _standing(seen, forced_partner) * 5 + _standing(seen, best),
    )


@inlined
def _standing(seen: Outlook, card: Cards) -> int:
    """Zero for no card, else one more than the number of unplaced cards, or of the last player's, above it."""
    return 1 + _few((seen.unplaced | seen.before) & above(card), 3) if card else 0


@inlined
def _void(seen: Outlook, step: int, suit: Cards, trumps: Cards) -> int:
    """Whether the seat ``step`` on surely follows, perhaps follows, can ruff, or must discard."""
    known = seen.after if step == 1 else seen.partner if step == 2 else seen.before
    possible = known if step == seen.open_step else known | seen.unplaced
    return 0 if known & suit else 1 if possible & suit else 2 if possible & trumps else 3


@inlined
def _holder(seen: Outlook, card: Cards) -> int:
    """How many seats on the card is, or 4 if that is not known."""
    return (
        (card & seen.after != 0)
        + 2 * (card & seen.partner != 0)
        + 3 * (card & seen.before != 0)
        + 4 * (card & seen.unplaced != 0)
    )


@inlined
def _in_play(seen: Outlook) -> Cards:
    return seen.own | seen.after | seen.partner | seen.before | seen.unplaced


@inlined
def _few(cards: Cards, most: int) -> int:
    return min(count(cards), most)
