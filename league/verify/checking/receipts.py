"""What one browser saw, against what the server later signed."""

from collections.abc import Iterable, Mapping

from engine import shuffle
from engine.cards import SUITS, sort_hand
from league.verify.checking.reading import Document
from league.verify.checking.replay import Replayed
from league.verify.checking.shuffles import Locked
from league.verify.checking.verdict import Fault, Json, Place

_SHUFFLE, _SEATING = 2, 4  # places among a lock's words


def lock_openings(archives: Iterable[Document], locked: Mapping[str, Locked]) -> dict[str, str | None]:
    """How the lock of each shuffle must begin, as far as the archives tell; ``None`` if they say that it had none."""
    openings: dict[str, str | None] = {}
    for _, body in archives:
        for each in body["pending"]:
            openings.setdefault(each["id"], shuffle.statement("lock", each["id"], each["commitment"]))
        for each in body["shuffles"]:
            openings[each["id"]] = locked[each["id"]].lock if each["id"] in locked else None
    return openings


def check_receipt(receipt: Document, matches: Mapping[str, Replayed], openings: Mapping[str, str | None]) -> bool:
    """Says whether the receipt's match was there to compare it with."""
    file, body = receipt
    place = Place(file, match=body["match"])
    # Even without its match: a server could hide one that it disliked, by calling its shuffle unused.
    opening = openings.get(body["lock"].split(" ")[_SHUFFLE], "")
    if opening is None or not body["lock"].startswith(opening):
        raise Fault("lock_broken", place)
    if body["match"] not in matches:
        return False
    match, locked, begun = matches[body["match"]]
    if locked is None or body["lock"] != locked.lock:
        # Anyone can write another match's id on a receipt, but the seating's digest is signed.
        is_signed = locked and body["lock"].split(" ")[_SEATING] == locked.lock.split(" ")[_SEATING]
        raise Fault("lock_broken" if is_signed else "receipt_lock", place)
    listed = locked.contributions[4 * match["table"] + body["seat"]]
    if listed and body["contribution"] and listed != body["contribution"]:
        raise Fault("receipt_contribution", place._replace(seat=body["seat"]))
    for number, seen in enumerate(body["deals"], 1):
        if seen is None or not (seen["hand"] or seen["actions"]):
            continue
        if number > begun:
            raise Fault("receipt_deal", place._replace(deal=number))
        if seen["hand"] and sort_hand(seen["hand"]) != shuffle.hands(locked.key, number)[body["seat"]]:
            raise Fault("receipt_hand", place._replace(deal=number, seat=body["seat"]))
        played = match["deals"][number - 1]["actions"] if number <= len(match["deals"]) else []
        _check_actions(seen["actions"], played, place._replace(deal=number))
    if _saw_another_ending(body, match):
        raise Fault("receipt_ending", place)
    return True


def _check_actions(seen: list[str], played: list[str], place: Place) -> None:
    for index, action in enumerate(seen):
        listed = played[index] if index < len(played) else None
        if action != listed:
            trump_at = next((at for at, earlier in enumerate(played[:index]) if earlier in SUITS), None)
            trick = None if trump_at is None else (index - trump_at - 1) // 4 + 1
            raise Fault("receipt_action", place._replace(trick=trick), expected=action, found=listed)


def _saw_another_ending(receipt: Json, match: Json) -> bool:
    if receipt["ending"] is None:
        return receipt["loser_seat"] not in (None, match["loser_seat"])
    return bool(receipt["ending"] != match["ending"] or receipt["loser_seat"] != match["loser_seat"])
