import pytest

from tests.support.pages import Visitor


def names(api, event):
    return [entry["name"] for entry in api.state(event)["entries"]]


def sign_up(app, event, account, partner=""):
    return Visitor(app, account).open(f"/tournaments/{event.id}").submit("/join", {"join-partner": partner})


def sign_up_pair(app, api, event, first, second):
    one, other = api.account(first), api.account(second)
    sign_up(app, event, one, second)
    return Visitor(app, other).submit("/accept")


def test_a_pair_is_entered_when_the_partner_accepts(app, api):
    event, ayse, ali = api.event(0, start=False), api.account("Ayşe"), api.account("Ali")
    sign_up(app, event, ayse, "ALİ")
    assert names(api, event) == []
    assert "Ali" not in Visitor(app).open(f"/clubs/{event.club}/members").text

    partner = Visitor(app, ali)
    assert "Ayşe asks you to be their partner" in partner.text
    partner.submit("/accept")
    assert names(api, event) == ["Ayşe & Ali"]


def test_nobody_else_can_take_an_invitation(app, api):
    event, _ = api.event(0, start=False), api.account("Ali")
    page = sign_up(app, event, api.account("Ayşe"), "Ali").response.text
    entry = page.split('href="/entries/')[1].partition('"')[0]
    assert Visitor(app, api.account()).force(f"/entries/{entry}/accept").status == 403


def test_two_who_came_alone_find_each_other_at_the_partner_desk(app, api):
    event = api.event(0, start=False)
    sign_up(app, event, api.account("Ayşe"))
    page = sign_up(app, event, api.account("Ali")).submit("/accept").text
    assert names(api, event) == ["Ayşe & Ali"]
    assert "Partner desk" not in page


def test_a_fifth_pair_for_four_places_waits_and_moves_up(app, api):
    event = api.event(4, play="paper", capacity=4, start=False)
    partner = sign_up_pair(app, api, event, "Ayşe", "Ali")
    assert "You are on the waiting list" in partner.text
    assert "You are number 1 on the waiting list" in partner.open(f"/tournaments/{event.id}").text
    api.call("DELETE", f"/tournaments/{event.id}/entries/{event.entries[1]}", event.organiser)
    assert names(api, event) == ["Takım 1", "Takım 3", "Takım 4", "Ayşe & Ali"]


def test_an_organiser_may_approve_each_entry(app, api, desk):
    event = api.event(0, start=False)
    organiser = desk(event).open(f"/tournaments/{event.id}/settings").submit(needs_approval="y")
    assert "Waiting for approval" in sign_up_pair(app, api, event, "Ayşe", "Ali").text
    assert names(api, event) == []
    organiser.open(f"/tournaments/{event.id}").submit("/approve")
    assert names(api, event) == ["Ayşe & Ali"]


def test_those_who_check_in_take_the_places_of_those_who_do_not(app, api, clock, desk):
    event = api.event(2, play="paper", capacity=2, start=False)
    organiser = desk(event).open(f"/tournaments/{event.id}/settings").submit(check_in_opens_at="2026-12-23T20:30")
    player = sign_up_pair(app, api, event, "Ayşe", "Ali")
    assert "We are here" not in player.text
    clock.pass_time(minutes=30)
    player.open(f"/tournaments/{event.id}").submit("/check_in")
    organiser.submit(f"/entries/{event.entries[1]}/check_in").submit("/start")
    assert names(api, event) == ["Takım 2", "Ayşe & Ali"]


@pytest.mark.parametrize(
    ("name", "players", "code"),
    [
        ("Yeni", ["MİSAFİR 1A", "Can"], "already_entered"),
        ("Yeni", ["Can", "can"], "already_entered"),
        ("TAKIM 1", ["Can", "Oya"], "name_taken"),
        ("Yeni", ["Can"], "player_count"),
        ("Yeni", ["Can", " "], "name_missing"),
    ],
)
def test_a_bad_entry_is_refused(api, name, players, code):
    event = api.event(1, play="paper", start=False)
    answer = api.attempt("POST", f"/tournaments/{event.id}/entries", event.organiser, name=name, players=players)
    assert answer.body["error"] == code
    assert names(api, event) == ["Takım 1"]


def test_a_late_pair_takes_the_byes_place_in_an_odd_round_robin(api, public_log):
    event = api.event(3, play="paper")
    api.result(event, api.matches(event, "ready")[0], (1, 0))
    late = api.enter(event, "Geç Kalan", ["Can", "Oya"])
    state = api.play_out(event)
    assert [match["round"] for match in state["matches"] if late in match["entries"]] == [2, 3]
    assert "Geç Kalan entered late, from round 2." in public_log(event)


def test_a_knockout_takes_nobody_late(api):
    event = api.event(3, play="paper", format="knockout")
    assert api.attempt("POST", f"/tournaments/{event.id}/entries", event.organiser, players=["A", "B"]).status == 409
