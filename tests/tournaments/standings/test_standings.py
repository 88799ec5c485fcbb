from dataclasses import replace
from hashlib import sha256
from itertools import permutations

import pytest

from league.tournaments.formats import FORMATS
from league.tournaments.standings.crosstables import crosstable
from league.tournaments.standings.lots import draw_lots
from league.tournaments.standings.places import champion, standings, tiebreaks_of
from league.tournaments.values import Decided, Outcome, Points, Settings, Snapshot
from tests.tournaments.formats.desk import DOUBLE_NO_SHOW, DRAW, Desk, entrants


def order(snapshot):
    return [(row.entry, row.decided_by) for row in standings(snapshot)[0].rows]


def round_robin(size, results, **settings):
    desk = Desk("round_robin", size, **settings)
    for result in results:
        desk.beat(*result)
    return desk


@pytest.mark.parametrize("name", FORMATS)
def test_before_the_start_everyone_is_level(name):
    snapshot = Snapshot(Settings(name), entrants(5))
    assert [(row.entry, row.rank, row.points) for row in standings(snapshot)[0].rows] == [(n, 1, 0) for n in "12345"]
    assert champion(snapshot) is None


def test_head_to_head_outranks_a_better_score_difference():
    desk = round_robin(4, [(2, 1, 1), (1, 3, 90), (1, 4, 90), (2, 3, 1), (4, 2, 1), (3, 4, 1)])
    assert order(desk.snapshot) == [(entry, "head_to_head") for entry in "2134"]
    assert champion(desk.snapshot) == "2"


def test_a_circle_of_wins_goes_to_the_next_rule_whatever_the_entry_order():
    snapshot = round_robin(3, [(1, 2, 10), (2, 3, 50), (3, 1, 20)]).snapshot
    for entered in permutations(snapshot.entrants):
        assert order(replace(snapshot, entrants=entered)) == [(entry, "score_difference") for entry in "213"]


def test_those_left_level_by_a_mini_table_get_one_of_their_own():
    among_the_four = [(2, 1, 1), (1, 3, 90), (1, 4, 90), (2, 3, 1), (4, 2, 1), (3, 4, 1)]
    with_the_rest = [(5, 1), (5, 2), (3, 5), (4, 5), (1, 6), (2, 6), (3, 6), (4, 6), (6, 5)]
    assert order(round_robin(6, among_the_four + with_the_rest).snapshot)[:4] == [(e, "head_to_head") for e in "2134"]


def test_head_to_head_waits_until_all_the_tied_have_met():
    desk = round_robin(6, [(1, 2, 5), (2, 4, 30), (3, 5, 20)])
    assert order(desk.snapshot)[:3] == [(entry, "score_difference") for entry in "321"]


def test_the_organisers_order_of_tiebreaks_is_followed():
    results = [(2, 1, 1), (1, 3, 90), (1, 4, 90), (2, 3, 1), (4, 2, 1), (3, 4, 1)]
    desk = round_robin(4, results, tiebreaks=("wins", "points_scored"))
    assert order(desk.snapshot)[:2] == [("1", "points_scored"), ("2", "points_scored")]
    assert tiebreaks_of(desk.snapshot.settings) == ("wins", "points_scored", "lots")


def test_a_bye_or_a_no_show_neither_helps_nor_hurts_the_score_difference():
    desk = round_robin(5, [(2, 5, 1), (3, 4, 1), (1, 2, 40)])
    desk.end(1, 3, DOUBLE_NO_SHOW)
    desk.end(1, 4, Outcome(Decided.FORFEIT, 0))
    assert (desk.row(1).byes, desk.row(1).played, desk.row(1).tiebreaks["score_difference"]) == (1, 3, 40)


@pytest.mark.parametrize(("score", "difference"), [((30, 10), 100), ((0, 20), 100), ((-130, 20), 150)])
def test_a_resignation_counts_as_lost_by_at_least_a_hundred(score, difference):
    desk = Desk("round_robin", 2)
    desk.end(1, 2, Outcome(Decided.ABANDONED, 1, score))
    assert [desk.row(entry).tiebreaks["score_difference"] for entry in (1, 2)] == [-difference, difference]


def test_points_for_a_loss_are_not_given_for_staying_away():
    desk = round_robin(4, [(1, 4)], points=Points(3, 2, 1, 3))
    desk.end(2, 3, Outcome(Decided.FORFEIT, 0))
    assert [desk.row(entry).points for entry in (1, 2, 3, 4)] == [3, 3, 0, 1]


def test_sonneborn_berger_in_a_round_robin_ignores_the_bye():
    desk = round_robin(3, [(1, 2), (2, 3)], tiebreaks=("sonneborn_berger",), points=Points(bye=0))
    desk.end(1, 3, DRAW)
    assert [desk.row(entry).tiebreaks["sonneborn_berger"] for entry in (1, 2, 3)] == [2.5, 1, 1.5]


def test_anyone_can_redo_the_lots():
    desk = Desk("round_robin", 6, lots="kura")
    desk.play_out(lambda _: DRAW)
    redone = sorted("123456", key=lambda entry: sha256(f"kura:{entry}".encode()).hexdigest())
    assert order(desk.snapshot) == [(entry, "lots") for entry in redone]
    assert draw_lots("kura", "654321") == tuple(redone) != draw_lots("another", "654321")


def test_a_round_robins_crosstable_is_entry_by_entry():
    (table,) = crosstable(round_robin(4, [(3, 2, 25)], double=True).snapshot)
    leader = table.lines[0]
    assert (table.by, table.columns[0], leader.cells[0]) == ("entry", "3", ())
    against_two = leader.cells[table.numbers["2"] - 1]
    assert [(game.result, game.score) for game in against_two] == [("won", (25, 0)), ("pending", None)]


def test_a_swiss_crosstable_is_entry_by_round():
    desk = Desk("swiss", 5)
    desk.play_round()
    (table,) = crosstable(desk.snapshot)
    assert (table.by, table.columns) == ("round", (1, 2))
    assert [game.result for (game,) in table.lines[table.numbers["5"] - 1].cells] == ["bye", "pending"]


def test_groups_have_a_crosstable_each_and_a_knockout_has_none():
    assert [table.group for table in crosstable(Desk("groups", 8).snapshot)] == ["A", "B"]
    assert crosstable(Desk("knockout", 8).snapshot) == ()
