import pytest

from league.core.process import process
from league.practice import operations as practice
from league.tables.computer import driver as computer
from tests.support.api import PASSWORD
from tests.support.audit import audit
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, sit_down


def has_a_choice_of_cards(view):
    return view["phase"] == "play" and len(view["legal"]) > 1


def test_one_press_on_the_home_page_seats_a_visitor_without_an_account(app):
    visitor = Visitor(app).open("/").submit("/practice")
    view = InProcessSeat(app, visitor.path.removeprefix("/tables/"), browser=visitor.client).join()["view"]
    assert (view["seat"], view["seated"], view["rules"]["deals"]) == (0, [False, True, True, True], 3)
    assert "Sign out" not in visitor.open("/").text and "is waiting for you" in visitor.text
    for name in ("Anonim", "Bot 1"):
        assert visitor.open(f"/search?q={name[:3].lower()}").status == 200 and name not in visitor.text


def test_a_match_is_verified_like_any_other_and_counts_for_nothing(practise, api):
    account = api.account()
    table = practise(account, deals=5).deal()
    assert len(table.play()["sheet"]) == 5
    assert audit(api.get(f"/matches/{table.match}/archive")) == []
    record = api.get(f"/players/{account.name}")
    assert (record["rating"], record["matches"], record["cekirdek"]) == (1500, 0, 0)
    assert api.get("/boards/weekly/current")["rows"] == []
    assert f"/matches/{table.match}/review" in table.visitor.open("/practice").response.text


def test_a_computer_is_shown_its_own_hand_and_the_open_one_only(practise):
    table = practise().deal()
    table.play(until=lambda view: view["deal"] == 2)
    dealt = {view["seat"]: set(view["hand"]) for view in reversed(table.asked)}
    for view in table.asked:
        hidden = set().union(*(dealt[seat] for seat in (1, 2, 3) if seat != view["seat"])) - set(view["actions"])
        assert not any(f"'{card}'" in str(view) for card in hidden)


def test_a_reload_resumes_it_and_a_stranger_can_only_watch(practise, app):
    table = practise().deal()
    before = table.play(until=lambda view: view["phase"] == "play")
    table.seat.close()
    assert table.reconnect().view["hand"] == before["hand"]
    stranger = InProcessSeat(app, table.match, browser=practise().visitor.client)
    assert stranger.join()["view"]["hand"] == []
    assert {stranger.send(event)["error"] for event in ("undo", "hint", "take_over", "resign")} == {"not_seated"}


@pytest.mark.parametrize("is_dealt", [True, False])
def test_after_ten_minutes_the_match_is_stopped_and_nobody_wins(practise, clock, is_dealt):
    table = practise()
    if is_dealt:
        table.deal().play(until=lambda view: view["legal"])
    clock.pass_time(minutes=9, seconds=59)
    assert table.view["result"] is None
    clock.pass_time(seconds=4)
    assert (table.view["result"]["ending"], table.view["result"]["winner"]) == ("stopped", None)


def test_the_declaring_partner_plays_the_open_hand_unless_its_seat_is_taken(practise):
    table = practise().deal()
    assert table.seat.send("take_over")["error"] == "not_declaring"
    dummy = table.play(until=lambda view: view["turn"] == 0 and view["phase"] == "play")
    assert dummy["legal"] == [] and dummy["practice"]["may_take_over"]

    assert table.seat.send("take_over")["ok"]
    declarer = table.view
    assert (declarer["seat"], declarer["practice"]["seat"], declarer["dummy"]) == (2, 0, dummy["hand"])
    assert set(declarer["legal"]) <= set(dummy["hand"]) and declarer["legal"]
    assert not table.computer_moves()
    assert table.play(until=lambda view: view["deal"] == 2)["seat"] == 0


