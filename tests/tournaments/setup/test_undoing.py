"""An organiser can put right a slip, and is told first what that will do."""

from random import Random

import pytest

from league.tournaments.formats import FORMATS
from tests.support.audit import audit_chain
from tests.support.pages import Visitor
from tests.support.sockets import catch_up, play, seats_at, sit_down


def ask(api, event, method, path="", **body):
    return api.attempt(method, f"/tournaments/{event.id}{path}", event.organiser, **body)


def as_it_stands(api, event):
    state = api.state(event)
    matches = [each for each in state["matches"] if each["status"] != "void"]
    played = sorted((each["round"], str(each["entries"]), str(each["score"])) for each in matches)
    ratings = api.get(f"/clubs/{event.club}/ratings")["ratings"]
    rated = [each for each in ratings if each["matches"]]
    return state["status"], state["champion"], state["entries"], state["standings"], played, rated


def withdraw_and_reinstate(api, event, chance):
    entry = chance.choice(event.entries)
    assert ask(api, event, "DELETE", f"/entries/{entry}").status == 200
    assert ask(api, event, "POST", f"/entries/{entry}/reinstate", reason="Yanlış çift", confirm=True).status == 200


def end_and_reopen(api, event, chance):
    assert ask(api, event, "POST", chance.choice(["/finish", "/cancel"]), reason="Yanlış tuş").status == 200
    assert api.state(event)["status"] == "finished"
    assert ask(api, event, "POST", "/reopen").status == 200


def unstart_and_start(api, event, _chance):
    if ask(api, event, "POST", "/unstart").status == 200:
        api.start(event)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("format", FORMATS)
def test_doing_and_undoing_leaves_the_standings_and_elo_as_they_were(app, api, format, seed):
    chance = Random(f"{format} {seed}")
    event = api.event(5 + seed, format=format, play="paper", third_place=True, seeding="lots")
    slips = [unstart_and_start, withdraw_and_reinstate, end_and_reopen]
    while ready := api.matches(event, "ready"):
        before, slip = (
            as_it_stands(api, event),
            slips.pop(0) if slips else chance.choice([withdraw_and_reinstate] * 2 + [end_and_reopen]),
        )
        slip(api, event, chance)
        assert as_it_stands(api, event) == before, slip.__name__
        ready = api.matches(event, "ready")
        api.result(event, chance.choice(ready), chance.sample([-80, 60, 140], 2))
    assert api.state(event)["champion"]
    assert audit_chain(api, event)[-1]["chain"]["final"]
    for page in ("", "/crosstable", "/log", "/entries", "/settings"):
        assert Visitor(app, event.organiser).open(f"/tournaments/{event.id}{page}").status == 200


def test_reinstating_lists_the_later_matches_that_it_would_void(api):
    event = api.event(4, format="knockout", play="paper")
    ask(api, event, "DELETE", f"/entries/{event.entries[0]}")
    final = api.play_out(event)["matches"][-1]
    path = f"/entries/{event.entries[0]}/reinstate"
    refused = ask(api, event, "POST", path, reason="Buradaydılar")
    assert (refused.status, refused.body["matches"], api.state(event)["status"]) == (409, [final["id"]], "finished")
    assert ask(api, event, "POST", path, reason="Buradaydılar", confirm=True).status == 200
    assert api.play_out(event)["champion"] == event.entries[0]


def test_a_forfeit_for_not_coming_stands_when_a_later_withdrawal_is_undone(api):
    event = api.event(4, play="paper")
    first = api.matches(event)[0]
    api.call("PUT", f"/matches/{first['id']}/result", event.organiser, absent=[0])
    withdrawn = f"/entries/{first['entries'][0]}"
    ask(api, event, "DELETE", withdrawn)
    ask(api, event, "POST", f"{withdrawn}/reinstate", reason="Yanlışlık", confirm=True)
    mine = [each for each in api.matches(event, "finished", "pending") if first["entries"][0] in each["entries"]]
    assert [(each["ending"], each["winner"]) for each in mine] == [("forfeit", 1), (None, None), (None, None)]


