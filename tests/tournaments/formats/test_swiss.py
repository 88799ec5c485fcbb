from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from league.tournaments.formats import advance, check_late_entry, matching
from league.tournaments.values import Fixture, FormatError, Settings, Snapshot
from tests.tournaments.formats.desk import DRAW, Desk, entrants, won_by, written


def at_random(seed):
    random = Random(seed)
    return lambda _: random.choice([won_by(0), won_by(0), won_by(1), won_by(1), DRAW])


def meetings(desk):
    """Byes are counted too, as meetings with nobody."""
    return Counter(frozenset(fixture.entries) for fixture in desk.snapshot.fixtures)


def after(history, size, rounds, withdrawn=""):
    """The step that follows rounds written as "1>2 3=4"."""
    fixtures = tuple(
        Fixture(f"R{number}-{board}", number, ((text[0],), (text[2],)), outcome=DRAW if "=" in text else won_by(0))
        for number, line in enumerate(history, 1)
        for board, text in enumerate(line.split(), 1)
    )
    field = tuple(replace(e, left="withdrawn") if e.id in withdrawn else e for e in entrants(size))
    return advance(Snapshot(Settings("swiss", rounds), field, fixtures))


def test_the_top_half_meets_the_bottom_half_and_then_like_scores_meet():
    desk = Desk("swiss", 8)
    assert desk.round(1) == "1-5 2-6 3-7 4-8"
    desk.play_round()
    assert desk.round(2) == "1-3 2-4 5-7 6-8"


def test_the_lowest_rests():
    assert Desk("swiss", 5).round(1) == "1-3 2-4 5-bye"


@pytest.mark.parametrize("seed", range(20))
def test_five_pairs_in_five_rounds_have_one_bye_each_and_no_rematch(seed):
    desk = Desk("swiss", 5, rounds=5)
    desk.play_out(at_random(seed))
    assert len(meetings(desk)) == 15 and set(meetings(desk).values()) == {1}


@pytest.mark.parametrize("size", [*range(2, 21), 66])
def test_the_most_rounds_accepted_complete_without_a_rematch_or_second_bye(size):
    with pytest.raises(FormatError) as refusal:
        Desk("swiss", size, rounds=size + 1)
    most = refusal.value.facts["most"]
    for seed in range(3 if size <= 16 else 1):
        desk = Desk("swiss", size, rounds=most)
        desk.play_out(at_random(seed))
        assert desk.snapshot.fixtures[-1].round == most
        assert set(meetings(desk).values()) == {1}


def test_blocks_too_small_to_avoid_a_rematch_are_mended(monkeypatch):
    monkeypatch.setattr(matching, "BLOCK_TABLES", 1)
    desk = Desk("swiss", 29, rounds=15)
    desk.play_out(at_random(1))
    assert set(meetings(desk).values()) == {1}


def test_the_leaders_meet_when_they_can():
    step = after(["1>5 2>6 3=4"], 6, rounds=2)
    assert written(step.add[0]) == "1-2" and not step.notes


def test_the_leaders_are_split_when_pairing_them_would_force_the_last_two_into_a_rematch():
    step = after(["1>5 2>6 3=4"], 6, rounds=2, withdrawn="56")
    assert [written(fixture) for fixture in step.add] == ["1-3", "2-4"]
    assert [(note.code, note.round, note.entries) for note in step.notes] == [("leaders_split", 2, ("1", "2"))]


def test_a_round_is_not_paired_into_a_dead_end():
    # 1-2 3-4 5-6 is the natural third round, and would leave two triangles that cannot be paired.
    history = ["1>4 2>5 3>6", "1>6 2>3 4>5"]
    dead_ends = 0
    for rounds in (3, 4):
        third = {frozenset(fixture.entries) for fixture in after(history, 6, rounds).add}
        met = third | {frozenset(text[::2]) for line in history for text in line.split()}
        triangle = any(met.isdisjoint(map(frozenset, combinations(trio, 2))) for trio in combinations("123456", 3))
        dead_ends += triangle
        assert not (triangle and rounds == 4)
    assert dead_ends == 1


def fewest_rematches(players, met):
    if not players:
        return 0
    first, *rest = players
    return min(
        (frozenset((first, other)) in met) + fewest_rematches([p for p in rest if p != other], met) for other in rest
    )


