"""What a page costs does not grow with the site, with the field, or with the number of people who watch."""

import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import template_rendered

from league.core.db import find
from league.tournaments import overview, snapshots
from league.tournaments.models import Tournament
from league.tournaments.pages import cached_parts
from league.tournaments.sockets import MS_A_FOLLOWER
from league.tournaments.standings import places
from tests.support import large_site
from tests.support.page_costs import pages_of, queries_of
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, sit_down

WATCHERS, AT_ONCE = 500, 10


def count_queries(app, client, path):
    with queries_of(app) as sent:
        assert client.get(path).status_code == 200
    return len(sent)


def test_pages_take_as_many_queries_on_a_site_with_ten_times_the_matches(app, api, clock, database):
    def queries(clubs, weeks):
        with app.app_context():
            database.empty()
            large_site.build(clubs, weeks, clock.now)
        pages = pages_of(app, api.event(4, play="paper").id)
        return {name: count_queries(app, *page) for name, page in pages.items()}

    assert queries(clubs=1, weeks=3) == queries(clubs=5, weeks=6)


@pytest.mark.parametrize("path", ["/tournaments/{}", "/api/v1/tournaments/{}", "/tournaments/{}/crosstable"])
def test_standings_take_as_many_queries_for_any_field(app, api, path):
    def queries(size):
        event = api.event(size, format="swiss", rounds=3, play="paper")
        for match in api.matches(event, "ready"):
            api.result(event, match, (1, 0))
        return count_queries(app, app.test_client(), path.format(event.id))

    assert queries(6) == queries(24)


def test_500_watchers_cause_one_recomputation(app, api, monkeypatch):
    event, done, arrivals = api.event(4, play="paper"), Counter(), threading.Semaphore(0)
    api.result(event, api.matches(event, "ready")[0], (987, 0))

    def preceded(owner, name, first):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: (first(), original(*arguments))[1])

    def read_slowly():
        """As on PostgreSQL, others arrive while the first watcher reads."""
        done["readings"] += 1
        assert done["readings"] > 1 or all(arrivals.acquire(timeout=30) for _ in range(AT_ONCE))

    def note_drawing(_app, template, **_context):
        done["drawings"] += template.name.endswith("show_standings.html")

    def watch(number):
        """To keep the test short, only the first fetch the whole page, and the rest the part that is shared."""
        if number < 2 * AT_ONCE:
            return app.test_client().get(f"/tournaments/{event.id}").text
        with app.test_request_context():
            tournament = find(Tournament, event.id)
            return cached_parts.standings_and_round(tournament, overview.of(tournament), None)

    preceded(overview, "of", arrivals.release)
    preceded(snapshots, "of", read_slowly)
    preceded(snapshots, "with_results_since", read_slowly)
    preceded(places, "standings", lambda: done.update(["rankings"]))
    with template_rendered.connected_to(note_drawing, app), ThreadPoolExecutor(AT_ONCE) as watchers:
        pages = list(watchers.map(watch, range(WATCHERS)))
    assert all("<b>987</b>" in page for page in pages)
    assert done == {"readings": 1, "rankings": 1, "drawings": 1}


def test_a_shared_drawing_marks_each_readers_own_pair_and_shows_a_table_that_has_locked(app, api):
    event = api.event(4)
    match, path = api.matches(event, "ready")[0], f"/tournaments/{event.id}"

    def marked_for(account):
        page = Visitor(app, account).open(path).response.text
        return re.findall(r'\bown" data-entries="([^"]*)"', page)

    for entry in match["entries"]:
        assert marked_for(event.players[entry][0]) == [entry, " ".join(match["entries"])]
    assert marked_for(None) == []
    sit_down([InProcessSeat(app, match["id"], account) for account in event.seats(match)])
    assert 'class="match playing"' in Visitor(app).open(path).response.text


def test_the_more_pages_follow_an_event_the_longer_they_may_take_to_refresh(app, api):
    event = api.event(4, play="paper")
    followers = [InProcessSeat(app, None) for _ in range(3)]
    for follower in followers:
        follower.call("follow", {"tournament": event.id})
    api.result(event, api.matches(event, "ready")[0], (1, 0))
    assert {news["args"][0]["within_ms"] for news in followers[0].client.get_received()} == {3 * MS_A_FOLLOWER}
