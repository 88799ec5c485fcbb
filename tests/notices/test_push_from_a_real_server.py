import re

import pytest

from tests.operating.sites import Site
from tests.support.api import Api
from tests.support.push_service import PushService
from tests.support.remote_visitor import RemoteVisitor
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, play, sit_down


@pytest.fixture
def service(tmp_path):
    service = PushService(tmp_path)
    yield service
    service.close()


def test_a_notice_on_its_way_to_a_service_that_hangs_holds_up_no_match_and_outlives_a_crash_and_a_restore(
    service, tmp_path
):
    server, seats = Server(tmp_path / "site", **service.settings()), []
    try:
        api = Api(server.url)
        match, accounts, event = api.live_match()
        phone = RemoteVisitor(server.url, accounts[0])
        phone.submit("/notices/choices", quiet_from=0, quiet_until=0)
        page = phone.submit("/notices/choices", "/subscribe", **service.subscription("Ayşe".encode().hex(), "hangs"))
        RemoteVisitor(server.url, event.organiser).submit(f"/tournaments/{event.id}/desk", text="Çay hazır")
        while "Çay hazır" not in [post["title"] for post in service.wait_for()]:
            pass
        sit_down(seats := [RemoteSeat(server.url, match, account) for account in accounts])
        assert play(seats)["result"]["ending"] == "played"
    finally:
        for seat in seats:
            seat.close()
        server.stop()

    Site(server.data).run("backup", tmp_path / "backup")
    (restored := Site(tmp_path / "restored")).run("restore", tmp_path / "backup")
    restored.execute("UPDATE deliveries SET due_at = '2000-01-01 00:00:00'")  # in place of a minute's wait
    service.take()
    service.mend()
    server = Server(restored.data, **service.settings())
    try:
        (post,) = service.wait_for()
    finally:
        server.stop()
    assert (post["title"], post["behaviour"]) == ("Çay hazır", "takes")
    assert post["key"] == re.search(r'data-key="([^"]+)"', page.text)[1]
