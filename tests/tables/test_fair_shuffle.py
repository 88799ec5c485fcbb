import pytest

from engine import shuffle
from league.core import signing
from tests.support.sockets import InProcessSeat, catch_up


@pytest.fixture
def waiting(open_table):
    table = open_table()
    for seat in table.seats:
        seat.join()
    return table


@pytest.fixture
def locked(waiting):
    for seat in waiting.seats:
        seat.pledge()
    catch_up(waiting.seats)
    return waiting


def test_the_commitment_is_public_from_the_pairing(api, waiting):
    published = api.matches(waiting.event)[0]["shuffle"]
    assert published == {key: waiting.seats[0].shuffle[key] for key in ("id", "commitment")}


def test_the_lock_signs_the_commitment_the_seating_and_each_pledge(locked):
    view = locked.seats[0].view
    lock = view["shuffle"]
    assert (view["phase"], view["hand"]) == ("shuffle", [])
    assert lock["pledges"] == [shuffle.pledge(lock["id"], n, seat.contribution) for n, seat in enumerate(locked.seats)]
    players = [player["id"] for player in view["players"]]
    assert lock["seating"] == [{"match": locked.match, "players": players, "rules": view["rules"]}]
    text = shuffle.lock_text(lock["id"], lock["commitment"], signing.digest(lock["seating"]), lock["pledges"])
    assert signing.signature_holds(lock["site_key"], text, lock["signature"])


def test_it_is_not_locked_while_someone_is_offline(app, waiting):
    waiting.seats[0].pledge()
    waiting.seats[0].close()
    for seat in waiting.seats[1:]:
        seat.pledge()
    assert waiting.seats[1].catch_up()["phase"] == "waiting"
    assert InProcessSeat(app, waiting.match, waiting.accounts[0]).join()["view"]["phase"] == "shuffle"


def test_a_new_device_replaces_the_pledge_until_the_lock(app, waiting):
    waiting.seats[0].pledge()
    new_device = InProcessSeat(app, waiting.match, waiting.accounts[0])
    new_device.join()
    for seat in (new_device, *waiting.seats[1:]):
        seat.pledge()
    assert waiting.seats[0].reveal()["error"] == "pledge_mismatch"
    assert waiting.seats[0].pledge()["error"] == "locked"
    assert new_device.pledge()["ok"]
    assert new_device.reveal()["ok"]


def test_a_contribution_is_not_taken_before_the_lock(waiting):
    waiting.seats[0].pledge()
    assert waiting.seats[0].reveal()["error"] == "not_locked"


def test_a_contribution_that_has_not_come_in_15_seconds_is_missing(api, clock, locked):
    for seat in locked.seats[:3]:
        seat.reveal()
    clock.pass_time(seconds=14.9)
    assert catch_up(locked.seats)["phase"] == "shuffle"
    clock.pass_time(seconds=0.1)
    view = catch_up(locked.seats)
    assert (view["phase"], view["shuffle"]["missing"]) == ("auction", [3])
    assert locked.seats[3].reveal()["error"] == "too_late"

    locked.seats[0].send("resign")
    (revealed,) = api.get(f"/matches/{locked.match}/archive")["shuffles"]
    assert revealed["contributions"] == [*(seat.contribution for seat in locked.seats[:3]), None]
    key = shuffle.key(revealed["id"], revealed["seed"], revealed["contributions"])
    assert tuple(view["hand"]) == shuffle.hands(key, 1)[0]


def test_a_table_that_is_not_open_takes_no_pledge(open_table):
    seat = open_table(first_round_at="2026-12-24T17:00:00Z").seats[0]
    assert seat.join()["view"]["status"] == "pending"
    assert seat.pledge()["error"] == "not_open"
