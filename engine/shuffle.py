"""The fair shuffle, version 1: from a seed and the players' contributions to the deals. See docs/fair-deal.md."""

import hashlib
import hmac
from collections.abc import Iterator, Sequence
from itertools import count

from engine.cards import DECK, HAND_SIZE, SEATS, Hand, Seat, sort_hand

Word = str | int | None


def statement(*words: Word) -> str:
    """The text that is hashed or signed."""
    return " ".join(["batak/1", *("-" if word is None else str(word) for word in words)])


def commitment(shuffle_id: str, seed: str) -> str:
    return _hash("seed", shuffle_id, seed)


def pledge(shuffle_id: str, index: int, contribution: str) -> str:
    """``index`` is 4 × table + seat."""
    return _hash("contribution", shuffle_id, index, contribution)


def lock_text(shuffle_id: str, commitment: str, seating_digest: str, pledges: Sequence[str | None]) -> str:
    return statement("lock", shuffle_id, commitment, seating_digest, *pledges)


def key(shuffle_id: str, seed: str, contributions: Sequence[str | None]) -> str:
    return _hash("key", shuffle_id, seed, *contributions)


def first_dealer(key: str) -> Seat:
    return _below(4, _stream(key, "dealer"))


def hands(key: str, deal_number: int) -> tuple[Hand, ...]:
    """The four hands of a deal, which counts from 1."""
    stream = _stream(key, f"deal {deal_number}")
    deck = list(DECK)
    for place in range(len(deck) - 1, 0, -1):
        other = _below(place + 1, stream)
        deck[place], deck[other] = deck[other], deck[place]
    return tuple(sort_hand(deck[HAND_SIZE * seat : HAND_SIZE * (seat + 1)]) for seat in SEATS)


def _hash(*words: Word) -> str:
    return hashlib.sha256(statement(*words).encode("ascii")).hexdigest()


def _stream(key: str, label: str) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(bytes.fromhex(key), f"{label} {block}".encode("ascii"), "sha256")


def _below(bound: int, stream: Iterator[int]) -> int:
    # Skipping the top bytes keeps every remainder equally likely.
    fair_range = 256 - 256 % bound
    while (byte := next(stream)) >= fair_range:
        pass
    return byte % bound
