"""What one seat may see of a game. A view is built by adding what is allowed; nothing is hidden by deleting."""

from typing import Any

from engine.auction import FORCED_BID
from engine.cards import Seat
from engine.deal import Deal
from engine.match import Game
from engine.play import TakenTrick
from engine.rules import Rules

View = dict[str, Any]


def view_before_dealing(rules: Rules, seat: Seat | None) -> View:
    """Every key of a view, with nothing on the table yet. A ``seat`` of ``None`` is a watcher."""
    return {
        "seat": seat,
        "phase": "waiting",
        "rules": rules.as_json(),
        "deal": 1,
        "dealer": None,
        "score": [0, 0],
        "actions": [],
        "hand": [],
        "dummy": None,
        "turn": None,
        "legal": [],
        "forbidden": {},
        "calls": [],
        "contract": None,
        "counts": [0, 0, 0, 0],
        "trick": None,
        "last_trick": None,
        "taken": [0, 0],
        "broken": False,
        "sheet": [],
        "previous": None,
    }


def view(game: Game, seat: Seat | None) -> View:
    return view_before_dealing(game.rules, seat) | public(game) | private(game, seat)


def private(game: Game, seat: Seat | None) -> View:
    if seat is None:
        return {}
    own: View = {"hand": list(game.deal.hands[seat])}
    return own | _choices(game.deal) if seat == game.actor else own


def public(game: Game) -> View:
    deal = game.deal
    seen: View = {
        "phase": "over" if game.result else deal.phase,
        "deal": len(game.deals),
        "dealer": deal.dealer,
        "score": list(game.score),
        "actions": list(deal.actions),
        "turn": None if game.result else deal.turn,
        "calls": [list(call) for call in deal.auction.calls],
        "contract": _contract(deal),
        "counts": [len(hand) for hand in deal.hands],
        "sheet": [_sheet_row(each) for each in game.deals if each.phase == "over"],
    }
    if (play := deal.play) and deal.open_seat is not None:
        seen |= {
            "dummy": list(play.hands[deal.open_seat]),
            "trick": {"leader": play.leader, "cards": list(play.trick)},
            "last_trick": _taken_trick(play.last_trick),
            "taken": list(play.taken),
            "broken": play.broken,
        }
    elif game.earlier and not deal.actions and (finished := game.earlier[-1].play):
        # The card that ends a deal also brings the next, so this is the only view that can show it.
        seen["previous"] = {"actions": list(game.earlier[-1].actions), "last_trick": _taken_trick(finished.last_trick)}
    return seen


def _choices(deal: Deal) -> View:
    legal, play = deal.legal_actions, deal.play
    forbidden = {card: play.rule_against(card) for card in play.hands[play.turn] if card not in legal} if play else {}
    return {"legal": list(legal), "forbidden": forbidden}


def _contract(deal: Deal) -> View | None:
    """The bid that stands, during the auction too."""
    auction = deal.auction
    if not auction.is_over and auction.bid == FORCED_BID:
        return None
    return {"declarer": auction.declarer, "bid": auction.bid, "trump": deal.play.trump if deal.play else None}


def _sheet_row(deal: Deal) -> View:
    assert deal.play and deal.score
    return {**(_contract(deal) or {}), "taken": list(deal.play.taken), "score": list(deal.score)}


def _taken_trick(trick: TakenTrick | None) -> View | None:
    return {"leader": trick.leader, "cards": list(trick.cards), "winner": trick.winner} if trick else None
