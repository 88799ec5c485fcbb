from tests.support.audit import audit_chain
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, sit_down


def withdraw(api, event, entry, who=None):
    api.call("DELETE", f"/tournaments/{event.id}/entries/{entry}", who or event.organiser)


def points(api, event):
    by_entry = {row["entry"]: row["points"] for row in api.state(event)["standings"]}
    return [by_entry[entry] for entry in event.entries]


def play_round(api, event):
    for match in api.matches(event, "ready"):
        api.result(event, match, [-event.entries.index(entry) for entry in match["entries"]])


def test_a_pair_that_leaves_a_round_robin_early_is_struck_and_the_page_says_so(app, api):
    event = api.event(4, play="paper")
    play_round(api, event)
    withdraw(api, event, event.entries[3])
    assert points(api, event)[0] == 0
    assert "all of them are struck from the table" in Visitor(app).open(f"/tournaments/{event.id}").text
    assert api.play_out(event)["status"] == "finished"
    audit_chain(api, event)


def test_a_pair_that_leaves_late_forfeits_the_rest(app, api):
    event = api.event(4, play="paper")
    play_round(api, event), play_round(api, event)
    withdraw(api, event, event.entries[0])
    play_round(api, event)
    assert points(api, event) == [4, 4, 4, 0]
    assert "its other matches are forfeits" in Visitor(app).open(f"/tournaments/{event.id}").text


def test_when_all_but_one_withdraw_the_event_ends_and_says_why(api, public_log):
    event = api.event(4, format="swiss", rounds=3, play="paper")
    play_round(api, event)
    for entry in event.entries[1:]:
        withdraw(api, event, entry)
    assert api.state(event)["status"] == "finished"
    assert "too few entries are left" in public_log(event)
    assert audit_chain(api, event)[-1]["chain"]["final"]


def test_walking_out_of_a_match_is_resigning_it(app, api):
    match, accounts, event = api.live_match()
    sit_down([InProcessSeat(app, match, account) for account in accounts])
    withdraw(api, event, event.entries[0], accounts[2])
    assert api.matches(event)[0]["ending"] == "resigned"
    assert api.get(f"/players/{accounts[2].name}")["rating"] == 1480


def test_a_disqualification_in_a_swiss_keeps_past_pairings_and_is_logged(api, desk, public_log):
    event = api.event(6, format="swiss", rounds=3, play="paper", disqualified_results="forfeit")
    play_round(api, event)
    before = api.matches(event, "finished")
    page = desk(event).open(f"/entries/{event.entries[0]}")
    assert "Give a reason" in page.submit("/disqualify").text
    page.submit("/disqualify", {"disqualify-reason": "Signals"})
    state = api.play_out(event)
    assert state["matches"][:3] == before
    assert (state["standings"][-1]["entry"], state["standings"][-1]["points"]) == (event.entries[0], 0)
    assert "Takım 1 was disqualified. Signals" in public_log(event)


def test_leaving_and_coming_back_around_a_pairing_gains_nothing(api, desk):
    event = api.event(6, format="swiss", rounds=3, play="paper")
    last_pair, first_round = event.entries[5], api.matches(event)
    withdraw(api, event, last_pair)
    play_round(api, event)
    desk(event).open(f"/entries/{last_pair}").submit("/come_back")
    play_round(api, event)
    assert points(api, event)[5] == 0
    assert [each["round"] for each in api.matches(event)[len(first_round) :] if last_pair in each["entries"]] == [3]


def test_a_player_may_ask_for_one_round_off(app, api):
    event = api.event(6, format="swiss", rounds=4)
    entry = event.entries[5]
    page = Visitor(app, event.players[entry][0]).open(f"/entries/{entry}")
    assert "not been paired yet" in page.submit("/bye", {"bye-round": "1"}).text
    page.submit("/bye", {"bye-round": "2"})
    assert "Only an organiser" in page.submit("/bye", {"bye-round": "3"}).text
    play_round(api, event)
    assert [entry, None] in [match["entries"] for match in api.matches(event, "bye")]
    play_round(api, event)
    assert points(api, event)[5] == 1


def test_with_a_substitute_the_pair_keeps_its_points_and_the_elo_goes_to_who_played(api, desk, public_log):
    event = api.event(2, play="paper", double=True)
    desk(event).open(f"/matches/{api.matches(event)[0]['id']}").submit("/substitute", {"substitute-coming": "Yedek"})
    play_round(api, event), play_round(api, event)
    matches = {row["player"]: row["matches"] for row in api.get(f"/clubs/{event.club}/ratings")["ratings"]}
    assert (matches["Yedek"], matches["Misafir 1a"], matches["Misafir 1b"]) == (1, 1, 2)
    assert points(api, event) == [4, 0]
    assert "Yedek plays in place of Misafir 1a" in public_log(event)


def test_a_substitute_before_the_lock_takes_the_seat_and_after_it_starts_a_new_match(app, api, desk):
    match, accounts, event = api.live_match()
    first, second = api.member(event.club), api.member(event.club)
    replaced = InProcessSeat(app, match, accounts[0])
    replaced.join(), replaced.pledge()
    page = desk(event).open(f"/matches/{match}").submit("/substitute", {"substitute-coming": first.name})
    assert (replaced.catch_up()["seat"], replaced.view["seated"][0]) == (None, False)

    sit_down([InProcessSeat(app, match, account) for account in (first, *accounts[1:])])
    assert replaced.catch_up()["hand"] == []
    page.submit("/substitute", {"substitute-coming": second.name})
    (again,) = api.matches(event, "ready")
    assert again["id"] != match
    assert InProcessSeat(app, again["id"], second).join()["view"]["seat"] == 0


def test_a_player_replaced_for_good_leaves_every_match_to_come(api, desk):
    event = api.event(4, play="paper")
    play_round(api, event)
    desk(event).open(f"/entries/{event.entries[0]}").submit("/substitute", {"substitute-coming": "Yedek"})
    assert api.play_out(event)["entries"][0]["players"] == ["Yedek", "Misafir 1b"]
    matches = {row["player"]: row["matches"] for row in api.get(f"/clubs/{event.club}/ratings")["ratings"]}
    assert (matches["Misafir 1a"], matches["Yedek"]) == (1, 2)


def test_someone_who_plays_in_another_pair_cannot_be_a_substitute(api, desk):
    event = api.event(4, play="paper")
    page = desk(event).open(f"/matches/{api.matches(event)[0]['id']}")
    assert "already entered" in page.submit("/substitute", {"substitute-coming": "Misafir 2a"}).text


def test_no_timer_forfeits_a_pair_without_phones(api, clock, desk):
    event = api.event(4)
    desk(event).open(f"/entries/{event.entries[0]}").submit("/phones")
    clock.pass_time(hours=1)
    (waiting,) = api.matches(event, "ready")
    assert (waiting["entries"][0], waiting["shuffle"]) == (event.entries[0], None)
