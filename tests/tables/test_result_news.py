"""What the result is told of a match that has ended, and who is told."""

from tests.support.sockets import InProcessSeat, Seat
from tests.support.visitor import Visitor


def news(app, match, account=None):
    return Visitor(app, account).client.get(f"/tables/{match}/news").get_json()


def test_each_player_is_told_their_own_earnings_and_a_watcher_none(app, table):
    table.seats[1].send("resign")
    winner, loser = (news(app, table.match, account)["earnings"] for account in table.accounts[:2])
    assert [tuple(each.values()) for each in winner] == [
        ("Elo, now 1520", "+20"),
        ("Çekirdek", "+0"),
        ("Place this week", "1."),
    ]
    assert [each["value"] for each in loser] == ["−20", "+0", "3."]
    watching = news(app, table.match)
    assert (watching["earnings"], watching["unearned"], watching["is_settled"]) == ([], None, True)


def test_a_match_that_the_organiser_stopped_says_why_it_earns_nothing(app, api, table):
    api.result(table.event, {"id": table.match}, (10, 20), reason="The hall closed")
    told = news(app, table.match, table.accounts[0])
    assert told["ruling"] == {"winner": 1, "score": [10, 20], "forfeit": False}
    assert told["decisions"] == ["The reason given: The hall closed"]
    assert told["unearned"] == "A match that was not played out earns no site Elo or çekirdek."


def test_a_replay_gives_its_reason_to_all_and_its_table_to_the_players(app, api, table):
    Visitor(app, table.event.organiser).post(f"/matches/{table.match}/replay", {"replay-reason": "Cards were seen"})
    [new] = api.matches(table.event, "ready")
    playing, watching = news(app, table.match, table.accounts[0]), news(app, table.match)
    assert playing["decisions"] == watching["decisions"] == ["The reason given: Cards were seen"]
    assert (playing["new_table"], watching["new_table"]) == (f"/tables/{new['id']}", None)


def test_a_ruling_on_a_sealed_duplicate_match_is_told_only_to_its_own_players(app, api):
    event = api.event(4, duplicate=True)
    matches = api.matches(event, "ready")
    seats = [InProcessSeat(app, match["id"], account) for match in matches for account in event.seats(match)]
    for step in (Seat.join, Seat.pledge, Seat.reveal):
        for seat in seats:
            assert step(seat)["ok"]
    ruled, other = matches
    assert api.result(event, ruled, (80, -80), reason="A misdeal").status == 200

    own, neighbour = (news(app, ruled["id"], event.seats(match)[0]) for match in (ruled, other))
    assert own["ruling"]["score"] == [80, -80] and "last table" in own["unearned"]
    assert (neighbour["ruling"], neighbour["decisions"]) == (None, [])
