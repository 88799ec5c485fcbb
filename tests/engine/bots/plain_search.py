"""A plain alpha-beta, for positions too large for minimax. It shares no code with the solver.

It knows only that ranks are relative: it tries one of two cards that touch, and remembers whole positions by the order
of their cards. It counts no sure tricks, and treats no card as small.
"""

import numpy as np
from numba import njit

from engine.cards import PLACE, SUITS

GONE, ON_TABLE = -1, 4
compiled = njit(_nrt=False)


@compiled
def legal_range(holders, seat, trump, raise_after_ruff, led, top_led, top_trump):
    """A follower's legal cards are those held from the first place up to the second."""
    must_beat_led = raise_after_ruff or led == trump or top_trump < 0
    for suit, rival in ((led, top_led if must_beat_led else -1), (trump, top_trump)):
        for start in (max(rival, 13 * suit), 13 * suit):
            for card in range(start, 13 * suit + 13):
                if holders[card] == seat:
                    return start, 13 * suit + 13
    return 0, 52


@compiled
def key_of(holders, context):
    """Two words that spell out who holds each card in play, in order. Each suit begins with a 1."""
    first = second = 0
    for suit in range(4):
        word = 1
        for card in range(13 * suit, 13 * suit + 13):
            word = word if holders[card] == GONE else 4 * word + holders[card]
        first, second = second, first << 27 | word
    return first, second << 8 | context


@compiled
def team_zero_takes(holders, known, tricks, left, played, seat, need, trump, raise_after_ruff, broken):
    """``tricks[left]`` holds the ``played`` cards of this trick. A row of ``known`` is a key and its answer."""
    if need <= 0 or need > left:
        return need <= 0
    led, top_led, top_trump, best = tricks[left, 0] // 13, -1, -1, 0
    for place in range(played):
        card = tricks[left, place]
        top_led = max(top_led, card) if card // 13 == led else top_led
        top_trump = max(top_trump, card) if card // 13 == trump else top_trump
        best = place if card == (top_trump if top_trump >= 0 else top_led) else best
    if played == 4:
        winner = (seat + best) % 4
        for place in range(4):
            holders[tricks[left, place]] = GONE
        need -= 1 - winner % 2
        answer = team_zero_takes(
            holders, known, tricks, left - 1, played - 4, winner, need, trump, raise_after_ruff, broken
        )
        for place in range(4):
            holders[tricks[left, place]] = ON_TABLE
        return answer

    start, stop, no_trumps, row, first, second = 0, 52, False, 0, 0, 0
    if played:
        start, stop = legal_range(holders, seat, trump, raise_after_ruff, led, top_led, top_trump)
    else:
        first, second = key_of(holders, 8 * need + 2 * seat + broken)
        row = (31 * first + second) % len(known)
        if known[row, 0] == first and known[row, 1] == second:
            return known[row, 2] == 1
        for card in range(52):
            no_trumps |= not broken and holders[card] == seat and card // 13 != trump
    wanted, answer, touches = seat % 2 == 0, False, False
    for card in range(start, stop):
        touches &= card % 13 > 0
        if holders[card] == seat and not touches and not (no_trumps and card // 13 == trump):
            holders[card], tricks[left, played] = ON_TABLE, card
            now_broken = 1 if card // 13 == trump else broken
            answer = team_zero_takes(
                holders, known, tricks, left, played + 1, (seat + 1) % 4, need, trump, raise_after_ruff, now_broken
            )
            holders[card] = seat
            if answer == wanted:
                break
        touches = touches if holders[card] == GONE else holders[card] == seat
    if not played:
        known[row, 0], known[row, 1], known[row, 2] = first, second, answer
    return answer


def is_value(play, tricks):
    """Whether team 0 ends with exactly that many."""
    left = len(play.hands[play.turn])
    holders, table, known = [GONE] * 52, np.zeros((14, 4), np.int64), np.zeros((3**left + 2, 3), np.int64)
    for seat, hand in enumerate((*play.hands, play.trick)):
        for card in hand:
            holders[PLACE[card]] = seat
    table[left, : len(play.trick)] = [PLACE[card] for card in play.trick]
    terms = SUITS.index(play.trump), int(play.raise_after_ruff), int(play.broken)
    return [
        team_zero_takes(np.array(holders), known, table, left, len(play.trick), play.turn, need - play.taken[0], *terms)
        for need in (tricks, tricks + 1)
    ] == [True, False]
