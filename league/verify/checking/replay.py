"""Deals a match again from its key and replays it, to see whether the archive's scores and result follow."""

from contextlib import suppress
from typing import NamedTuple

from engine import shuffle
from engine.cards import right_of, team_of
from engine.deal import Deal
from engine.match import Ending, natural_ending
from engine.rules import IllegalAction, Rules
from engine.scoring import Score, total, winner
from league.verify.checking.shuffles import Locked
from league.verify.checking.verdict import Fault, Json, Place

UNFINISHED = (Ending.TIMEOUT, Ending.RESIGNED, Ending.STOPPED)
NEVER_DEALT = (Ending.FORFEIT, Ending.PAPER, Ending.STOPPED)


class Replayed(NamedTuple):
    """``begun`` counts the deals that players may have seen: an archive may leave out one that had no action yet."""

    match: Json
    locked: Locked | None
    begun: int


def check_match(match: Json, locked: Locked | None, file: str) -> Replayed:
    place = Place(file, match=match["id"])
    if locked is None:
        _check_never_dealt(match, place)
        return Replayed(match, None, 0)
    deals = replayed_deals(match, locked.key, place)
    score = list(_score(deals))
    if match["score"] != score:
        raise Fault("match_score", place, expected=score, found=match["score"])
    _check_ending(match, deals, place)
    if match["ending"] in UNFINISHED and _may_deal(deals):
        deals.append(_dealt(match, locked.key, deals))
    _check_loser_and_winner(match, deals[-1], place)
    return Replayed(match, locked, len(deals))


def _check_never_dealt(match: Json, place: Place) -> None:
    if match["deals"] or match["ending"] not in NEVER_DEALT:
        raise Fault("other_ending", place, found=match["ending"])
    if match["ending"] == Ending.STOPPED and match["winner"] is not None:
        raise Fault("other_winner", place, expected=None, found=match["winner"])


def replayed_deals(match: Json, key: str, match_place: Place) -> list[Deal]:
    deals: list[Deal] = []
    for number, listed in enumerate(match["deals"], 1):
        place = match_place._replace(deal=number)
        if not _may_deal(deals):
            raise Fault("extra_deal", place)
        deal = _played(_dealt(match, key, deals), listed["actions"], place)
        score = list(deal.score) if deal.score else None
        if listed["score"] != score:
            raise Fault("deal_score", place, expected=score, found=listed["score"])
        deals.append(deal)
    return deals


def _may_deal(deals: list[Deal]) -> bool:
    return not deals or (deals[-1].phase == "over" and _natural_ending(deals) is None)


def _natural_ending(deals: list[Deal]) -> Ending | None:
    if not deals or deals[-1].phase != "over":
        return None
    return natural_ending(deals[-1].rules, len(deals), _score(deals), deals[-1].thirteen_by)


def _score(deals: list[Deal]) -> Score:
    return total(deal.score for deal in deals if deal.score)


def _dealt(match: Json, key: str, earlier: list[Deal]) -> Deal:
    dealer = right_of(earlier[-1].dealer) if earlier else shuffle.first_dealer(key)
    return Deal.begin(dealer, shuffle.hands(key, len(earlier) + 1), Rules.from_json(match["rules"]))


def _played(deal: Deal, actions: list[str], place: Place) -> Deal:
    with suppress(IllegalAction):
        return deal.after_all(actions)
    # Only a faulty deal is played again action by action, to find the place.
    try:
        for action in actions:
            deal = deal.after(action)
    except IllegalAction as illegal:
        if deal.phase == "over":
            raise Fault("deal_over", place._replace(card=illegal.action)) from None
        trick = sum(deal.play.taken) + 1 if deal.play else None
        raise Fault(illegal.rule, place._replace(trick=trick, seat=deal.turn, card=illegal.action)) from None
    return deal


def _check_ending(match: Json, deals: list[Deal], place: Place) -> None:
    if natural := _natural_ending(deals):
        allowed: tuple[Ending, ...] = (natural,)
    else:
        allowed = (*UNFINISHED, Ending.CALLED) if deals and deals[-1].phase == "over" else UNFINISHED
    if match["ending"] not in allowed:
        raise Fault("other_ending", place, found=match["ending"])


def _check_loser_and_winner(match: Json, last: Deal, place: Place) -> None:
    ending, loser = match["ending"], match["loser_seat"]
    if ending == Ending.TIMEOUT:
        is_possible = loser == last.actor
    else:
        is_possible = (loser is not None) == (ending == Ending.RESIGNED)
    if not is_possible:
        raise Fault("other_loser", place, found=loser)
    if loser is not None:
        rightful: int | None = 1 - team_of(loser)
    else:
        rightful = None if ending == Ending.STOPPED else winner(last.rules, match["score"], last.thirteen_by)
    if match["winner"] != rightful:
        raise Fault("other_winner", place, expected=rightful, found=match["winner"])
