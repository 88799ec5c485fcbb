"""A sound club player: bids with something in hand, counts the cards, and plays by rules of thumb."""

from engine.auction import PASS
from engine.bots.appraisal import best_trump, expected_tricks, margin
from engine.bots.sight import ABOVE, OF_SUIT, Cards, Sight, Table, rank
from engine.cards import Card, Seat, Suit, partner_of, right_of, team_of
from engine.tricks import winning_place

FEW_CARDS_OUT = 3


def choose(sight: Sight) -> str:
    if table := sight.table:
        cards = sorted(sight.legal, key=rank)
        if table.play.trick:
            return _follow(table, cards)
        is_declaring = team_of(sight.seat) == team_of(sight.auction.declarer)
        return max(cards, key=lambda card: _merit_as_lead(table, card, is_declaring=is_declaring))
    trump, bid = best_trump(sight.hand), sight.auction.bid + 1
    if sight.auction.is_over:
        return trump
    return str(bid) if expected_tricks(sight.hand, trump) >= bid + margin(sight.auction) else PASS


def _merit_as_lead(table: Table, card: Card, *, is_declaring: bool) -> int:
    seat, suit, trump = table.play.turn, card[0], table.play.trump
    second, partner, last = right_of(seat), partner_of(seat), right_of(seat, 3)
    theirs = _held(table, second, suit) | _held(table, last, suit)
    own, partners = _held(table, seat, suit), _held(table, partner, suit)
    trumps_are_out = bool(_held(table, second, trump) or _held(table, last, trump))
    rivals = theirs & ABOVE[card]
    has_master, partner_has_master = (
        any(theirs.isdisjoint(ABOVE[each]) for each in cards) for cards in (own, partners - theirs)
    )

    # Each reason, with its weight for the declaring team and for a defender.
    reasons = [
        (has_master and bool(rivals), -2, -15),  # away from a master
        (len(rivals) == 1 and len(own) > 1 and not _has_equal(card, own, theirs), -1, -5),  # gives up a second best
        (not rivals and not ABOVE[card].isdisjoint(partners - theirs), -5, 0),  # partner must overtake a winner
        (partner_has_master and bool(rivals), 7, 3),
    ]
    if suit == trump:
        reasons += [
            (True, 9, -12),
            (trumps_are_out and not rivals, 4, 9),  # draws a round
            (len(theirs) == len(rivals) == 1, -11, 0),  # their last trump wins anyway
        ]
    else:
        partner_ruffs = _ruffs(table, partner, suit)
        reasons += [
            (not rivals and not trumps_are_out, 9, 10),
            (partner_ruffs and bool(rivals), 14, 9),
            (partner_ruffs and len(_held(table, partner, trump)) < len(_held(table, seat, trump)), 4, 0),
            (len(partners) == 1 < len(own) and bool(_held(table, partner, trump)), 1, 10),  # prepares partner's ruff
            (_ruffs(table, second, suit), 4, 6),  # an opponent must ruff, with partner still to play
            (_ruffs(table, last, suit), 0, -4),
            (len(theirs) <= FEW_CARDS_OUT and trumps_are_out and bool(rivals), 0, 6),  # wears down their trumps
        ]
    return sum(applies * (declaring if is_declaring else defending) for applies, declaring, defending in reasons)


def _follow(table: Table, lowest_first: list[Card]) -> Card:
    """The cheapest card that makes the trick safe, else the cheapest of all. But second hand low, third hand high."""
    play, led = table.play, table.play.trick[0][0]
    cards = sorted(lowest_first, key=lambda card: _is_master(table, card))
    worthwhile = [card for card in cards if _secures_trick(table, card)]
    theirs = _held(table, right_of(play.turn), led)
    if theirs and all(card[0] == led for card in (*play.trick, *cards)):
        partners_winners = ABOVE[max([*theirs, *play.trick], key=rank)] & table.possible[partner_of(play.turn)]
        if len(play.trick) == 1 and len(partners_winners) > 1:
            return cards[0]
        if len(play.trick) == 2:
            worthwhile += [card for card in cards if len(theirs & ABOVE[card]) == 1]
    return (worthwhile or cards)[0]


def _has_equal(card: Card, own: Cards, theirs: Cards) -> bool:
    return any(theirs & ABOVE[each] == theirs & ABOVE[card] for each in own - {card})


def _secures_trick(table: Table, card: Card) -> bool:
    play = table.play
    trick = (*play.trick, card)
    place = winning_place(trick, play.trump)
    if team_of(place) != team_of(len(play.trick)):
        return False
    if len(trick) == 4:
        return True
    best, led, opponent = trick[place], trick[0][0], right_of(play.turn)
    will_ruff, may_beat = _ruffs(table, opponent, led), not ABOVE[best].isdisjoint(table.possible[opponent])
    return not (will_ruff or may_beat) if best[0] == led else not (will_ruff and may_beat)


def _is_master(table: Table, card: Card) -> bool:
    return all(ABOVE[card].isdisjoint(table.possible[right_of(table.play.turn, steps)]) for steps in (1, 3))


def _ruffs(table: Table, seat: Seat, suit: Suit) -> bool:
    return not _held(table, seat, suit) and bool(_held(table, seat, table.play.trump))


def _held(table: Table, seat: Seat, suit: Suit) -> Cards:
    return table.possible[seat] & OF_SUIT[suit]
