from dataclasses import replace

import pytest

from league.tournaments.formats import bracket
from league.tournaments.formats.elimination import Source
from league.tournaments.standings.places import champion, standings
from tests.tournaments.formats.desk import DOUBLE_NO_SHOW, DRAW, Desk, won_by, written


def test_eight_are_seeded_as_published():
    assert Desk("knockout", 8).round(1) == "1-8 4-5 2-7 3-6"


def test_with_six_the_top_two_seeds_rest():
    assert Desk("knockout", 6).round(1) == "1-bye 4-5 2-bye 3-6"


@pytest.mark.parametrize("size", [2, 3, 5, 16, 100])
def test_the_top_two_seeds_meet_in_the_final_after_one_match_fewer_than_the_field(size):
    desk = Desk("knockout", size)
    desk.play_out()
    assert len(desk.matches) == size - 1
    assert (desk.matches[-1].label, written(desk.matches[-1]), champion(desk.snapshot)) == ("final", "1-2", "1")


def test_those_who_go_out_together_share_a_rank():
    desk = Desk("knockout", 8)
    desk.play_out()
    assert desk.ranks() == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 5, 7: 5, 8: 5}
    assert {int(row.entry): row.rank for row in standings(desk.snapshot)[0].rows} == desk.ranks()


def test_the_event_waits_for_the_third_place_match():
    desk = Desk("knockout", 4, third_place=True)
    desk.play_round()
    assert not desk.beat(1, 2).finished
    assert desk.between(3, 4).label == "third_place"
    assert desk.beat(4, 3).finished
    assert desk.ranks() == {1: 1, 2: 2, 4: 3, 3: 4}


def test_a_drawn_match_goes_to_a_three_deal_decider():
    desk = Desk("knockout", 2)
    (decider,) = desk.end(1, 2, DRAW).add
    assert (decider.label, decider.deals, decider.round) == ("decider", 3, 1)
    desk.beat(2, 1)
    assert champion(desk.snapshot) == "2"


def test_a_drawn_decider_goes_to_the_higher_seed():
    desk = Desk("knockout", 2)
    desk.play_out(lambda _: DRAW)
    assert (len(desk.matches), champion(desk.snapshot)) == (2, "1")


def test_a_drawn_match_may_go_straight_to_the_higher_seed():
    desk = Desk("knockout", 4, drawn="seed")
    desk.beat(4, 1)
    desk.beat(2, 3)
    assert desk.end(4, 2, DRAW).finished
    assert (champion(desk.snapshot), desk.noted("higher_seed")) == ("2", [("2", "4")])


def test_when_both_finalists_are_absent_no_champion_is_invented():
    desk = Desk("knockout", 4)
    desk.play_round()
    assert desk.end(1, 2, DOUBLE_NO_SHOW).finished
    assert (champion(desk.snapshot), desk.noted("no_champion")) == (None, [()])
    assert desk.ranks() == {1: 2, 2: 2, 3: 3, 4: 3}


def test_byes_do_not_carry_a_pair_that_went_home_to_the_title():
    desk = Desk("knockout", 3)
    desk.withdraw(1)
    assert desk.end(2, 3, DOUBLE_NO_SHOW).finished
    assert champion(desk.snapshot) is None


def test_forfeits_cascade_in_one_step():
    step = Desk("knockout", 8).withdraw(2, 3, 4, 5, 6, 7, 8)
    assert step.finished and "too_few_left" in {note.code for note in step.notes}


def test_a_disqualified_winner_is_placed_last_and_is_no_champion():
    desk = Desk("knockout", 4)
    desk.play_out()
    desk.change(1, left="disqualified")
    assert (champion(desk.snapshot), desk.ranks()) == (None, {2: 2, 3: 3, 4: 3, 1: 4})


def test_flipping_a_semifinal_changes_the_finalist():
    desk = Desk("knockout", 4)
    desk.play_round()
    step = desk.beat(4, 1)
    assert (step.void, desk.round(2)) == (("K2-1",), "4-2")


def test_flipping_round_one_voids_only_what_followed_from_it_and_reopens_the_event():
    desk = Desk("knockout", 8)
    desk.play_out()
    step = desk.beat(8, 1)
    assert (step.void, [written(fixture) for fixture in step.add], step.finished) == (("K2-1", "K3-1"), ["8-4"], False)
    assert desk.between(2, 3).outcome


def test_a_change_of_score_alone_voids_nothing():
    desk = Desk("knockout", 8)
    desk.play_out()
    step = desk.beat(1, 8, margin=99)
    assert (step.void, step.add, step.finished) == ((), (), True)


def test_correcting_a_draw_voids_its_decider():
    desk = Desk("knockout", 2)
    desk.end(1, 2, DRAW)
    assert desk.record({"K1-1": won_by(1)}).void == ("K1-1-D",)


def test_a_mistaken_double_forfeit_corrected_gives_the_bracket_that_was_right_from_the_start():
    right, mistaken = Desk("knockout", 8), Desk("knockout", 8)
    right.play_round()
    mistaken.end(4, 5, DOUBLE_NO_SHOW)
    mistaken.play_round()
    assert "1-bye" in mistaken.round(2)
    mistaken.beat(4, 5)
    assert bracket(mistaken.snapshot) == bracket(right.snapshot)


def test_swapped_sides_are_still_the_same_match():
    desk = Desk("knockout", 2)
    (final,) = desk.snapshot.fixtures
    desk.snapshot = replace(desk.snapshot, fixtures=(replace(final, sides=final.sides[::-1]),))
    step = desk.withdraw(1)
    assert (step.void, step.forfeit, champion(desk.snapshot)) == ((), {final.slot: 0}, "2")


def test_the_drawing_shows_places_not_yet_filled():
    main, third = bracket(Desk("knockout", 6, third_place=True).snapshot).sections
    assert [(column.label, column.connector, len(column.nodes)) for column in main.columns] == [
        ("quarterfinal", "none", 4),
        ("semifinal", "fork", 2),
        ("final", "fork", 1),
    ]
    rested, awaited = main.columns[1].nodes[0].seats
    assert (rested.entry, awaited.known, awaited.source) == ("1", False, Source("winner", "K1-2"))
    assert [seat.source for seat in third.columns[0].nodes[0].seats] == [
        Source("loser", "K2-1"),
        Source("loser", "K2-2"),
    ]


def test_a_round_robin_has_no_bracket():
    assert bracket(Desk("round_robin", 4).snapshot) is None
