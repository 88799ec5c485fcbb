"""What the review page is sent: the deals at once, and the judgement of each as it is found."""

from typing import Any

from engine.bots import hindsight
from engine.bots.judging import grades
from engine.cards import SEATS
from engine.deal import Deal
from league.analysis import accuracy, queue
from league.analysis.deals import deals_of
from league.analysis.models import Analysis, Progress
from league.tables import event_store
from league.tables.models import Match

View = dict[str, Any]


def deals(match: Match) -> list[View]:
    played, table = deals_of(match), event_store.load(match.id)
    return [
        _deal(deal, table.take_overs.get(number))
        | {"unchosen": sorted(at for of, at in table.unchosen if of == number)}
        for number, deal in enumerate(played, 1)
    ]


def analysis(match: Match) -> View:
    """``ahead`` counts other matches' deals before this one's in the queue, and is ``None`` if none of these waits."""
    played, analyses = deals_of(match), queue.analyses_of(match)
    found = {each.deal: each for each in analyses if each.marks}
    waiting = next((each for each in analyses if each.progress == Progress.WAITING), None)
    marks = [each.marks for each in analyses if each.marks]
    return {
        "deals": [_judged(deal, found[number]) if number in found else None for number, deal in enumerate(played, 1)],
        "ahead": queue.deals_ahead_of(waiting) if waiting else None,
        "accuracies": [accuracy.over(each[seat] for each in marks) for seat in SEATS] if marks else None,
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


def _judged(deal: Deal, analysis: Analysis) -> View:
    assert analysis.findings and analysis.choices is not None
    findings, choices = hindsight.Findings(**analysis.findings), map(grades.Choice._make, analysis.choices)
    best, verdicts = hindsight.best_contract(deal, findings), hindsight.verdicts(deal, findings)
    return {
        "makeable": findings.makeable,
        "best_contract": best and best._asdict(),
        "par": hindsight.par(deal, findings),
        "choices": [_choice(each, deal) for each in choices],
        "verdicts": [
            verdict._asdict() | {"options": options}
            for verdict, options in zip(verdicts, findings.options, strict=True)
        ],
    }


def _choice(choice: grades.Choice, deal: Deal) -> View:
    told = {"at": choice.at, "seat": choice.seat, "action": deal.actions[choice.at], "better": choice.better}
    return told | {"cost": max(round(choice.cost), 1), "grade": grades.grade(choice, deal.rules)}
