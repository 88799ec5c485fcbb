from tests.support.sockets import catch_up, mover


def opponent_of(table, seat):
    return table.seats[(seat.view["seat"] + 1) % 4]


def test_only_an_opponent_can_stop_the_running_clock(table):
    caller = mover(table.seats)
    assert [seat.view["may_grant_pause"] for seat in (caller, opponent_of(table, caller))] == [False, True]
    assert caller.send("pause")["error"] == "cannot_pause"


def test_the_pair_that_was_granted_it_ends_it(clock, table):
    caller = mover(table.seats)
    opponent_of(table, caller).send("pause")
    clock.pass_time(minutes=4)
    assert opponent_of(table, caller).send("resume")["error"] == "cannot_resume"
    assert caller.send("resume")["ok"]
    assert mover(table.seats).act("pass")["ok"]
    assert catch_up(table.seats)["clock"]["reserves"] == [120_000] * 4


def test_a_pair_has_five_minutes_to_give_in_all(clock, table):
    caller = mover(table.seats)
    opponent = opponent_of(table, caller)
    opponent.send("pause")
    clock.pass_time(minutes=2)
    caller.send("resume")
    opponent.send("pause")
    clock.pass_time(minutes=3)
    assert catch_up(table.seats)["pause"] is None
    assert opponent.send("pause")["error"] == "cannot_pause"
