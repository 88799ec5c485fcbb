"""What the card says, as a player's page fetches it."""

import html
import re
from datetime import timedelta

from league.core.db import db, transaction
from league.tournaments.models import Tournament
from tests.notices.timed_match import TimedMatch
from tests.support.page_costs import queries_of
from tests.support.sockets import seats_at, sit_down
from tests.support.visitor import Visitor


class Card:
    def __init__(self, visitor, page="/rules"):
        self.visitor, self.html = visitor, visitor.client.get(f"/next?next={page}").text
        self.text = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())
        self.kinds = re.findall(r'data-kind="(\w+)"', self.html)[::-1]  # the leading step first
        self.links = re.findall(r'href="([^"]+)"', self.html)

    def press(self, label):
        form = next(each for each in re.findall(r"<form.*?</form>", self.html, re.S) if f">{label}<" in each)
        fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))
        return self.visitor.client.post(html.unescape(re.search(r'action="([^"]+)"', form)[1]), data=fields)


def player(app, event, entry=0, place=0):
    return Visitor(app, event.players[event.entries[entry]][place])


def test_an_open_table_is_offered_on_every_page_but_its_own(app, api):
    match_id, accounts, event = api.live_match()
    reader, table = Visitor(app, accounts[0]), f"/tables/{match_id}"
    card = Card(reader)
    assert card.text == "Round 1, table 1, sit down by 20:10 Kış Kupası · Against Takım 2 Go to the table"
    assert card.links == [table]
    for path in ("/", "/rules", "/ratings", f"/tournaments/{event.id}", "/no-such-page"):
        assert reader.get(path).text.count(f'href="{table}"') == 1
    assert Card(reader, table).kinds == []
    sit_down(seats_at(app, event, api.matches(event)[0]))
    assert Card(reader).text.startswith("Round 1, table 1: your match is in play")


def test_it_interrupts_a_watcher_and_never_a_player(app, api):
    event = api.event(4)
    own, other = api.matches(event, "ready")
    Visitor(app, event.organiser).post(f"/tournaments/{event.id}/desk", text="Çay")
    reader = Visitor(app, event.seats(own)[0])
    assert "data-interrupts" in Card(reader, f"/tables/{other['id']}").html
    assert "data-interrupts" not in Card(reader, f"/tables/{own['id']}").html


def test_a_swiss_round_from_waiting_to_the_final_place(app, api):
    event = api.event(5, format="swiss", rounds=1)
    first, second = api.matches(event, "ready")
    (resting,) = set(event.entries) - {*first["entries"], *second["entries"]}
    assert Card(Visitor(app, event.players[resting][0])).text.startswith("You have no match in round 1")
    api.result(event, first, (0, 90), reason="Kâğıtla")
    loser = Visitor(app, event.seats(first)[0])
    assert Card(loser).kinds == ["round_goes_on", "forfeit"]
    assert "The organiser ruled your match lost." in Card(loser).text
    api.result(event, second, (10, 0), reason="Kâğıtla")
    place = next(row["rank"] for row in api.state(event)["standings"] if row["entry"] == first["entries"][0])
    assert f"you finished in place {place} of 5" in Card(loser).text


def test_a_cancelled_tournament_gives_nobody_a_place(app, api):
    event = api.event(4)
    api.call("POST", f"/tournaments/{event.id}/cancel", event.organiser, reason="Kar")
    told = Card(player(app, event)).text
    assert "Kış Kupası is cancelled" in told and "you finished" not in told
    assert "Cancelled" in Visitor(app).get("/tournaments")


def test_a_pair_that_is_knocked_out_is_not_told_to_wait(app, api):
    event = api.event(4, format="knockout")
    match = api.matches(event, "ready")[0]
    api.result(event, match, (90, 0), reason="Kâğıtla")
    winner, loser = (Visitor(app, account) for account in event.seats(match)[:2])
    assert "Waiting for the other tables" in Card(winner).text
    assert "You have played your last match" in Card(loser).text


