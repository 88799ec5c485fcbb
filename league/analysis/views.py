"""What the review page is sent: the deals at once, and the hindsight on each as it is found."""

from typing import Any

from engine.bots import hindsight
from engine.deal import Deal
from league.analysis import queue
from league.analysis.deals import deals_of
from league.analysis.models import Progress
from league.tables import event_store
from league.tables.models import Match

View = dict[str, Any]


def deals(match: Match) -> list[View]:
    played = deals_of(match)
    take_overs = event_store.load(match.id).take_overs if match.is_practice else {}
    return [_deal(deal, take_overs.get(number)) for number, deal in enumerate(played, 1)]


def analysis(match: Match) -> View:
    """``ahead`` counts other matches' deals before this one's in the queue, and is ``None`` if none of these waits."""
    played, analyses = deals_of(match), queue.analyses_of(match)
    found = {each.deal: hindsight.Findings(**each.findings) for each in analyses if each.findings}
    waiting = next((each for each in analyses if each.progress == Progress.WAITING), None)
    return {
        "deals": [
            _hindsight(deal, found[number]) if number in found else None for number, deal in enumerate(played, 1)
        ],
        "ahead": queue.deals_ahead_of(waiting) if waiting else None,
    }


def _deal(deal: Deal, taken_over_after: int | None) -> View:
    """``taken_over`` counts the cards that were played before the person took the declaring partner's seat."""
    cards = []
    for before, card in hindsight.cards_played(deal):
        after = before.after(card)
        winner = None if after.trick else after.leader
        cards.append({"seat": before.turn, "card": card, "winner": winner, "taken": after.taken})
    return {
        "hands": deal.dealt,
        "calls": deal.auction.calls,
        "contract": deal.play
        and {"declarer": deal.auction.declarer, "bid": deal.auction.bid, "trump": deal.play.trump},
        "cards": cards,
        "score": deal.score,
        "taken_over": taken_over_after and max(taken_over_after - len(deal.auction.calls) - 1, 0),
    }


def _hindsight(deal: Deal, findings: hindsight.Findings) -> View:
    best, verdicts = hindsight.best_contract(deal, findings), hindsight.verdicts(deal, findings)
    return {
        "makeable": findings.makeable,
        "best_contract": best and best._asdict(),
        "verdicts": [
            verdict._asdict() | {"options": options}
            for verdict, options in zip(verdicts, findings.options, strict=True)
        ],
    }