def test_withdrawals_force_the_fewest_rematches_and_each_is_announced():
    forced = 0
    for seed in range(15):
        desk, result = Desk("swiss", 10, rounds=9), at_random(seed)
        for _ in range(5):
            desk.play_round(result)
        desk.withdraw(7, 8, 9, 10)
        desk.play_out(result)
        for number in (7, 8, 9):
            met = {frozenset(match.entries) for match in desk.matches if match.round < number}
            again = [m.entries for m in desk.matches if m.round == number and frozenset(m.entries) in met]
            assert len(again) == fewest_rematches(list("123456"), met)
            assert again == [note.entries for note in desk.notes if (note.code, note.round) == ("rematch", number)]
            forced += len(again)
    assert forced


def test_withdrawing_before_each_pairing_and_returning_after_it_gains_nothing():
    desk = Desk("swiss", 8, rounds=4)
    while desk.pending:
        desk.withdraw(8)
        desk.play_round()
        desk.change(8, left=None)
    assert desk.row(8).points == 0


def test_returning_for_each_pairing_and_withdrawing_after_it_gains_nothing():
    desk = Desk("swiss", 7, rounds=4)
    assert "7-bye" in desk.round(1)
    while desk.pending:
        desk.withdraw(7)
        desk.change(7, left=None)
        desk.play_round()
    assert desk.row(7).points == 0


def test_when_all_but_one_withdraw_there_is_no_next_round():
    desk = Desk("swiss", 6, rounds=4)
    step = desk.withdraw(2, 3, 4, 5, 6)
    assert (step.add, step.finished, desk.noted("too_few_left")) == ((), True, [()])


def test_a_late_entry_plays_from_the_next_round_and_does_not_lengthen_the_event():
    desk = Desk("swiss", 8)
    desk.enter_late()
    desk.play_round()
    assert "9" in desk.round(2) and "9-bye" not in desk.round(2)
    desk.play_round()
    with pytest.raises(FormatError, match="no_rounds_left"):
        check_late_entry(desk.snapshot)
    assert desk.play_round().finished


def test_a_requested_bye_is_worth_a_draw():
    desk = Desk("swiss", 5)
    desk.change(1, requested_byes=frozenset({2}))
    added = desk.play_round().add
    assert [(written(fixture), fixture.bye) for fixture in added if fixture.bye] == [("1-bye", "requested")]
    desk.play_round()
    assert desk.row(1).points == 3


@pytest.mark.parametrize(
    ("policy", "note", "points"), [("stand", "results_stand", 0), ("forfeit", "results_forfeited", 2)]
)
def test_a_disqualification_leaves_past_pairings_and_applies_the_policy(policy, note, points):
    desk = Desk("swiss", 8, disqualified_results=policy)
    desk.play_round()
    step = desk.change(1, left="disqualified")
    assert (step.void, len(step.forfeit), desk.noted(note)) == ((), 1, [("1",)])
    assert (desk.row(5).points, desk.row(1).rank) == (points, 8)


def test_a_corrected_result_leaves_later_pairings_alone():
    desk = Desk("swiss", 8)
    desk.play_round()
    step = desk.beat(5, 1)
    assert (step.void, step.add) == ((), ())


def test_pairings_changed_by_hand_stand_and_are_not_repeated():
    desk = Desk("swiss", 4, rounds=3)
    first, second = desk.snapshot.fixtures
    by_hand = replace(first, sides=(("1",), ("4",))), replace(second, sides=(("2",), ("3",)))
    desk.snapshot = replace(desk.snapshot, fixtures=by_hand)
    desk.play_out()
    assert desk.round(1) == "1-4 2-3" and len(meetings(desk)) == 6


def test_the_largest_field_is_paired_like_with_like():
    random, desk = Random(0), Desk("swiss", 1024, rounds=4)
    wins = Counter()
    while desk.pending:
        assert all(wins[match.entries[0]] == wins[match.entries[1]] for match in desk.pending)
        winners = {match.slot: random.randrange(2) for match in desk.pending}
        wins.update(match.entries[winners[match.slot]] for match in desk.pending)
        desk.record({slot: won_by(side) for slot, side in winners.items()})
    assert len(meetings(desk)) == 4 * 512
