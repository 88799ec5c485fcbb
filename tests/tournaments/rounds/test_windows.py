from datetime import timedelta

import pytest

from league.verify.checking import verify_files
from tests.support.home_league import WEEK_MINUTES, HomeLeague
from tests.support.pages import Visitor
from tests.support.sockets import seats_at, sit_down


@pytest.fixture
def league(app, api, clock):
    return HomeLeague(app, api, clock)


def come(seat):
    seat.join()
    assert seat.pledge()["ok"]


def test_a_window_is_ready_from_its_rounds_time_until_the_next_and_no_timer_forfeits_it(api, clock, league):
    shown = [(each["round"], each["status"], each["play_by"], each["sit_by"]) for each in api.matches(league.event)]
    assert shown[1:3] == [
        (1, "ready", "2026-12-30T17:00:00+00:00", None),
        (2, "pending", "2027-01-06T17:00:00+00:00", None),
    ]
    assert shown[-1][2] == "2027-01-13T17:00:00+00:00"
    clock.pass_time(days=6)
    league.play()
    assert league.match()["ending"] == "resigned"
    clock.pass_time(days=60)
    assert [each["overdue"] for each in api.matches(league.event, "ready")] == [True] * 5


@pytest.mark.parametrize("plan", [{"round_every_minutes": None}, {"duplicate": True}])
def test_a_window_needs_timed_rounds_that_do_not_start_together(api, clock, league, plan):
    body = {"first_round_at": clock.now.isoformat(), "round_every_minutes": WEEK_MINUTES, "timing": "window"} | plan
    event = league.event
    answer = api.attempt(
        "POST", "/tournaments", event.organiser, club=event.club, name="Lig", format="swiss", deals=3, **body
    )
    assert answer.status == 422


def test_it_keeps_nobody_from_another_table_and_waits_for_that_one_to_end(app, api, league):
    four, home = league.accounts(), league.event
    assert league.visitor(four[0]).force("/lobby/quick", deals=3).status == 302
    evening = api.event(0, start=False, organiser=home.organiser, club=home.club)
    for team in (0, 1):
        api.enter(evening, f"Akşam {team}", four[team::2])
    api.start(evening)
    (other,) = api.matches(evening, "ready")
    sit_down(elsewhere := seats_at(app, evening, other))
    for seat in (waiting := league.sockets()):
        come(seat)
    assert league.match()["status"] == "ready"
    elsewhere[0].send("resign")
    assert waiting[0].catch_up()["phase"] == "shuffle"


def test_a_forgotten_tab_is_not_dealt_in(clock, league):
    forgotten, *others = league.sockets()
    come(forgotten)
    clock.pass_time(minutes=30)
    for seat in others:
        come(seat)
    assert (others[0].catch_up()["seated"], league.match()["status"]) == ([False, True, True, True], "ready")
    forgotten.pledge()
    assert league.match()["status"] == "playing"


def test_the_third_to_come_calls_the_fourth_and_anyone_can_call_once(clock, league):
    seats, four = league.sockets(), league.accounts()
    come(seats[0])
    assert [seats[0].send("call_players")["ok"] for _tap in range(2)] == [True, True]
    assert league.notices(four[3]).count("One player is waiting for you") == 1
    assert "waiting for you" not in league.notices(four[0])
    clock.pass_time(minutes=1)
    for seat in seats[1:3]:
        come(seat)
    assert league.card(four[3]).count("waiting for you") == 1 and "Three are waiting" in league.card(four[3])
    clock.pass_time(minutes=20)
    assert "waiting for you" not in league.card(four[3])


def test_a_rounds_time_limit_counts_from_the_start_of_play(app, api, clock):
    league = HomeLeague(app, api, clock, 2, limit_minutes=20)
    clock.pass_time(days=3)
    sit_down(seats := league.sockets())
    mover = next(each for each in seats if each.view["legal"])
    mover.act("pass")
    assert mover.catch_up()["last_deal"] is False


def test_one_of_several_times_is_picked_and_all_four_know(league):
    four = league.accounts()
    assert "No time yet" in league.desk.text and "No time yet. Play by Wed 30 Dec, 20:00" in league.card(four[0])
    assert "wait for an answer" in league.offer(0, 24, 48, 72).text
    assert "proposes Thu 24 Dec, 20:00 / Fri 25 Dec, 20:00 / Sat 26 Dec, 20:00" in league.card(four[3])
    partner = league.page(3)
    league.page(1).force(f"/matches/{league.id}/accept", time="2026-12-25T17:00:00Z")
    assert "no longer stands" in partner.submit("/accept").text  # of the first time, which was not picked
    assert (league.match()["agreed_at"], league.match()["status"]) == ("2026-12-25T17:00:00+00:00", "ready")
    assert all("Your match is set for Fri 25 Dec, 20:00" in league.card(each) for each in four)
    assert league.desk.text.count("No time yet") == 1


def test_a_refusal_is_told_and_a_time_after_the_window_is_refused(league):
    assert "Only the organiser can give it longer" in league.offer(0, 24, 8 * 24).text
    league.offer(0, 24)
    league.page(1).submit("/decline")
    assert "cannot play at the times that you offered" in league.card(league.accounts()[2])
    league.offer(1, 30)
    assert "cannot play" not in league.card(league.accounts()[2])


def test_at_the_agreed_time_the_card_calls_them_to_the_table(clock, league):
    league.agree(24)
    clock.pass_time(hours=23, minutes=49)
    assert "Go to the table" not in league.card(league.accounts()[1])
    clock.pass_time(minutes=11)
    assert "Go to the table" in league.card(league.accounts()[1])
    assert "Table 1 is open for your match" in league.notices(league.accounts()[1])


