"""Which card to try first. Only the speed depends on this, never the answer; the weights were fitted to node counts."""

from engine.bots.solver.bits import TRUMPS, Cards, count, lowest, suit_of
from engine.bots.solver.compiling import compiled, inlined
from engine.bots.solver.position import Position


@compiled
def most_promising(position: Position, cards: Cards, last_good_lead: Cards) -> Cards:
    best, most = 0, 0
    while cards:
        card = lowest(cards)
        cards ^= card
        if not position.table:
            promise = _as_lead(position, card) + (15 if card == last_good_lead else 0)
        elif card & (position.led | TRUMPS):
            promise = _as_answer(position, card)
        else:
            promise = _as_discard(position, card)
        if not best or promise > most:
            best, most = card, promise
    return best


@inlined
def _as_lead(position: Position, card: Cards) -> int:
    """Leads that win the trick come first, and then those that leave the opponents few choices."""
    mover, after, partner, before, _, _, _ = position
    suit = suit_of(card)
    theirs = (after | before) & suit
    promise = count(suit & -card) // 2 - 4 * (_choices(after, suit) + _choices(before, suit))
    if suit == TRUMPS:
        promise -= 48
    their_ruffs, our_ruffs = _ruffs(after, suit) | _ruffs(before, suit), _ruffs(partner, suit)
    if our_ruffs > their_ruffs:
        return promise + 40
    if their_ruffs:
        return promise - 14
    if card > theirs | partner & suit:
        return promise + 45
    if partner & suit > theirs:
        return promise + 65
    if partner & suit > before & suit:  # a finesse against the next hand
        promise += 6
    if count(theirs & -card) == 1:  # drives out their last higher card
        promise += 8
    return promise - (10 if mover & suit > theirs else 0)


@inlined
def _as_answer(position: Position, card: Cards) -> int:
    """The lowest card that the next opponent cannot beat, else one that costs them their best, else the lowest."""
    suit, played = suit_of(card), count(position.table)
    cheapness = count(suit & -card)
    threats = (position.after & position.led or position.after & TRUMPS) & suit
    if played == 3 or not threats or card < position.table & suit:
        return cheapness
    if card > threats:
        partner_will_win = played == 1 and position.partner & suit > threats
        return cheapness + (0 if partner_will_win else 32)
    return cheapness + (16 if count(threats & -card) == 1 and threats & card - 1 else 0)


@inlined
def _as_discard(position: Position, card: Cards) -> int:
    """Low cards first, from a suit that is longer than the opponents'."""
    suit = suit_of(card)
    length = count(position.mover & suit)
    is_spare = length > max(count(position.after & suit), count(position.before & suit))
    return count(suit & -card) + 3 * length + (19 if is_spare else 0)


@inlined
def _choices(hand: Cards, led: Cards) -> int:
    return count(hand & led or hand & TRUMPS or hand)


@inlined
def _ruffs(hand: Cards, led: Cards) -> Cards:
    return 0 if hand & led else hand & TRUMPS
