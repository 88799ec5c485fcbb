import pytest

from engine import shuffle
from engine.cards import DECK
from league.core.process import process
from tests.engine.positions import ONE_SUIT_EACH
from tests.support.audit import audit
from tests.support.sockets import InProcessSeat, catch_up, mover, play, sit_down


@pytest.fixture
def one_suit_each(monkeypatch):
    monkeypatch.setattr(shuffle, "hands", lambda key, number: ONE_SUIT_EACH)


def declare_own_suit(seats):
    for _ in range(4):
        mover(seats).act("pass")
    declarer = mover(seats)
    declarer.act(declarer.view["hand"][0][0])
    return mover(seats)


def play_until_a_claim(seats):
    return play(seats, until=lambda _view: any(seat.view["can_claim"] for seat in seats))


def claim(seat):
    return seat.send("claim", version=seat.view["version"])


def test_a_claim_ends_the_deal_in_one_view_that_shows_everyone_the_cards(app, one_suit_each, table):
    watcher = InProcessSeat(app, table.match)
    watcher.join()
    declarer = declare_own_suit(table.seats)
    before, everyone = declarer.view, [*table.seats, watcher]
    assert [seat.catch_up()["can_claim"] for seat in everyone] == [seat is declarer for seat in everyone]
    assert claim(declarer) == {"ok": True, "version": before["version"] + 1}
    for seat in everyone:
        view = seat.catch_up()
        told = view["claim"]
        assert (told["seat"], told["deal"], told["hands"]) == (before["seat"], 1, list(map(list, ONE_SUIT_EACH)))
        assert told["actions"][:5] == before["actions"] and sorted(told["actions"][5:]) == sorted(DECK)
        assert (view["deal"], view["sheet"][0]["taken"][before["seat"] % 2]) == (2, 13)
        assert view["clock"]["starts_at"] - view["now"] == 14_000
    assert declarer.send("claim", version=before["version"])["error"] == "stale"
    mover(table.seats).act("pass")
    assert catch_up(table.seats)["claim"] is None


def test_a_claim_is_refused_unless_it_is_offered(app, one_suit_each, table):
    assert claim(mover(table.seats))["error"] == "cannot_claim"
    declarer = declare_own_suit(table.seats)
    opponent = table.seats[(declarer.view["seat"] + 1) % 4]
    assert claim(opponent)["error"] == "not_your_turn"
    assert opponent.send("pause")["ok"] and not declarer.catch_up()["can_claim"]
    assert claim(declarer)["error"] == "paused"


def test_a_claim_can_end_the_match_and_is_read_back_from_the_log(app, api, one_suit_each, table):
    for _ in range(3):
        assert claim(declare_own_suit(table.seats))["ok"]
    last = catch_up(table.seats)
    assert (last["result"]["ending"], last["claim"]["deal"]) == ("played", 3)
    process(app).open_tables.clear()
    assert table.seats[0].join()["view"]["actions"] == last["claim"]["actions"]


def test_claimed_deals_are_ordinary_ones_in_the_archive(api, open_table):
    claimed = {}
    while not claimed:  # the shuffle is not the test's to seed, and one match in a few has no claim
        table = open_table(deals=5)
        sit_down(table.seats)
        while play_until_a_claim(table.seats)["phase"] != "over":
            assert claim(mover(table.seats))["ok"]
            told = catch_up(table.seats)["claim"]
            claimed[told["deal"]] = told["actions"]
    archive = api.get(f"/matches/{table.match}/archive")
    assert audit(archive) == [] and "stand_ins" not in archive["matches"][0]
    assert {number: archive["matches"][0]["deals"][number - 1]["actions"] for number in claimed} == claimed


def test_a_watcher_of_a_duplicate_table_is_shown_nothing_of_a_claim(app, api, one_suit_each):
    event = api.event(4, duplicate=True)
    tables = [
        [InProcessSeat(app, match["id"], each) for each in event.seats(match)] for match in api.matches(event, "ready")
    ]
    sit_down([*tables[0], *tables[1]])
    watcher = InProcessSeat(app, tables[0][0].match)
    watcher.join()
    assert claim(declare_own_suit(tables[0]))["ok"] and catch_up(tables[0])["claim"]
    assert (watcher.catch_up()["deal"], watcher.view["claim"], watcher.view["can_claim"]) == (2, None, False)