def test_a_later_week_can_be_played_early(api, league):
    later = api.matches(league.event, "pending")[-1]["id"]
    league.agree(2, later)
    league.play(later)
    assert league.match(later)["status"] == "finished"


def test_one_that_closes_unplayed_is_a_question_with_who_tried_and_holds_nothing_up(app, api, clock, league):
    four, organiser = league.accounts(), league.event.organiser
    league.offer(0, 24)
    come(league.sockets()[2])
    league.play(api.matches(league.event, "ready")[1]["id"])
    clock.pass_time(days=5)
    assert "has no time yet, and must be played by" in league.notices(four[1])
    assert "not played in time" not in league.card(organiser)
    clock.pass_time(days=2)
    assert "Give it longer, or forfeit it?" in league.card(organiser) and "Not played in time" in league.card(four[1])
    desk = league.desk.text
    assert f"Wed 23 Dec, 20:00 : {four[0].name} offered Thu 24 Dec, 20:00 · no answer" in desk
    assert f"{four[2].name} came to the table" in desk and "Offered no time" in desk
    assert [each["round"] for each in api.matches(league.event, "ready")] == [1, 2, 2]
    assert "Round 2 Standings" in Visitor(app).open(f"/tournaments/{league.event.id}").text
    first = app.test_client().get(f"/api/v1/tournaments/{league.event.id}/rounds/1/archive")
    assert [each["id"] for each in first.json["pending"]] == [league.match()["shuffle"]["id"]]

    league.play()  # before the organiser has answered
    assert "forfeit it?" not in league.card(organiser)
    second = app.test_client().get(f"/api/v1/tournaments/{league.event.id}/rounds/1/archive")
    assert verify_files([("1", first.data), ("2", second.data)]).ok


@pytest.mark.parametrize(
    ("side", "winner", "told"), [("first", 1, "lost"), ("second", 0, "won"), ("both", None, "lost")]
)
def test_the_organiser_forfeits_one_side_or_both_and_the_players_are_told(clock, league, side, winner, told):
    clock.pass_time(days=7)
    assert "forfeits the match" in league.desk.asking().force(f"/matches/{league.id}/absent", side=side).text
    assert league.match()["status"] == "ready"
    league.visitor(league.event.organiser).submit()
    assert (league.match()["ending"], league.match()["winner"]) == ("forfeit", winner)
    assert f"You {told} a match by forfeit" in league.card(league.accounts()[0])


def test_a_forfeit_from_a_stale_desk_does_not_stop_a_match_that_has_begun(clock, league):
    clock.pass_time(days=7)
    desk = league.desk
    sit_down(league.sockets())
    assert "has begun" in desk.submit(f"{league.id}/absent").text and league.match()["status"] == "playing"


def test_more_time_ends_the_question_until_that_has_passed_too(api, clock, league):
    clock.pass_time(days=8)
    for _organiser in range(2):
        league.desk.force(f"/matches/{league.id}/longer")
    assert (league.match()["play_by"], league.match()["overdue"]) == ("2027-01-07T17:00:00+00:00", False)
    assert "now to be played by Thu 7 Jan" in league.card(league.accounts()[0])
    assert league.sockets()[0].join()["view"]["play_by"] == (clock.now + timedelta(days=7)).timestamp() * 1000
    path, organiser = f"/matches/{league.id}/window", league.event.organiser
    assert api.attempt("PUT", path, organiser, play_by="2027-01-05T17:00:00Z").body["error"] == "window_shortened"
    clock.pass_time(days=7)
    assert league.match()["overdue"] and "To be played by 7 January 2027" in league.log


def test_moving_a_round_moves_the_end_of_the_window_before_it(api, league):
    api.call(
        "PUT", f"/tournaments/{league.event.id}/rounds/2/time", league.event.organiser, opens_at="2027-01-08T17:00:00Z"
    )
    ends = [each["play_by"][:10] for each in api.matches(league.event)[::2]]
    assert ends == ["2027-01-08", "2027-01-15", "2027-01-22"]


def test_a_knockout_round_that_is_drawn_late_gets_a_whole_window(app, api, clock):
    league = HomeLeague(app, api, clock, format="knockout")
    clock.pass_time(days=20)
    for match in api.matches(league.event, "ready"):
        league.play(match["id"])
    (final,) = api.matches(league.event, "ready")
    assert (final["play_by"], final["overdue"]) == ((clock.now + timedelta(days=7)).isoformat(), False)


def test_a_telephone_number_is_shown_to_this_weeks_opponents_alone(app, api, clock, league):
    four = league.accounts()
    choices = league.visitor(four[0]).open("/notices/choices")
    assert "in digits" in choices.submit(telephone="javascript:alert(1)").text
    choices.submit(telephone="0532 123 45 67")
    assert (
        'href="tel:05321234567"' in league.page(1).response.text
        and "wa.me/905321234567" in league.page(3).response.text
    )
    everyone = [league.event.organiser, *(each for pair in league.event.players.values() for each in pair)]

    def shown_to():
        pages = [f"/matches/{each['id']}" for each in api.matches(league.event)]
        return {each for each in everyone for path in pages if "123 45" in league.visitor(each).open(path).text}

    assert shown_to() == {four[1], four[3]} and "123 45" not in Visitor(app).open(f"/matches/{league.id}").text
    league.play()
    assert shown_to() == set()
