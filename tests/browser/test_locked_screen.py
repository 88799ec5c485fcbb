"""A locked phone freezes its page. Unlocked, the page is at the table again and up to date, with no reload."""

from contextlib import contextmanager

import pytest

from tests.browser.table import Table
from tests.browser.webdrivers import DrivenSeat, chromium

NOTE_THE_LIFECYCLE = """window.lifecycle = [];
for (const step of ["freeze", "resume"])
  document.addEventListener(step, () => lifecycle.push([step, Number(document.body.dataset.version)]));"""


@pytest.fixture
def table(server):
    with Table(server, browser=None) as table, chromium() as driver:
        DrivenSeat(driver, table, 0)
        driver.execute_script(NOTE_THE_LIFECYCLE)
        table.begin(declarer=1)
        yield table


@contextmanager
def locked(table):
    seat = table.seats[0]
    seat.wait_for_version(version := table.view()["version"])
    seat.driver.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "frozen"})
    yield seat
    seat.driver.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "active"})
    seat.driver.execute_cdp_cmd("Emulation.setFocusEmulationEnabled", {"enabled": True})  # thawed, it is still hidden
    assert seat.driver.execute_script("return lifecycle") == [["freeze", version], ["resume", version]]


def is_after_my_card(view):
    return view["last_trick"] and view["turn"] == 1 and view["trick"]["cards"]


@pytest.mark.parametrize("line_dies", [False, True])
def test_the_page_wakes_to_the_cards_played_meanwhile_and_plays_on(table, server, line_dies):
    table.play_until(is_after_my_card)
    with locked(table) as seat:
        if line_dies:
            table.hang_up()
            server.restart()
        table.play_until(lambda view: view["turn"] == 0)

    view = table.view(0)
    seat.wait_for_version(view["version"])
    seat.wait_for(lambda: seat.cards("#trick") == view["trick"]["cards"], "the trick as it stands")
    assert set(seat.cards(".bottom")) == set(view["hand"])
    seat.move(card := view["legal"][0])
    assert table.view()["actions"] == [*view["actions"], card]


def test_the_page_wakes_to_the_result_of_a_match_that_ended_meanwhile(table):
    with locked(table) as seat:
        assert table.socket(1).send("resign").get("ok")
    seat.shown('#result [data-verdict="verified"]')
    assert seat.shown("#result h2").text in ("You won", "Kazandınız")
