"""What the aces page counts, and when."""

import re

from sqlalchemy import event as sql_events
from sqlalchemy import select

from engine import shuffle
from league.core.db import db
from league.verify.aces import tallying
from league.verify.aces.measures import counted, deals_in
from league.verify.aces.models import PLAYERS, SITE, Tally
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, Seat, play, sit_down


def sockets_at(app, event, match):
    return [InProcessSeat(app, match["id"], account) for account in event.seats(match)]


def resign_in_deal(seats, number):
    play(seats, until=lambda view: view["deal"] == number)
    assert seats[0].send("resign")["ok"]


def played(app, event, match, deals=1):
    seats = sockets_at(app, event, match)
    sit_down(seats)
    resign_in_deal(seats, deals)


def tallies(app, scope):
    with app.app_context():
        tallying.sweep(None)
        return {tally.holder: tally.counts for tally in db.session.scalars(select(Tally).filter_by(scope=scope))}


def deals_by_holder(app, scope):
    return {holder: deals_in(counts) for holder, counts in tallies(app, scope).items()}


def test_the_deals_that_were_begun_count_once_the_match_has_ended_and_only_once(app, api):
    event = api.event(2)
    [match] = api.matches(event)
    seats = sockets_at(app, event, match)
    sit_down(seats)
    assert tallies(app, SITE) == {}
    resign_in_deal(seats, 2)

    archive = api.get(f"/matches/{match['id']}/archive")
    [used], [told] = archive["shuffles"], archive["matches"]
    key = shuffle.key(used["id"], used["seed"], used["contributions"])
    deals = [shuffle.hands(key, number) for number in (1, 2)]
    by_seat = {str(seat): counted(hands[seat] for hands in deals) for seat in range(4)}
    by_pair = {match["entries"][team]: counted(hands[team] + hands[team + 2] for hands in deals) for team in (0, 1)}
    assert tallies(app, SITE) == by_seat
    api.result(event, match, (7, 0), reason="Settled a second time")
    assert tallies(app, SITE) == by_seat
    assert tallies(app, event.id) == by_seat | by_pair
    assert tallies(app, PLAYERS) == dict(zip(told["players"], by_seat.values(), strict=True))


def test_a_duplicate_deal_waits_for_the_last_table_and_counts_once_for_the_seats(app, api):
    event = api.event(4, duplicate=True)
    matches = api.matches(event, "ready")
    tables = [sockets_at(app, event, match) for match in matches]
    for step in (Seat.join, Seat.pledge, Seat.reveal):
        for seat in tables[0] + tables[1]:
            assert step(seat)["ok"]
    resign_in_deal(tables[0], 2)
    assert tallies(app, SITE) == tallies(app, PLAYERS) == {}
    resign_in_deal(tables[1], 1)

    seats = dict.fromkeys("0123", 2)
    pairs = dict.fromkeys(matches[0]["entries"], 2) | dict.fromkeys(matches[1]["entries"], 1)
    assert deals_by_holder(app, SITE) == seats
    assert deals_by_holder(app, event.id) == seats | pairs


def test_a_backlog_is_counted_in_batches_and_a_batch_that_lost_a_race_adds_nothing(app, api, monkeypatch):
    api.play_out(api.event(2, play="paper"))
    event = api.event(4)
    for match in api.matches(event, "ready"):
        played(app, event, match)
    assert "still to be counted: 3." in Visitor(app).open("/verify/aces").text

    monkeypatch.setattr(tallying, "BATCH", 2)
    count = tallying._counts_in

    def while_another_process_does_the_same(matches):
        monkeypatch.setattr(tallying, "_counts_in", count)
        counts = count(matches)
        assert tallying.tally_a_batch()
        return counts

    monkeypatch.setattr(tallying, "_counts_in", while_another_process_does_the_same)
    with app.app_context():
        assert not tallying.tally_a_batch()
        assert tallying.matches_behind() == 1
    assert deals_by_holder(app, SITE) == dict.fromkeys("0123", 2)


def test_an_individual_event_is_shown_by_player(app, api):
    event = api.event(4, format="individual")
    [match] = api.matches(event, "ready")
    seats = [InProcessSeat(app, match["id"], event.players[entry][0]) for entry in match["entries"]]
    sit_down(seats)
    resign_in_deal(seats, 1)
    stored = tallies(app, event.id)
    assert [stored[entry] for entry in match["entries"]] == [stored[seat] for seat in "0123"]
    assert "By player" in Visitor(app).open(f"/tournaments/{event.id}/aces").text


def test_a_rigged_dealer_is_named_on_every_page_in_a_fixed_number_of_queries(app, api, monkeypatch):
    honest = shuffle.hands

    def rigged(key, number):
        cards = sorted(sum(honest(key, number), ()), key=lambda card: card[1] != "A")
        return tuple(tuple(cards[13 * seat : 13 * seat + 13]) for seat in range(4))

    def read(path):
        sent = []
        with app.app_context():
            engine = db.engine
        Visitor(app).open(path)
        sql_events.listen(engine, "before_cursor_execute", listen := lambda *statement: sent.append(statement))
        page = Visitor(app).open(path)
        sql_events.remove(engine, "before_cursor_execute", listen)
        return re.search(r'judgement \w+" data-level="(\w+)', page.response.text)[1], len(sent)

    monkeypatch.setattr(shuffle, "hands", rigged)
    event = api.event(4)
    first = api.matches(event, "ready")[0]
    played(app, event, first)
    tallies(app, SITE)
    lucky = api.get(f"/matches/{first['id']}/archive")["matches"][0]["players"][0]
    paths = ("/verify/aces", f"/tournaments/{event.id}/aces", f"/players/{lucky}/aces")
    queries = [read(path)[1] for path in paths]

    while ready := api.matches(event, "ready"):
        played(app, event, ready[0])
    tallies(app, SITE)
    assert [read(path) for path in paths] == [("alarming", count) for count in queries]
    assert "Seat 1 · Aces: more" in Visitor(app).open(paths[1]).text


def test_the_verify_event_and_profile_pages_lead_to_it_and_an_empty_one_says_so(app, api):
    event = api.event(2)
    [match] = api.matches(event)
    player = sockets_at(app, event, match)[0].join()["view"]["players"][0]["id"]
    for path in ("/verify", f"/tournaments/{event.id}", f"/players/{player}"):
        assert f'href="{path}/aces"' in Visitor(app).open(path).response.text
        assert "No deals to count yet" in Visitor(app).open(f"{path}/aces").text
