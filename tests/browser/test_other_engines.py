"""A match, its result and the verify page, in the engines of Firefox and of every iPhone."""

import pytest

from tests.browser.table import Table
from tests.browser.webdrivers import DrivenSeat, firefox, webkit

COLLECT_ERRORS = """window.errors = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) => errors.push(String(event.message ?? event.reason ?? event.violatedDirective)));"""
OFF_THE_SCREEN = """return [...document.querySelectorAll(arguments[0])].filter((node) => {
  const box = node.getBoundingClientRect();
  return box.height < 40 || box.top < 0 || box.left < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1;
}).map((node) => node.outerHTML);"""


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        yield started


def test_a_match_is_played_to_its_result_and_verified(server, driver):
    with Table(server, browser=None) as table:
        seat = DrivenSeat(driver, table, 0)
        driver.execute_script(COLLECT_ERRORS)

        table.begin(declarer=0)
        seat.wait_for(lambda: len(seat.cards(".bottom")) == 13, "a whole hand")
        seat.wait_for(lambda: not driver.execute_script(OFF_THE_SCREEN, ".bottom [data-card]"), "it on the screen")
        table.play_until(lambda view: view["sheet"])
        table.declarer = 1  # so the browser defends the other two deals
        table.play_until(lambda view: view["phase"] == "over")

        seat.shown('#result [data-verdict="verified"]')
        for score in table.view()["result"]["score"]:
            assert str(score).replace("-", "−") in seat.shown("#result").get_property("innerText")
        assert driver.execute_script(OFF_THE_SCREEN, "#verify") == []
        assert driver.execute_script("return errors") == []

        seat.shown("#verify").click()
        seat.shown('#verify-report [data-verdict="verified"][data-tone="good"] [data-kept="1"]')
        assert len(seat.all(".dealt-card")) == 52
