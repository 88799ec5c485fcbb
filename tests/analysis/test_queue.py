"""Each deal is solved once, whoever asks and whatever happens to the process that solves it."""

from datetime import timedelta

import pytest

from league.analysis import pages as analysis_pages
from league.analysis import queue
from league.core.workers.pool import WorkFailed

NOTHING_YET = {"deals": [None], "ahead": None, "accuracies": None}


def solved(answer):
    return [deal is not None for deal in answer.json["deals"]]


def raising(error):
    def fail():
        raise error

    return fail


def test_two_visitors_share_one_analysis_which_comes_deal_by_deal_and_is_kept(dealt, reader, new_process):
    seats = dealt(lambda view: view["deal"] == 2)
    seats[0].send("resign")
    one, other, process, seen = reader(seats[0].match), reader(seats[0].match), new_process(), []
    one.ask()
    process.bench.meanwhile = lambda: seen.append(solved(other.ask()))
    process.work()
    assert seen == [[False, False], [True, False]]

    restarted = new_process()
    assert (solved(one.ask()), one.look().json["ahead"]) == ([True, True], None)
    restarted.work()
    assert restarted.bench.calls == []


def test_reading_the_page_asks_for_nothing(resigned, reader, new_process):
    crawler, process = reader(resigned()), new_process()
    assert (crawler.page().status_code, crawler.look().json) == (200, NOTHING_YET)
    process.work()
    assert process.bench.calls == []


def test_a_slow_deal_is_not_taken_up_by_another_process(resigned, reader, new_process, clock):
    anyone, slow, other = reader(resigned()), new_process(), new_process()

    def minutes_pass():
        for _ in range(24):
            clock.now += timedelta(seconds=5)
            other.work()
            slow.keep_claim()

    anyone.ask()
    slow.bench.meanwhile = minutes_pass
    slow.work()
    assert (len(slow.bench.calls), other.bench.calls, solved(anyone.look())) == (1, [], [True])


def test_the_deal_of_a_process_that_was_killed_is_taken_up_again(resigned, reader, new_process, clock):
    anyone, killed, restarted = reader(resigned()), new_process(), new_process()
    anyone.ask()
    killed.bench.meanwhile = raising(SystemExit)
    with pytest.raises(SystemExit):
        killed.work()
    restarted.work()
    assert (solved(anyone.look()), anyone.look().json["ahead"]) == ([False], 0)
    clock.now += queue.CLAIM
    restarted.work()
    assert solved(anyone.look()) == [True]


def test_a_deal_that_fails_is_left_until_someone_asks_again(resigned, reader, new_process):
    anyone, failing = reader(resigned()), new_process()
    anyone.ask()
    failing.bench.meanwhile = raising(WorkFailed("3 workers died on it"))
    failing.work()
    assert (len(failing.bench.calls), anyone.look().json) == (1, NOTHING_YET)
    anyone.ask()
    new_process().work()
    assert solved(anyone.look()) == [True]


def test_a_full_queue_says_that_it_is_busy(resigned, reader, new_process, clock, monkeypatch):
    monkeypatch.setattr(queue, "MOST_DEALS_WAITING", 2)
    readers, answers = [reader(resigned()) for _ in range(3)], []
    for each in readers:
        answers.append(each.ask())
        clock.now += timedelta(seconds=1)
    assert [answer.json.get("ahead") for answer in answers] == [0, 1, None]
    assert (answers[2].status_code, answers[2].json["error"]) == (503, "busy")
    assert (readers[0].ask().status_code, readers[2].page().status_code) == (200, 200)
    new_process().work()
    assert readers[2].ask().json["ahead"] == 0


def test_only_new_work_counts_against_an_address(resigned, reader, monkeypatch):
    monkeypatch.setattr(analysis_pages, "NEW_ANALYSES_FROM_ONE_ADDRESS", "1 per hour")
    first, second = reader(resigned()), reader(resigned())
    assert [each.ask().status_code for each in (first, first, second, first)] == [200, 200, 429, 200]
    assert second.look().json["ahead"] is None
