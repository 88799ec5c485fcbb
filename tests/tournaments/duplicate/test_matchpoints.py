from league.tournaments.duplicate.matchpoints import Sheet, in_round, on_deal


def test_a_pair_is_compared_with_those_that_held_the_same_cards():
    sheets = {"a": Sheet([(82, 30)]), "b": Sheet([(81, 40)]), "c": Sheet([(81, 40)]), "d": Sheet([(-80, 60)])}
    assert on_deal(sheets, 0) == {"a": (100, 0), "b": (50, 50), "c": (50, 50), "d": (0, 100)}


def test_losing_least_with_bad_cards_is_a_top():
    assert on_deal({"a": Sheet([(30, 82)]), "b": Sheet([(-80, 84)])}, 0)["a"] == (100, 0)


def test_a_deal_that_a_table_did_not_reach_is_compared_among_the_others():
    sheets = {"a": Sheet([(82, 30), (0, 10)]), "b": Sheet([(80, 50), (10, 0)]), "short": Sheet([(81, 40)])}
    assert in_round(sheets, 3) == {"a": (50, 50), "b": (50, 50), "short": (50, 50)}
    assert on_deal(sheets, 1) == {"a": (0, 100), "b": (100, 0)}


def test_one_table_alone_is_compared_with_nothing():
    assert in_round({"a": Sheet([(82, 30)]), "absent": Sheet([])}, 3) == {}


def test_giving_up_does_not_keep_a_good_start():
    sheets = {"quit": Sheet([(82, 30)], abandoned_by=0), "b": Sheet([(80, 50)] * 3)}
    assert in_round(sheets, 3)["quit"] == (100 / 3, 40)