def test_a_forfeit_while_away_is_told_until_it_is_dismissed_and_then_on_no_device(app, api, clock):
    match_id, accounts, event = api.live_match()
    for seat in seats_at(app, event, api.matches(event)[0])[1::2]:
        seat.join()
        seat.pledge()
    clock.pass_time(minutes=11)
    assert "You won a match by forfeit." in Card(Visitor(app, accounts[1])).text
    card = Card(Visitor(app, accounts[0]))
    assert "You lost a match by forfeit. Kış Kupası · Round 1 · Takım 1 – Takım 2" in card.text
    assert "forfeit" not in Card(card.visitor, f"/tables/{match_id}").kinds
    assert [card.press("OK").location for _tap in range(2)] == ["/rules"] * 2
    assert Card(Visitor(app, accounts[0])).kinds == ["finished"]
    assert "forfeit" in Card(Visitor(app, accounts[2])).kinds
    clock.pass_time(days=8)
    assert Card(Visitor(app, accounts[2])).kinds == []


def test_an_announcement_stays_text_and_can_be_dismissed_replaced_and_taken_down(app, api):
    event = api.event(2)
    reader, organiser, desk = player(app, event), Visitor(app, event.organiser), f"/tournaments/{event.id}/desk"

    def announce(text):
        return re.search(r'name="line" value="(\d+)"', organiser.post(desk, text=text).text)[1]

    first = announce("<b>Çay</b> %(time)s")
    assert "&lt;b&gt;Çay&lt;/b&gt; %(time)s" in Card(reader).html
    Card(reader).press("OK")
    assert Card(reader).kinds == ["table_open"]
    second = announce("Simit")
    organiser.post(f"{desk}/clear", line=first)
    assert Card(reader).kinds == ["table_open", "announcement"]
    for _tap in range(2):
        organiser.post(f"{desk}/clear", line=second)
    assert Card(reader).kinds == ["table_open"]
    assert "Simit" not in Visitor(app).get(f"/tournaments/{event.id}")
    assert organiser.get(f"/tournaments/{event.id}/log").text.count("The announcement was taken down.") == 1


def test_check_in_opens_by_the_clock_and_whoever_misses_it_is_told(app, api, clock):
    event = api.event(0, start=False)

    for number in range(3):
        api.enter(event, f"Takım {number}", [api.member(event.club) for _ in "ab"])
    with app.app_context(), transaction():
        row = db.session.get_one(Tournament, event.id)
        row.stored_plan = row.stored_plan | {"check_in_opens_at": (clock.now + timedelta(minutes=5)).isoformat()}
    readers = [player(app, event, entry) for entry in range(3)]
    assert 'data-stands-ms="300000"' in Card(readers[0]).html
    Card(readers[0]).press("OK")
    clock.pass_time(minutes=5)
    for reader in readers[:2]:
        assert Card(reader).press("We are here").location == "/rules"
    assert Card(player(app, event, 0, 1)).text.startswith("You are checked in")
    api.start(event)
    assert Card(readers[2]).text.startswith("Kış Kupası started without you You had not checked in.")


def test_a_partners_invitation_is_answered_where_one_is(app, api):
    event, asker, asked = api.event(0, start=False), api.account("Ayşe"), api.account()
    Visitor(app, asker).post(f"/tournaments/{event.id}/join", {"join-partner": asked.name})
    card = Card(Visitor(app, asked))
    assert card.text == "Ayşe asks you to be their partner in Kış Kupası. Accept Decline"
    card.press("Accept")
    assert Card(card.visitor).text.startswith("You are entered")


