"""A claim is offered only when it cannot fail, and on nothing but the claimant's view."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from engine.bots import claims
from engine.bots.sight import ABOVE, OF_SUIT
from engine.bots.solver import Solver
from engine.cards import SEATS, partner_of, sort_hand, team_of
from engine.match import Game
from engine.rules import IllegalAction, Rules
from engine.view import view
from tests.engine.bots.views import game_of, move

EITHER_RULE = pytest.mark.parametrize("raise_after_ruff", [True, False])
EIGHT_SPADES = "8 pass pass pass S"


def line_of(game):
    return claims.sure_line(view(game, game.actor))


@cache
def trick_starts(raise_after_ruff):
    """Of deals that medium plays, with a random card now and then."""
    starts = []
    for seed in range(100):
        rng = Random(seed)
        game = Game.begin(Rules(7, raise_after_ruff), rng.randbytes(32).hex())
        while not (game.earlier or game.result):
            if game.deal.play and not game.deal.play.trick:
                starts.append(game)
            is_random = game.deal.play and rng.random() < 0.3
            game = game.after(rng.choice(game.legal_actions) if is_random else move("medium", view(game, game.actor)))
    return starts


def layouts(game, most):
    """Games that differ only in the hidden cards. The rules say which could have been played, not the claim's code."""
    deal = game.deal
    first, second = (seat for seat in SEATS if seat not in (game.actor, deal.open_seat))
    hidden, rng = deal.hands[first] + deal.hands[second], Random(len(deal.actions))
    size = len(deal.hands[first])
    shares = list(combinations(hidden, size)) if size <= 6 else [rng.sample(hidden, size) for _ in range(300)]
    rng.shuffle(shares)
    found = [game]
    for share in shares:
        dealt = list(deal.dealt)
        for seat, held in ((first, set(share)), (second, set(hidden) - set(share))):
            dealt[seat] = sort_hand(set(deal.dealt[seat]) - set(deal.hands[seat]) | held)
        try:
            found.append(game._replace(deal=deal.begin(deal.dealer, tuple(dealt), deal.rules).after_all(deal.actions)))
        except IllegalAction:
            continue
        if len(found) > most:
            break
    return found


def always_wins(play, line, own):
    """Whether the line is legal and takes every trick, whatever legal cards the other hands play."""

    @cache
    def wins(play, done):
        if play.is_over:
            return True
        if play.turn in own and line[done] not in play.legal_cards:
            return False
        following = map(play.after, [line[done]] if play.turn in own else play.legal_cards)
        return all(
            (after.trick or after.leader in own) and wins(after._replace(last_trick=None), done + (play.turn in own))
            for after in following
        )

    return wins(play, 0)


@EITHER_RULE
def test_every_offered_claim_holds_against_the_solver_in_layouts_that_fit_the_view(raise_after_ruff):
    solver, offered = Solver(), []
    for game in trick_starts(raise_after_ruff):
        if (line := line_of(game)) is None:
            continue
        seat, left = game.actor, len(game.deal.hands[0])
        is_declarer = seat == game.deal.auction.declarer
        offered.append((is_declarer, left))
        for imagined in layouts(game, 12):
            play = imagined.deal.play
            sure = play.taken[team_of(seat)] + left
            of_team_0 = solver.tricks_by_card(play)[line[0]]
            assert (13 - of_team_0 if team_of(seat) else of_team_0) == sure
            assert play.after_all(claims.played_out(imagined.deal, line)).taken[team_of(seat)] == sure
            assert line_of(imagined) == line
            # The solver's partner is helpful, and its claimant sees every card.
            assert left > 4 or always_wins(play, line, (seat, partner_of(seat)) if is_declarer else (seat,))
    assert len(offered) > 25 and {is_declarer for is_declarer, _ in offered} == {True, False}
    assert min(left for _, left in offered) == 2 and max(left for _, left in offered) >= 5


def test_no_claim_is_offered_on_the_strength_of_a_lucky_layout():
    solver, lucky = Solver(), 0
    for game in trick_starts(True):
        play = game.deal.play
        if len(play.hands[0]) != 3 or line_of(game):
            continue
        assert not any(line_of(imagined) for imagined in layouts(game, 4))
        lucky += play.taken[0] + (0 if team_of(game.actor) else 3) in solver.tricks_by_card(play).values()
    assert lucky > 5


@EITHER_RULE
def test_top_trumps_and_top_cards_once_trumps_are_gone_are_always_offered(raise_after_ruff):
    kinds = set()
    for game in trick_starts(raise_after_ruff):
        play = game.deal.play
        hand = set(play.hands[play.turn])
        others, trumps = set().union(*play.hands) - hand, OF_SUIT[play.trump]
        is_top = len(hand) > 1 and all(others.isdisjoint(ABOVE[card]) for card in hand)
        if is_top and (hand <= trumps or others.isdisjoint(trumps)):
            assert line_of(game)
            kinds.add(hand <= trumps)
    assert kinds == {True, False}


def test_only_whoever_must_lead_may_claim():
    game = game_of(EIGHT_SPADES, " ".join(OF_SUIT["S"]))
    assert [claims.sure_line(view(game, seat)) is not None for seat in (*SEATS, None)] == [True, *[False] * 4]
    assert line_of(game.after("S2")) is None


def test_winners_do_not_claim_while_trumps_cannot_be_drawn():
    game = game_of(EIGHT_SPADES, "SA SK SQ SJ ST S9 S8 S7 S6 S5 S4 HA HK", "S2", "D2", "S3")
    assert line_of(game) is None and "SA" not in game.legal_actions