def test_whoever_resigns_from_the_partners_seat_does_it_in_their_own_name(practise):
    table = practise().deal()
    table.play(until=lambda view: view["phase"] == "play")
    assert table.seat.send("take_over")["ok"] and table.seat.send("resign")["ok"]
    assert table.view["result"]["loser_seat"] == 0


def test_undo_goes_back_to_the_last_choice_and_the_archive_holds_what_stood(practise, api):
    table = practise().deal()
    assert table.seat.send("undo")["error"] == "nothing_to_undo"
    table.play(until=lambda view: view["phase"] == "play")
    table.seat.send("take_over")
    assert table.seat.send("undo")["ok"]  # the naming of trumps, which is now the person's
    assert table.view["phase"] == "trump"
    assert table.seat.send("undo")["error"] == "nothing_to_undo", "having seen the partner's hand"

    before = table.play(until=has_a_choice_of_cards)
    table.seat.act(before["legal"][0])
    assert table.computer_moves()
    assert table.seat.send("undo")["ok"]
    after = table.view
    assert [after[key] for key in ("actions", "hand", "legal")] == [before[key] for key in ("actions", "hand", "legal")]
    assert after["notice"] == "undo" and after["version"] > before["version"]
    table.play()
    assert audit(api.get(f"/matches/{table.match}/archive")) == []


def test_a_move_that_was_taken_back_while_the_computer_thought_is_not_answered(practise, app):
    table = practise().deal()
    table.play(until=lambda view: view["phase"] == "play")
    table.seat.send("take_over")
    before = table.play(until=has_a_choice_of_cards)
    table.seat.act(before["legal"][0])
    with app.app_context():
        computer.take_turn(table.match, sleep=lambda _seconds: table.seat.send("undo"))
    assert table.view["actions"] == before["actions"]


def test_a_live_table_has_no_hint_or_undo(app, api):
    match, accounts, _ = api.live_match()
    seats = [InProcessSeat(app, match, account) for account in accounts]
    sit_down(seats)
    errors = {seat.send(event)["error"] for seat in seats for event in ("undo", "hint", "take_over")}
    assert errors == {"not_practice"}


def test_practice_keeps_no_tournament_table_waiting(practise, api):
    event = api.event(2, start=False)
    practise(event.players[event.entries[0]][0]).deal()
    api.start(event)
    assert [match["status"] for match in api.matches(event)] == ["ready"]


def test_a_new_practice_stops_the_one_before_only_after_asking(practise):
    first = practise().deal()
    asked = first.visitor.open("/lobby").submit("/practice", level="hard", deals=5)
    assert "Stop the match that you are playing?" in asked.text and first.view["result"] is None

    assert "Hard" in asked.submit("/practice").text and asked.path != f"/tables/{first.match}"
    assert first.view["result"]["ending"] == "stopped"


def test_a_double_tap_on_a_level_asks_nothing(practise):
    first = practise()
    assert practise(visitor=first.visitor).match != first.match


def test_signing_up_during_a_match_keeps_the_seat_and_signing_out_gives_it_up(practise):
    table = practise().deal()
    hand, old_tab = table.view["hand"], table.seat
    assert "Signing in now leaves that seat empty" in table.visitor.open("/sign-in").text
    table.visitor.open("/sign-up").submit(username="Cemil", password=PASSWORD)

    view = table.reconnect().view
    assert (view["seat"], view["hand"], view["players"][0]["name"]) == (0, hand, "Cemil")
    table.visitor.submit("/sign-out")
    assert not old_tab.client.is_connected() and table.reconnect().view["seat"] is None


def test_a_busy_site_says_so(practise, app, monkeypatch):
    table = practise().deal()
    table.play(until=lambda view: view["legal"])
    monkeypatch.setattr(practice, "OPEN_PRACTICE_TABLES", 1)
    assert "The computer is busy" in Visitor(app).open("/practice").submit().text
    monkeypatch.setattr(process(app).computer_pool, "callers", 10_000)
    assert table.seat.send("hint")["error"] == "busy"
