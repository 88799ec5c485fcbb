"""Playing on for every place, the best third-placed pairs, and rankings by totals."""

import pytest

from league.tournaments.standings.places import standings
from league.tournaments.values import Decided, FormatError, Outcome
from tests.tournaments.formats.desk import Desk


@pytest.mark.parametrize("size", [2, 3, 5, 6, 8, 11, 16])
def test_when_the_losers_play_on_everyone_has_a_place_of_their_own(size):
    desk = Desk("knockout", size, every_place=True)
    desk.play_out()
    assert desk.ranks() == {seed: seed for seed in range(1, size + 1)}


def test_a_first_round_loser_can_come_fifth_of_eight_but_no_higher():
    desk = Desk("knockout", 8, every_place=True)
    desk.beat(8, 1)
    desk.play_out()
    assert (desk.ranks()[1], desk.ranks()[8], len(desk.matches)) == (5, 4, 12)


def test_the_best_thirds_go_through_and_meet_nobody_of_their_own_group():
    desk = Desk("groups", 12, groups=3, qualifiers=2, best_of_the_rest=2)
    for _round in range(3):
        desk.play_round()
    groups = [[row.entry for row in table.rows] for table in standings(desk.snapshot)]
    for group, margin in zip(groups, (1, 50, 30), strict=True):
        desk.beat(group[2], group[3], margin)

    through = {entry for match in desk.pending for entry in match.entries}
    assert through == {entry for group in groups for entry in group[:2]} | {groups[1][2], groups[2][2]}
    assert not any(set(match.entries) <= set(group) for match in desk.pending for group in groups)


def test_more_of_the_rest_than_there_are_groups_is_refused():
    with pytest.raises(FormatError):
        Desk("groups", 12, groups=3, best_of_the_rest=4)


def ended(desk, one, other, own, theirs):
    score = (own, theirs) if str(one) in desk.between(one, other).sides[0] else (theirs, own)
    desk.end(one, other, Outcome(Decided.PLAYED, int(score[1] > score[0]), score))


def played(**settings):
    """1 wins narrowly twice, 2 scores heavily, and 3 loses twice."""
    desk, scores = Desk("round_robin", 3, **settings), {(1, 2): (50, 49), (1, 3): (20, 10), (2, 3): (90, -40)}
    while desk.pending:
        pair = tuple(sorted(map(int, desk.pending[0].entries)))
        ended(desk, *pair, *scores[pair])
    return desk


def test_ranked_by_total_score_the_points_are_the_totals():
    desk = played(ranked_by="score")
    assert {entry: desk.row(entry).points for entry in (1, 2, 3)} == {1: 70, 2: 139, 3: -30}
    assert (desk.ranks(), played().ranks()) == ({2: 1, 1: 2, 3: 3}, {1: 1, 2: 2, 3: 3})


def test_tie_breaks_as_sums_stand_beside_the_means():
    names = ("score_difference", "score_difference_sum", "points_scored", "points_scored_sum")
    row = played(tiebreaks=names).row(2)
    assert [row.tiebreaks[name] for name in names] == [64.5, 129, 69.5, 139]
