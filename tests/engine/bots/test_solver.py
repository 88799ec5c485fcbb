"""The solver against searches that cannot be wrong. ``BATAK_SOLVER_ROUNDS=20`` tries twenty times as many positions."""

import os
from random import Random

import pytest
from numba.core import caching

from engine.bots.solver import OutOfNodes, Solver, memory
from engine.bots.solver.compiling import kept_on_disk
from engine.cards import team_of
from engine.play import Play
from tests.engine.bots.minimax import look_alikes, minimax, random_deal, random_ending
from tests.engine.bots.plain_search import is_value
from tests.engine.positions import ONE_SUIT_EACH, ending

ROUNDS = int(os.environ.get("BATAK_SOLVER_ROUNDS", "1"))


@pytest.mark.parametrize(("size", "count"), [(1, 100), (2, 1700), (3, 300), (4, 15)])
def test_every_card_has_the_value_that_minimax_gives(size, count):
    random, solver = Random(size), Solver()
    for _ in range(count * ROUNDS):
        play = random_ending(random, size)
        values = minimax(play)
        best = (min if team_of(play.turn) else max)(values.values())
        assert solver.tricks_by_card(play) == values, play
        assert solver.tricks(play) == best, play
        assert [solver.reaches(play, tricks) for tricks in (-1, best, best + 1, 14)] == [True, True, False, False], play
        assert is_value(play, best), "the plain search is what the larger positions are held to"


@pytest.mark.parametrize(("size", "count"), [(3, 60), (4, 100), (5, 100), (6, 50), (8, 5)])
def test_what_is_learnt_from_one_position_is_true_of_its_look_alikes(size, count):
    random, solver = Random(size), Solver()
    for _ in range(count * ROUNDS):
        for play in look_alikes(random, random_ending(random, size), 20):
            assert is_value(play, solver.tricks(play)), play


def test_cards_that_touch_in_one_position_are_not_taken_to_touch_in_its_look_alike():
    """Random look-alikes find this about once in ten thousand."""
    solver = Solver()
    for hands in (("H6 H7 C3", "S6 HJ C6", "H3 D6 DT", "S5 S7 H5"), ("H3 H7 C3", "S7 HJ C6", "H5 D6 DT", "S5 S6 H6")):
        play = ending(*hands, trump="H", leader=2, raise_after_ruff=False)
        assert solver.tricks(play) == max(minimax(play).values())


def test_every_position_of_a_deal_is_solved_by_one_solver():
    random, solver = Random(0), Solver()
    for _ in range(20 * ROUNDS):
        play = random_deal(random)
        while not play.is_over:
            values, card = solver.tricks_by_card(play), random.choice(play.legal_cards)
            play = play.after(card)
            assert solver.tricks(play) == values[card], play
            assert sum(play.taken) < 5 or is_value(play, values[card]), play
        assert (solver.tricks(play), solver.tricks_by_card(play)) == (play.taken[0], {})


def test_whoever_holds_every_trump_takes_every_trick():
    assert [Solver().tricks(Play(ONE_SUIT_EACH, trump, True, leader=0)) for trump in "SHDC"] == [13, 0, 13, 0]


@pytest.mark.parametrize("question", ["tricks", "tricks_by_card"])
def test_a_search_that_is_cut_short_stops_at_its_limit_and_spoils_nothing(question):
    random, interrupted = Random(1), 0
    for _ in range(5):
        play, solver = random_deal(random), Solver()
        for limit in (0, 1, 10, 100, 300, 1000):
            before = solver.nodes
            try:
                getattr(solver, question)(play, max_nodes=limit)
            except OutOfNodes:
                interrupted += 1
                assert solver.nodes - before == limit
        assert solver.tricks_by_card(play) == Solver().tricks_by_card(play)
    assert interrupted >= 25


def test_a_limit_that_is_just_enough_gives_the_answer():
    play, free = random_deal(Random(2)), Solver()
    tricks = free.tricks(play)
    assert Solver().tricks(play, max_nodes=free.nodes) == tricks
    with pytest.raises(OutOfNodes):
        Solver().tricks(play, max_nodes=free.nodes - 1)
    with pytest.raises(OutOfNodes):
        Solver().reaches(play, tricks, max_nodes=5)


@pytest.mark.parametrize(("counter", "most"), [("shapes_used", memory.SHAPES // 2), ("entries_used", memory.ENTRIES)])
def test_a_table_that_fills_up_in_the_middle_of_a_search_starts_again(counter, most):
    play, solver = random_deal(Random(3)), Solver()
    solver._memory[counter] = most - 100
    assert solver.tricks_by_card(play) == Solver().tricks_by_card(play)
    assert solver._memory[counter] < most - 100


def test_an_installation_with_no_folder_to_write_in_still_compiles(monkeypatch):
    def refuse(_locator):
        raise PermissionError

    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refuse)
    doubled = kept_on_disk(lambda number: 2 * number)
    assert (doubled(4), doubled.stats.cache_path) == (8, None)
