"""A sound club player: bids with a trick in hand, counts the cards, and plays by rules of thumb."""

from engine.auction import PASS
from engine.bots.appraisal import best_trump, expected_tricks, margin
from engine.bots.sight import ABOVE, OF_SUIT, Cards, Sight, Table
from engine.cards import RANKS, Card, Seat, Suit, partner_of, right_of, team_of
from engine.tricks import winning_place


def choose(sight: Sight) -> str:
    if table := sight.table:
        if table.play.trick:
            return _follow(table)
        is_declaring = team_of(sight.seat) == team_of(sight.auction.declarer)
        return max(sight.legal, key=lambda card: _merit_as_lead(table, card, is_declaring=is_declaring))
    trump, bid = best_trump(sight.hand), sight.auction.bid + 1
    if sight.auction.is_over:
        return trump
    return str(bid) if expected_tricks(sight.hand, trump) >= bid + margin(sight.auction) else PASS


def _merit_as_lead(table: Table, card: Card, *, is_declaring: bool) -> tuple[int, int, int]:
    """The first rule that fits decides; then the shorter suit, then the lower card."""
    play, suit = table.play, card[0]
    partner, opponents = partner_of(play.turn), (right_of(play.turn), right_of(play.turn, 3))
    theirs = _held(table, opponents[0], suit) | _held(table, opponents[1], suit)
    own = _held(table, play.turn, suit)
    is_master = theirs.isdisjoint(ABOVE[card])
    partners = _held(table, partner, suit) - theirs
    partner_has_master = any(theirs.isdisjoint(ABOVE[each]) for each in partners)

    if suit == play.trump:
        draws_trumps = bool(theirs) and (is_declaring or len(own) > len(theirs))
        merit = 9 if draws_trumps and is_master else 4 if draws_trumps and len(own) >= len(theirs) else 0
    elif any(_ruffs(table, seat, suit) for seat in opponents):
        merit = 1
    elif is_master:
        merit = 8
    elif _ruffs(table, partner, suit):
        merit = 7
    elif partner_has_master:
        merit = 6
    elif len(theirs & ABOVE[card]) == 1 and any(theirs & ABOVE[card] == theirs & ABOVE[each] for each in own - {card}):
        merit = 5  # the one higher card must beat it, which makes its neighbour a master
    else:
        merit = 3
    return merit, -len(own), -_rank(card)


def _follow(table: Table) -> Card:
    """The lowest card with which the trick is safely ours, else the lowest of all."""
    cards = sorted(table.play.legal_cards, key=lambda card: (_is_master(table, card), _rank(card)))
    return next((card for card in cards if _secures_trick(table, card)), cards[0])


def _secures_trick(table: Table, card: Card) -> bool:
    play = table.play
    trick = (*play.trick, card)
    place = winning_place(trick, play.trump)
    if team_of(place) != team_of(len(play.trick)):
        return False
    if len(trick) == 4:
        return True
    best, led, following = trick[place], trick[0][0], right_of(play.turn)
    if best[0] != led:
        return not _ruffs(table, following, led) or ABOVE[best].isdisjoint(table.possible[following])
    return not _ruffs(table, following, led) and ABOVE[best].isdisjoint(table.possible[following])


def _is_master(table: Table, card: Card) -> bool:
    return all(ABOVE[card].isdisjoint(table.possible[right_of(table.play.turn, steps)]) for steps in (1, 3))


def _ruffs(table: Table, seat: Seat, suit: Suit) -> bool:
    return not _held(table, seat, suit) and bool(_held(table, seat, table.play.trump))


def _held(table: Table, seat: Seat, suit: Suit) -> Cards:
    return table.possible[seat] & OF_SUIT[suit]


def _rank(card: Card) -> int:
    return RANKS.index(card[1])