def test_the_next_match_its_proposal_and_its_substitute(app, api, clock):
    timed = TimedMatch(app, api, clock, round_every_minutes=7 * 24 * 60)
    ours, theirs = (Visitor(app, account) for account in timed.players[:2])
    assert Card(ours).text.startswith("Next: Round 1, table 1 Opens Sat 26 Dec, 20:00")
    Card(ours).press("OK")
    assert Card(ours).kinds == []
    ours.post(f"/matches/{timed.match['id']}/propose", {"propose-time": "2026-12-29T21:00"})
    assert "Takım 1 proposes Tue 29 Dec, 21:00 ." in Card(theirs).text
    clock.pass_time(days=2, hours=1)
    assert Card(ours).kinds == ["next_match"]

    leaving, coming = timed.players[0], api.member(timed.event.club, "Yedek")
    timed.substitute(leaving, coming)
    assert "Yedek plays this match in your place." in Card(ours).text
    assert "next_match" not in Card(ours).kinds
    assert f"You play in place of {leaving.name}." in Card(Visitor(app, coming)).text
    assert f"Yedek plays in place of {leaving.name}." in Card(theirs).text


def test_a_withdrawal_is_told_to_the_partner_until_it_is_undone(app, api):
    event = api.event(6, format="swiss", rounds=3)
    entry, (leaver, partner) = event.entries[0], event.players[event.entries[0]]
    api.call("DELETE", f"/tournaments/{event.id}/entries/{entry}", leaver)
    assert f"{leaver.name} withdrew your entry." in Card(Visitor(app, partner)).text
    Visitor(app, event.organiser).post(f"/entries/{entry}/reinstate", {"reinstate-reason": "Yanlışlıkla"})
    text = Card(Visitor(app, partner)).text
    assert "You are back in the tournament." in text
    assert "withdrew" not in text
    assert "forfeit" not in text


def test_a_pause_is_told_at_an_open_table_and_between_matches(app, api):
    event = api.event(4, format="swiss", rounds=2)
    done, open_one = api.matches(event, "ready")
    api.result(event, done, (1, 0), reason="Kâğıtla")
    Visitor(app, event.organiser).post(f"/tournaments/{event.id}/desk/pause")
    assert "The organiser has paused the round." in Card(Visitor(app, event.seats(done)[0])).text
    assert "sit down by" not in Card(Visitor(app, event.seats(open_one)[0])).text


def test_guests_with_passes_are_asked_to_confirm_a_paper_score(app, api):
    event = api.event(2, play="paper")
    organiser, (match,) = Visitor(app, event.organiser), api.matches(event)
    ours, theirs = (organiser.seat(event.club, name) for name in event.seats(match)[:2])
    assert Card(ours).text.startswith("Round 1, table 1, with real cards")
    ours.post(f"/matches/{match['id']}/report", {"report-first": 190, "report-second": -80})
    assert "Takım 1: 190 · Takım 2: −80" in Card(theirs).text
    assert Card(theirs).links == [f"/matches/{match['id']}"]
    assert Card(ours).text.startswith("Waiting for the other pair to confirm it.")


def test_a_casual_table_from_the_invitation_to_the_call(app, api):
    accounts = [api.account() for _ in range(4)]
    host, partner, *others = (Visitor(app, account) for account in accounts)
    host.post("/lobby/quick")
    (room,) = Card(host).links
    host.post(f"{room}/partner", partner=accounts[1].name)
    assert Card(partner).text.startswith(f"{accounts[0].name} is keeping a seat for you")
    assert Card(partner).links == [room]
    Card(partner).press("Decline")
    assert Card(partner).kinds == []
    for visitor in (partner, *others):
        visitor.post("/lobby/quick")
    assert Card(host).text.startswith("Your table is ready")


def test_a_page_whose_reader_was_signed_out_says_so(app):
    assert Card(Visitor(app)).links[0] == "/sign-in?next=/rules"


def test_the_card_takes_as_many_queries_for_any_number_of_tournaments(app, api):
    account, counts = api.account(), []
    reader = Visitor(app, account)
    for _ in range(3):
        event = api.event(3, start=False)
        api.call("POST", f"/clubs/{event.club}/members", account)
        api.enter(event, "Biz", [account, "Eş"])
        api.start(event)
        Visitor(app, event.organiser).post(f"/tournaments/{event.id}/desk", text="Çay")
        with queries_of(app) as sent:
            card = Card(reader)
        counts.append(len(sent))
    assert card.kinds.count("announcement") == 3
    assert len(set(counts)) == 1, counts