def test_ending_early_keeps_the_results_and_gives_an_unplayed_rounds_bye_nothing(api):
    event = api.event(5, format="swiss", rounds=3, play="paper", tiebreaks=["score_difference"])
    for match in api.matches(event, "ready"):
        api.result(event, match, (100 + match["table"], 0))
    assert ask(api, event, "POST", "/finish", reason=" ").body["error"] == "reason_required"
    assert ask(api, event, "POST", "/finish", reason="Salon kapandı").status == 200

    state = api.state(event)
    assert (state["status"], state["cut_short"]) == ("finished", "ended_early")
    assert [row["points"] for row in state["standings"]] == [2, 2, 2, 0, 0]
    assert state["champion"] == state["standings"][0]["entry"]
    assert {match["status"] for match in state["matches"] if match["round"] == 2} == {"void"}
    assert audit_chain(api, event)[-1]["chain"]["final"]


def test_cancelling_stops_live_tables_names_no_champion_and_keeps_the_archives(app, api):
    event = api.event(4)
    tables = [seats_at(app, event, match) for match in api.matches(event, "ready")]
    for seats in tables:
        sit_down(seats)
    play(tables[0])
    assert ask(api, event, "DELETE").status == 409
    assert ask(api, event, "POST", "/unstart").status == 409
    assert ask(api, event, "POST", "/cancel", reason="Elektrik kesildi").status == 200

    assert (api.state(event)["champion"], catch_up(tables[1])["status"]) == (None, "void")
    assert len(audit_chain(api, event)[0]["matches"]) == 2
    assert ask(api, event, "DELETE").status == 409


def test_an_unplayed_tournament_is_deleted_and_whoever_sits_at_its_table_is_told(app, api, clock):
    event = api.event(4)
    (seat, *_) = seats_at(app, event, api.matches(event)[0])
    seat.join(), seat.pledge()
    commitments = len(api.get("/commitments")["commitments"])
    assert ask(api, event, "DELETE").status == 200

    assert (ask(api, event, "GET").status, seat.catch_up()["status"]) == (404, "void")
    seat.close()
    clock.pass_time(hours=1)
    assert len(api.get("/commitments")["commitments"]) == commitments
    assert Visitor(app).open("/verify/commitments").status == 200


def test_a_swiss_is_lengthened_even_after_its_end_and_shortened_down_to_the_round_in_play(api):
    event = api.event(8, format="swiss", rounds=1, play="paper")
    api.play_out(event)
    assert ask(api, event, "PATCH", rounds=4, name="Uzun Gece").status == 200
    assert (api.state(event)["name"], {match["round"] for match in api.matches(event, "ready")}) == ("Uzun Gece", {2})
    refusals = [
        ask(api, event, "PATCH", **change).body["error"] for change in ({"rounds": 1}, {"rounds": 9}, {"deals": 5})
    ]
    assert refusals == ["round_paired", "too_many_rounds", "already_started"]
    assert ask(api, event, "PATCH", rounds=2).status == 200
    assert max(match["round"] for match in api.play_out(event)["matches"]) == 2


def test_before_the_start_one_setting_changes_and_the_rest_stay(api):
    event = api.event(4, play="paper", double=True, start=False)
    assert ask(api, event, "PATCH", capacity=3).status == 200
    assert [entry["id"] for entry in api.state(event)["entries"]] == event.entries[:3]
    api.start(event)
    assert len(api.matches(event, "ready", "pending")) == 6


def test_a_pair_is_renamed_but_not_as_another(api):
    event = api.event(2, play="paper")
    path = f"/entries/{event.entries[0]}"
    assert ask(api, event, "PATCH", path, name="TAKIM 2").body["error"] == "name_taken"
    for name, shown in (("Kozcular", "Kozcular"), ("KOZCULAR", "KOZCULAR"), ("", "Misafir 1a & Misafir 1b")):
        assert (ask(api, event, "PATCH", path, name=name).status, api.state(event)["entries"][0]["name"]) == (
            200,
            shown,
        )


