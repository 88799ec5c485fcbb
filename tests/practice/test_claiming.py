"""Claims in practice, and whose name the partner's seat has once it is taken."""

from engine import shuffle
from tests.analysis.conftest import Reader
from tests.engine.positions import ONE_SUIT_EACH


def test_a_claim_from_the_partners_seat_follows_undo(practise, monkeypatch):
    monkeypatch.setattr(shuffle, "hands", lambda key, number: ONE_SUIT_EACH)
    table = practise().deal()
    assert not table.play(until=lambda view: view["phase"] == "play")["can_claim"]
    assert table.seat.send("take_over")["ok"] and table.view["can_claim"]
    assert table.seat.act("D2")["ok"] and not table.view["can_claim"]
    assert table.seat.send("undo")["ok"] and table.view["can_claim"]
    assert table.seat.send("claim", version=table.view["version"])["ok"]
    assert (table.view["claim"]["seat"], table.view["sheet"][0]["taken"], table.view["seat"]) == (2, [13, 0], 0)
    assert table.seat.send("undo")["error"] == "nothing_to_undo"


def test_the_table_and_the_review_name_the_person_in_the_partners_seat(app, practise):
    table = practise().deal()
    name = table.seat.join()["view"]["players"][0]["name"]
    assert table.play(until=lambda view: view["counts"] == [12] * 4)["taken_over_by"] is None
    assert table.seat.send("take_over")["ok"] and table.view["taken_over_by"] == name
    assert table.play(until=lambda view: view["deal"] == 2)["taken_over_by"] is None
    table.play(until=lambda view: view["counts"] == [12] * 4)
    assert table.seat.send("take_over")["ok"]
    while table.seat.send("undo").get("ok"):
        pass
    table.play(until=lambda view: view["deal"] == 3)
    table.seat.send("resign")
    assert [deal["taken_over"] for deal in Reader(app, table.match).shown()["deals"]] == [4, 0, None]
