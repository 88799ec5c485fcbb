from random import Random

import pytest

from engine import shuffle
from engine.bots import hindsight
from engine.bots.hindsight import Contract, Findings
from engine.bots.solver import Solver
from engine.cards import SUITS, team_of
from engine.deal import Deal
from engine.rules import Rules
from tests.engine.bots.minimax import minimax
from tests.engine.positions import KEY, deal


def random_play(number, actions=100):
    random = Random(number)
    played = Deal.begin(number % 4, shuffle.hands(KEY, number), Rules(raise_after_ruff=number % 2 == 0))
    while played.legal_actions and len(played.actions) < actions:
        played = played.after(random.choice(played.legal_actions[: 2 if played.phase == "auction" else None]))
    return played


def makeable(**tricks):
    """``S1=9`` gives seat 1 nine tricks in spades. Everything else takes five."""
    return Findings([{suit: tricks.get(f"{suit}{seat}", 5) for suit in SUITS} for seat in range(4)], [])


@pytest.mark.parametrize("number", range(1, 9))
def test_the_costs_add_up_to_the_difference_between_best_play_and_what_happened(number):
    played = random_play(number)
    findings, (declarer, bid, *_) = hindsight.solve(played, Solver()), played.auction
    declaring, tricks = team_of(declarer), findings.makeable[declarer][played.play.trump]
    for (play, card), verdict in zip(hindsight.cards_played(played), hindsight.verdicts(played, findings), strict=True):
        is_made = tricks >= bid
        tricks += -verdict.tricks_lost if team_of(play.turn) == declaring else verdict.tricks_lost
        assert verdict.tricks == tricks
        assert (card in verdict.best) == (verdict.tricks_lost == 0) == (verdict.points_lost == 0)
        assert (verdict.turn in ("contract_lost", "contract_given")) == (is_made != (tricks >= bid))
    assert tricks == played.play.taken[declaring]


@pytest.mark.parametrize("number", range(1, 5))
def test_the_last_tricks_are_judged_as_minimax_judges_them(number):
    played = random_play(number)
    options = hindsight.solve(played, Solver()).options
    for (play, _), found in list(zip(hindsight.cards_played(played), options, strict=True))[-12:]:
        is_team_zero = team_of(played.auction.declarer) == 0
        assert found == {card: tricks if is_team_zero else 13 - tricks for card, tricks in minimax(play).items()}


@pytest.mark.parametrize(
    ("bid", "is_declaring", "best", "played", "points", "turn"),
    [
        (8, True, 8, 8, 0, None),
        (8, True, 8, 7, 170, "contract_lost"),  # 80 and 50 become −80 and 60
        (8, False, 7, 8, 170, "contract_given"),
        (8, True, 10, 9, 11, None),
        (8, True, 7, 5, 20, None),
        (8, False, 11, 12, 101, "penalty_incurred"),
        (8, True, 12, 11, 101, "penalty_missed"),
        (8, True, 13, 12, 1, None),
        (13, True, 13, 12, 260, "contract_lost"),
        (7, False, 6, 7, 150, "contract_given"),
    ],
)
def test_a_card_costs_what_it_moves_the_gap_between_the_teams(bid, is_declaring, best, played, points, turn):
    verdict = hindsight.verdict("H2", {"H2": played, "HK": best}, bid, is_declaring=is_declaring)
    assert (verdict.tricks_lost, verdict.points_lost, verdict.turn) == (abs(best - played), points, turn)
    assert verdict.best == (["H2", "HK"] if best == played else ["HK"])


@pytest.mark.parametrize(("actions", "cards"), [("", 0), ("8 pass", 0), ("13", 0), ("13 S", 0), ("13 S S2 H2 D2", 3)])
def test_an_unfinished_deal_is_judged_as_far_as_it_went(actions, cards):
    played = deal(actions)
    findings = hindsight.solve(played, Solver())
    assert len(hindsight.verdicts(played, findings)) == cards
    assert [[tricks[suit] for suit in SUITS] for tricks in findings.makeable] == [[13, 0, 13, 0], [0, 13, 0, 13]] * 2
    assert hindsight.best_contract(played, findings) == Contract(0, 13, "S")


@pytest.mark.parametrize(
    ("findings", "best"),
    [
        (makeable(S1=9, H2=10), Contract(2, 10, "H")),
        (makeable(S0=9, H1=9, D1=9), Contract(1, 9, "D")),
        (makeable(C0=7, H1=7), Contract(0, 7, "C")),
        (makeable(H1=7, H2=7), None),
    ],
    ids=["the highest", "of equals, the one played", "the first speaker's forced 7", "nobody else may hold a 7"],
)
def test_the_best_contract(findings, best):
    assert hindsight.best_contract(deal("pass 8 pass pass D"), findings) == best


@pytest.mark.parametrize(
    ("tricks", "par"),
    [
        ({"S1": 9}, -(90 - 40)),
        ({"S0": 11, "H1": 7}, 110 - 20),
        ({"S0": 12, "H1": 11}, 120 + 20),  # the others go down in 12, which costs less than taking one trick
        ({}, 70 + 80),  # the first speaker is left in a 7
    ],
)
def test_par_is_the_margin_after_the_best_auction(tricks, par):
    dealt = Deal.begin(0, shuffle.hands(KEY, 1))
    assert hindsight.par(dealt, makeable(**tricks)) == par
