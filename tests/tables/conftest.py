from dataclasses import dataclass

import pytest

from tests.support.sockets import InProcessSeat, sit_down


@dataclass
class LiveTable:
    match: str
    accounts: list
    event: object
    seats: list


@pytest.fixture
def open_table(app, api):
    """Makes an open table whose four players are connected."""

    def make(**plan):
        match, accounts, event = api.live_match(**plan)
        return LiveTable(match, accounts, event, [InProcessSeat(app, match, account) for account in accounts])

    return make


@pytest.fixture
def table(open_table):
    """A table whose first cards are dealt."""
    dealt = open_table()
    sit_down(dealt.seats)
    return dealt
