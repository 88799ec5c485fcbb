import pytest

from tests.support.sockets import play, seats_at, sit_down

TYPICAL = {"deals": 11, "scoring": "tricks", "target": 61}


def test_a_live_match_by_house_rules_counts_in_the_club_alone_and_its_archive_states_them(app, api):
    event = api.event(2, deals=11, scoring="tricks", target=1)  # which the first deal reaches, whatever the cards
    [match] = api.matches(event)
    sit_down(seats := seats_at(app, event, match))
    assert play(seats)["result"]["ending"] == "target"

    [archived] = api.get(f"/matches/{match['id']}/archive")["matches"]
    assert archived["rules"] == {"deals": 11, "raise_after_ruff": True, "scoring": "tricks", "target": 1}
    assert {tuple(api.get(f"/players/{each.name}").values()) for each in event.seats(match)} == {(1500, 0, 0)}
    assert {row["rating"] for row in api.get(f"/clubs/{event.club}/ratings")["ratings"]} == {1480, 1520}


def test_rules_stated_at_their_defaults_leave_no_trace_in_a_match(api):
    event = api.event(2, scoring="standard", target=None, thirteen_wins=False)
    assert api.matches(event)[0]["rules"] == {"deals": 3, "raise_after_ruff": True}


def test_only_the_final_is_longer(api):
    event = api.event(4, format="knockout", play="paper", third_place=True, final_deals=15, final_target=81, **TYPICAL)
    lengths = {
        each["label"]: (each["rules"]["deals"], each["rules"]["target"]) for each in api.play_out(event)["matches"]
    }
    assert lengths.pop("final") == (15, 81)
    assert len(lengths) == 2 and set(lengths.values()) == {(11, 61)}


@pytest.mark.parametrize("thirteen_wins", [True, False])
def test_a_slip_can_name_a_13_that_won_from_behind_only_where_that_is_the_rule(api, thirteen_wins):
    event = api.event(2, play="paper", thirteen_wins=thirteen_wins)
    answer = api.result(event, api.matches(event)[0], (-30, 40), thirteen_by=0)
    assert (answer.status, api.matches(event)[0]["winner"]) == ((200, 0) if thirteen_wins else (422, None))


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"duplicate": True, "target": 200}, "duplicate_target"),
        ({"duplicate": True, "thirteen_wins": True}, "duplicate_thirteen"),
        ({"final_deals": 7}, "no_final"),
        ({"format": "knockout", "deals": 7, "final_deals": 5}, "final_shorter"),
        ({"format": "knockout", "final_target": 300}, "final_target_alone"),
        (
            {"first_round_at": "2027-01-08T17:00:00Z", "entries_close_at": "2027-01-09T17:00:00Z"},
            "deadline_after_start",
        ),
    ],
)
def test_contradictory_settings_are_refused_with_the_cause(api, plan, code):
    event = api.event(0, start=False)
    answer = api.attempt("PATCH", f"/tournaments/{event.id}", event.organiser, **plan)
    assert (answer.status, answer.body["error"]) == (422, code)


def test_the_form_refuses_a_target_that_nobody_can_reach(api, desk):
    event = api.event(0, start=False)
    page = desk(event).open(f"/tournaments/{event.id}/settings").submit(scoring="tricks", target=61)
    assert "these deals give at most 39 points" in page.text
    page.submit(deals=0, other_deals=11)
    assert api.state(event)["rules"] == TYPICAL | {"raise_after_ruff": True}


def test_a_copy_has_the_settings_and_the_description_a_week_on_and_no_entries(api, desk):
    plan = {"name": "12. Cuma Turnuvası", "first_round_at": "2026-12-25T17:00:00Z", "fee": "200 TL", **TYPICAL}
    event = api.event(2, start=False, play="paper", **plan)
    page = desk(event).open(f"/clubs/{event.club}/tournaments/new").submit("/copy")
    copy = api.get(page.path)
    assert (copy["name"], copy["fee"], copy["entries"]) == ("13. Cuma Turnuvası", "200 TL", [])
    assert (copy["rules"], copy["first_round_at"][:16]) == (api.state(event)["rules"], "2027-01-01T17:00")


def test_a_saved_rule_set_fills_in_the_form_with_its_clauses(api, desk):
    event = api.event(0, start=False, format="groups", clauses="İşaretleşmek yasaktır.", **TYPICAL)
    page = desk(event).open(f"/tournaments/{event.id}/rule-set").submit(name="Dernek")
    assert "called dernek already" in page.open(f"/tournaments/{event.id}/rule-set").submit(name="dernek").text

    [saved] = api.call("GET", f"/clubs/{event.club}/rule-sets", event.organiser)["rule_sets"]
    by_form = page.open(f"/clubs/{event.club}/tournaments/new?rule_set={saved['id']}").submit(name="Bahar").path
    by_api = api.call("POST", "/tournaments", event.organiser, club=event.club, name="Yaz", **saved["settings"])["id"]
    for made in (api.get(by_form), api.get(f"/tournaments/{by_api}")):
        assert (made["format"], made["rules"]["target"], made["clauses"]) == ("groups", 61, "İşaretleşmek yasaktır.")