def test_later_rounds_move_with_an_earlier_one_and_move_back(api):
    event = api.event(4, play="paper", first_round_at="2027-01-05T17:00:00Z", round_every_minutes=7 * 24 * 60)

    def move(number, day):
        answer = ask(api, event, "PUT", f"/rounds/{number}/time", opens_at=f"{day}T17:00:00Z")
        return answer.body.get("error") or sorted({match["opens_at"][5:10] for match in api.matches(event)})

    assert move(1, "2027-01-20") == ["01-20", "01-27", "02-03"]
    assert [move(2, "2027-01-19"), move(99, "2027-03-01"), move(1, "2020-01-01")] == [
        "before_an_earlier_round",
        "no_such_round",
        "in_the_past",
    ]
    assert move(1, "2027-01-05") == ["01-05", "01-12", "01-19"]


def test_a_withdrawal_first_names_everyone_whom_it_touches(app, api):
    event = api.event(4, format="individual", play="paper", names=["Ali", "Banu", "Can", "Deniz"])
    before = as_it_stands(api, event)
    page = Visitor(app, event.organiser).asking().open(f"/entries/{event.entries[0]}").submit("/withdraw")
    assert "No longer playing: Ali." in page.text
    assert "Forfeited: Round 1, " in page.text and all(f"Takım {number}" in page.text for number in (1, 2, 3, 4))
    assert as_it_stands(api, event) == before
    page.submit()
    assert api.state(event)["entries"][0]["status"] == "withdrawn"


def test_what_changed_while_the_organiser_was_reading_is_asked_about_again(app, api):
    event = api.event(4, play="paper")
    page = Visitor(app, event.organiser).asking().open(f"/tournaments/{event.id}/settings")
    page.submit("/finish", {"finish-reason": "Salon kapandı"})
    api.result(event, api.matches(event, "ready")[0], (100, 0))
    assert "Something changed while you were reading" in page.submit().text
    assert "The tournament ends, with Takım 1 as champion." in page.text
    assert api.state(event)["status"] == "running"
    assert "ended early" in page.submit().text


def test_starting_names_those_who_have_not_checked_in_and_can_be_taken_back(app, api):
    event = api.event(4, play="paper", start=False)
    page = Visitor(app, event.organiser).open(f"/tournaments/{event.id}/settings")
    page.submit(check_in_opens_at="2026-12-23T19:00")
    for entry in event.entries[:2]:
        page.force(f"/entries/{entry}/check_in")
    page.asking().open(f"/tournaments/{event.id}").submit("/start")
    assert "Takım 3 is left out, and goes on the waiting list. Takım 4 is left out" in page.text
    assert len(page.submit() and api.state(event)["entries"]) == 2

    page.open(f"/tournaments/{event.id}/settings").submit("/unstart")
    assert "Takım 3 comes off the waiting list" in page.text
    page.submit()
    assert (api.state(event)["status"], len(api.state(event)["entries"])) == ("open", 4)


def test_reversing_a_semi_final_tells_of_the_finals_reported_score_and_logs_it(app, api, public_log):
    event = api.event(0, format="knockout", play="paper", start=False)
    for number in range(4):
        api.enter(event, f"Takım {number + 1}", [api.member(event.club), api.member(event.club)])
    api.start(event)
    semis = api.matches(event, "ready")
    for match in semis:
        api.result(event, match, (100, 50))
    (final,) = api.matches(event, "ready")
    Visitor(app, event.seats(final)[0]).open(f"/matches/{final['id']}").submit(
        "/report", {"report-first": 90, "report-second": 60}
    )

    assert api.result(event, semis[0], (50, 100), reason="Ters").body["matches"] == [final["id"]]
    page = Visitor(app, event.organiser).asking().open(f"/matches/{semis[0]['id']}")
    page.submit("/result", {"result-first": "50", "result-second": "100", "result-reason": "Ters"})
    assert "Void: Round 2, Takım 1 – Takım 2. Its reported score is thrown away." in page.text
    page.submit()
    assert "Void, as an earlier result changed" in public_log(event)
