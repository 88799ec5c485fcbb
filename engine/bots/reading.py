"""From a view, which may be any JSON at all, to a ``Sight``. Only a view that a real deal could give gets through."""

from collections.abc import Collection, Sequence
from typing import Any

from engine.auction import HIGHEST_BID, Auction
from engine.bots.sight import ALL_CARDS, Cards, Sight, Table, ruled_out
from engine.cards import HAND_SIZE, SEATS, SUITS, Card, Hand, Seat, Suit, partner_of, right_of, sort_hand, team_of
from engine.play import Play
from engine.rules import ALWAYS_STATED, CHOICES, STANDARD, Rules
from engine.scoring import Score
from engine.tricks import winning_place
from engine.view import View

MOST_POINTS_A_DEAL = 10 * HIGHEST_BID
_KINDS = {int: "a whole number", bool: "true or false", str: "a string", list: "a list", dict: "an object"}


class BadView(ValueError):
    """A malformed or impossible view. The reason is one line, and quotes nothing but cards."""


def read(view: View) -> Sight:
    _require(isinstance(view, dict), "a view must be an object")
    phase = _one_of(view, "phase", ("auction", "trump", "play"))
    seat, dealer, turn = (_one_of(view, key, SEATS) for key in ("seat", "dealer", "turn"))
    chosen = _field(view, "rules", dict)
    stated = [key for key in CHOICES if key in ALWAYS_STATED or chosen.get(key) not in (None, getattr(STANDARD, key))]
    rules = Rules(**{key: _one_of(chosen, key, CHOICES[key]) for key in stated})
    deal = _one_of(view, "deal", range(1, rules.deals + 1))
    hand = _cards(view, "hand")
    auction, after_auction = _auction(dealer, _strings(view, "actions"))

    due = "play" if after_auction else "trump" if auction.is_over else "auction"
    _require(phase == due, f"after these actions the phase is {due}")
    if after_auction:
        open_seat = partner_of(auction.declarer)
        _require(seat != open_seat, "the open hand's owner makes no move")
        shown = {seat: hand, open_seat: _cards(view, "dummy")}
        table = _table(shown, auction.declarer, after_auction[0], after_auction[1:], rules)
        on_turn, legal = table.play.turn, table.play.legal_cards
        actor = auction.declarer if on_turn == open_seat else on_turn
    else:
        _require(view.get("dummy") is None, "no hand is open before trumps are named")
        _require(len(hand) == HAND_SIZE, f"seat {seat} must hold {HAND_SIZE} cards")
        table = None
        on_turn, legal = (auction.declarer, SUITS) if auction.is_over else (auction.turn, auction.legal_calls)
        actor = on_turn
    _require(turn == on_turn, f"after these actions it is seat {on_turn}'s turn")
    _require(seat == actor, f"seat {actor} is to move, not seat {seat}")
    _require(sorted(_strings(view, "legal")) == sorted(legal), f"the legal actions here are {' '.join(legal)}")
    return Sight(seat, rules, deal, dealer, _score(view, deal), hand, auction, legal, table)


def _auction(dealer: Seat, actions: Sequence[str]) -> tuple[Auction, Sequence[str]]:
    auction = Auction.opened_by(dealer)
    for done, action in enumerate(actions):
        if auction.is_over:
            return auction, actions[done:]
        _require(action in auction.legal_calls, f"action {done + 1} is not a legal call")
        auction = auction.after(action)
    return auction, ()


def _table(shown: dict[Seat, Hand], leader: Seat, trump: Suit, played: Sequence[Card], rules: Rules) -> Table:
    _require(trump in SUITS, "the action after the auction must name trumps")
    seen = [*played, *(card for hand in shown.values() for card in hand)]
    _require(ALL_CARDS.issuperset(played), "every action after the naming of trumps must be a card")
    _require(len(set(seen)) == len(seen), "a card is in two places")
    _require(len(played) < len(ALL_CARDS), "the deal is over")

    denied: list[set[Card]] = [set() for _ in SEATS]
    counts, taken, broken = [HAND_SIZE] * 4, [0, 0], False
    trick: tuple[Card, ...] = ()
    history = []
    for card in played:
        seat = right_of(leader, len(trick))
        if card in denied[seat]:
            raise BadView(f"seat {seat} played {card}, which makes one of its earlier cards illegal")
        denied[seat] |= ruled_out(card, trick, trump, rules, broken)
        counts[seat] -= 1
        history.append((seat, card))
        trick, broken = (*trick, card), broken or card[0] == trump
        if len(trick) == 4:
            leader, trick = right_of(leader, winning_place(trick, trump)), ()
            taken[team_of(leader)] += 1

    hands = tuple(shown.get(seat, ()) for seat in SEATS)
    play = Play(hands, trump, rules, leader, trick, broken, (taken[0], taken[1]))
    return Table(play, tuple(history), _possible(shown, ALL_CARDS.difference(seen), denied, counts), tuple(counts))


def _possible(shown: dict[Seat, Hand], unseen: Cards, denied: list[set[Card]], counts: list[int]) -> tuple[Cards, ...]:
    possible = [frozenset(shown[seat]) if seat in shown else unseen - denied[seat] for seat in SEATS]
    for seat, hand in shown.items():
        _require(len(hand) == counts[seat], f"seat {seat} must hold {counts[seat]} cards")
        _require(denied[seat].isdisjoint(hand), f"seat {seat} holds a card that makes one of its earlier cards illegal")
    first, second = (seat for seat in SEATS if seat not in shown)
    for seat, other in ((first, second), (second, first)):
        fits = len(possible[seat]) >= counts[seat] and possible[seat] | possible[other] == unseen
        _require(fits, "no layout of the hidden cards makes every card played legal")
        if len(possible[seat]) == counts[seat]:
            possible[other] -= possible[seat]
    return tuple(possible)


def _score(view: View, deal: int) -> Score:
    score = _field(view, "score", list)
    _require([type(points) for points in score] == [int, int], "score must be two whole numbers")
    _require(max(map(abs, score)) <= MOST_POINTS_A_DEAL * (deal - 1), f"no match has this score in deal {deal}")
    return score[0], score[1]


def _cards(view: View, key: str) -> Hand:
    cards = _strings(view, key)
    _require(ALL_CARDS.issuperset(cards), f"{key} must hold cards, written like SA, HT and C2")
    _require(len(set(cards)) == len(cards), f"{key} holds a card twice")
    return sort_hand(cards)


def _strings(view: View, key: str) -> list[str]:
    items: list[str] = _field(view, key, list)
    _require(all(type(item) is str for item in items), f"{key} must hold only strings")
    return items


def _one_of(view: View, key: str, choices: Collection[Any]) -> Any:
    value = _field(view, key, type(next(iter(choices))))
    if value not in choices:
        if isinstance(choices, range):
            raise BadView(f"{key} must be from {choices[0]} to {choices[-1]}")
        raise BadView(f"{key} must be one of {', '.join(map(str, choices))}")
    return value


def _field(view: View, key: str, kind: type) -> Any:
    _require(key in view, f"{key} is missing")
    # Not isinstance, for which true is a whole number.
    _require(type(view[key]) is kind, f"{key} must be {_KINDS[kind]}")
    return view[key]


def _require(holds: bool, reason: str) -> None:
    if not holds:
        raise BadView(reason)
