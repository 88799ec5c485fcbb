import pytest

from league import jobs
from league.core.db import db
from league.core.process import process
from tests.support.api import Account
from tests.support.sockets import InProcessSeat, catch_up, mover, play


def test_a_move_reaches_all_four_and_the_watcher(app, table):
    watcher = InProcessSeat(app, table.match)
    watcher.join()
    mover(table.seats).act("9")
    assert [seat.catch_up()["actions"] for seat in (*table.seats, watcher)] == [["9"]] * 5
    assert (watcher.view["seat"], watcher.view["hand"], watcher.view["legal"]) == (None, [], [])


def test_a_move_sent_again_is_stale_and_played_once(table):
    seat = mover(table.seats)
    assert seat.act("pass")["ok"]
    assert seat.act("pass")["error"] == "stale"
    assert catch_up(table.seats)["actions"] == ["pass"]


def test_a_refused_move_changes_nothing(app, api, table):
    seat = mover(table.seats)
    other = next(each for each in table.seats if each is not seat)
    stranger, visitor = InProcessSeat(app, table.match, api.account()), InProcessSeat(app, table.match)
    stranger.join(), visitor.join()
    version = seat.view["version"]
    answers = [other.act("pass"), seat.act("7"), seat.act("SA"), stranger.act("pass"), visitor.act("pass")]
    assert [each["error"] for each in answers] == ["not_your_turn", "illegal", "illegal", "not_seated", "not_signed_in"]
    assert all(each["message"] for each in answers)
    assert seat.join()["view"]["version"] == version


@pytest.mark.parametrize(
    "event", ["join", "pledge", "reveal", "act", "resign", "pause", "say", "chat", "call_director", "follow", "dance"]
)
def test_junk_is_answered_and_changes_nothing(table, event):
    seat = table.seats[0]
    version = seat.view["version"]
    for payload in [(), (None,), ("text",), ([],), ({},), ({"match": 7},), ({"match": "\ud800\x00"},), (1, 2)]:
        assert set(seat.client.emit(event, *payload, callback=True)) == {"error", "message"}, payload
    assert seat.join()["view"]["version"] == version


@pytest.mark.sqlite
def test_a_move_that_cannot_be_stored_is_refused_and_shown_to_nobody(app, table, monkeypatch, caplog):
    def full_disk(_connection):
        raise dialect.loaded_dbapi.OperationalError("database or disk is full")

    with app.app_context():
        dialect = db.engine.dialect
    seat = mover(table.seats)
    with monkeypatch.context() as patched:
        patched.setattr(dialect, "do_commit", full_disk)
        assert seat.act("9")["error"] == "not_stored"
    caplog.clear()
    assert catch_up(table.seats)["actions"] == []
    assert seat.act("9")["ok"]


def test_a_table_read_here_and_ended_by_another_process_leaves_the_cache(app, table, clock):
    read_here = process(app).open_tables[table.match]
    with app.app_context():
        jobs.catch_up(clock.now)
    assert process(app).open_tables[table.match] is read_here

    assert table.seats[0].send("resign")["ok"]
    process(app).open_tables[table.match] = read_here
    with app.app_context():
        jobs.catch_up(clock.now)
    assert table.match not in process(app).open_tables


def test_a_reconnected_player_finds_the_same_table(app, table):
    play(table.seats, until=lambda view: len(view["actions"]) == 11)
    before = table.seats[1].view
    table.seats[1].close()
    after = InProcessSeat(app, table.match, table.accounts[1]).join()["view"]
    assert before.items() <= after.items()


def test_a_second_tab_that_closes_leaves_the_player_present(app, table):
    second_tab = InProcessSeat(app, table.match, table.accounts[0])
    assert second_tab.join()["presence"]["devices"] == [2, 1, 1, 1]
    second_tab.close()
    table.seats[1].catch_up()
    assert table.seats[1].traffic[-1] == ("presence", {"match": table.match, "devices": [1, 1, 1, 1]})


def test_resigning_loses_the_match_once(table):
    assert table.seats[3].send("resign")["ok"]
    assert catch_up(table.seats)["result"] == {"ending": "resigned", "score": [0, 0], "winner": 0, "loser_seat": 3}
    assert table.seats[0].send("resign")["error"] == "over"


def test_a_bad_token_does_not_connect(app, table):
    assert not InProcessSeat(app, table.match, Account("nobody", "not a token")).client.is_connected()


def test_a_flood_is_refused_and_leaves_the_table_alone(app, table):
    flooder = InProcessSeat(app, table.match)
    assert [flooder.send("join").get("error") for _ in range(201)] == [None] * 200 + ["too_many_requests"]
    assert mover(table.seats).act("pass")["ok"]
