"""Who is told that their card has changed, and how fast."""

import pytest

from league.core.process import process
from league.notices import watching
from tests.support.page_costs import queries_of
from tests.support.sockets import InProcessSeat, seats_at, sit_down
from tests.support.visitor import Visitor


class Pages:
    def __init__(self, app, clock):
        self.app, self.clock, self.sockets = app, clock, {}

    def open(self, accounts):
        for account in accounts:
            self.sockets[account.name] = InProcessSeat(self.app, None, account)
            assert self.sockets[account.name].call("next_follow", {}) == {"ok": True}

    def told(self):
        with self.app.app_context():
            watching.sweep(self.clock.now)
        return {name for name, socket in self.sockets.items() if socket.client.get_received()}


@pytest.fixture
def pages(app, clock):
    return Pages(app, clock)


def everyone(event):
    return [account for pair in event.players.values() for account in pair]


def names(accounts):
    return {account.name for account in accounts}


def test_a_table_tells_its_four_and_a_round_or_an_announcement_tells_all(app, api, pages):
    event = api.event(6, format="swiss", rounds=2)
    first, second, last = api.matches(event, "ready")
    pages.open(everyone(event))
    assert pages.told() == names(everyone(event))
    assert pages.told() == set()
    sit_down(seats_at(app, event, first))
    assert pages.told() == names(event.seats(first))
    for match in (first, second):
        api.result(event, match, (1, 0), reason="Kâğıtla")
        assert pages.told() == names(event.seats(match))
    Visitor(app, event.organiser).post(f"/tournaments/{event.id}/desk", text="Çay")
    assert pages.told() == names(everyone(event))
    api.result(event, last, (1, 0), reason="Kâğıtla")
    assert pages.told() == names(everyone(event))


def test_invitations_tell_someone_who_follows_no_tournament_or_table(app, api, pages):
    event, asker, asked = api.event(0, start=False), api.account(), api.account()
    pages.open([asked])
    pages.told()
    host = Visitor(app, asker)
    host.post(f"/tournaments/{event.id}/join", {"join-partner": asked.name})
    assert pages.told() == {asked.name}
    host.post("/lobby/quick")
    assert pages.told() == set()
    room = host.get("/next").text.partition('href="')[2].partition('"')[0]
    host.post(f"{room}/partner", partner=asked.name)
    assert pages.told() == {asked.name}
    host.post("/lobby/leave")
    assert pages.told() == {asked.name}


def test_a_round_that_opens_is_told_a_few_at_a_time_and_to_everyone_once(app, api, pages, monkeypatch):
    event = api.event(6, start=False)
    pages.open(everyone(event))
    pages.told()
    monkeypatch.setattr(watching, "PEOPLE_A_SWEEP", 5)
    api.start(event)
    sweeps = [pages.told() for _second in range(4)]
    assert [len(told) for told in sweeps] == [5, 5, 2, 0]
    assert set().union(*sweeps) == names(everyone(event))


def test_a_sweep_takes_as_many_queries_for_any_field(app, api, pages):
    def queries(size):
        event = api.event(size, format="swiss", rounds=2, play="paper", start=False)
        pages.told()
        api.start(event)
        with queries_of(app) as sent:
            pages.told()
        return len(sent)

    pages.open([api.account()])
    assert queries(4) == queries(40)


def test_nothing_is_kept_once_the_last_page_has_closed(app, api, pages):
    pages.open(everyone(api.event(2)))
    pages.told()
    while pages.sockets:
        pages.sockets.popitem()[1].close()
    pages.told()
    assert process(app).card_watch is None
