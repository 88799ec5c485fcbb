import re

import requests

from tests.support.api import Api
from tests.support.audit import audit
from tests.support.server import Server
from tests.support.sockets import RemoteSeat


class Demo(Server):
    def launch(self, _serve, *arguments):
        return super().launch("demo", *arguments)


def test_the_demo_has_a_played_season_a_running_cup_and_tables_to_watch(tmp_path):
    server = Demo(tmp_path, BATAK_DATABASE_URL="sqlite:///the-real-site.sqlite3")
    try:
        api = Api(server.url)
        listing = requests.get(f"{server.url}/tournaments", timeout=30).text
        assert "computer players" in listing
        events = {
            each["format"]: each
            for key in re.findall(r'/tournaments/(\w{12})"', listing)
            for each in [api.get(f"/tournaments/{key}")]
        }
        league, cup = events["round_robin"], events["knockout"]
        assert [events[name]["status"] for name in ("round_robin", "swiss", "knockout")] == ["finished"] * 2 + [
            "running"
        ]
        assert len(league["matches"]) == 15 and {match["ending"] for match in league["matches"]} <= {
            "played",
            "thirteen",
        }
        for event in events.values():
            assert audit(*api.get(f"/tournaments/{event['id']}/archives")["archives"]) == []

        # A semi-final, or the decider of a drawn match that it waits for.
        live = next(match for match in cup["matches"] if match["status"] in ("ready", "playing"))
        watcher = RemoteSeat(server.url, live["id"])
        watcher.join()
        assert watcher.wait_for(lambda view: view["actions"])["hand"] == []
        watcher.close()
    finally:
        server.stop()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["demo", "server.log"]
