from dataclasses import replace

import pytest


@pytest.fixture
def swiss(api):
    event = api.event(8, format="swiss", rounds=3, play="paper", venue="Çınaraltı")
    api.play_out(event)
    return event


def add_stage(api, event, places, name="Finaller", **more):
    path = f"/tournaments/{event.id}/stages"
    return api.attempt("POST", path, event.organiser, name=name, format="knockout", places=places, **more)


def stage_of(api, event, places, **more):
    return replace(event, id=add_stage(api, event, places, **more).body["id"])


def names_by_place(state):
    names = {entry["id"]: entry["name"] for entry in state["entries"]}
    return [names[row["entry"]] for row in state["standings"]]


def test_a_swiss_then_a_knockout_and_a_consolation_cup_are_one_event_with_one_champion(api, swiss, desk, clock):
    places = names_by_place(api.state(swiss))
    finals = stage_of(api, swiss, [1, 4])
    clock.pass_time(minutes=1)
    cup = stage_of(api, swiss, [5, 8], name="Teselli", for_title=False)
    assert api.state(swiss)["champion"] is None
    for stage, sent in ((finals, places[:4]), (cup, places[4:])):
        assert [entry["name"] for entry in api.state(stage)["entries"]] == sent
        api.start(stage)
        api.play_out(stage, lambda _match: (0, 100))

    stages = api.state(cup)["stages"]
    assert [(each["name"], bool(each["champion"])) for each in stages] == [
        ("Kış Kupası", False),
        ("Kış Kupası · Finaller", True),
        ("Kış Kupası · Teselli", False),
    ]
    assert api.state(finals)["venue"] == "Çınaraltı"
    page = desk(swiss).open(f"/tournaments/{swiss.id}")
    assert f"Champions {names_by_place(api.state(finals))[0]}" in page.text and "Teselli" in page.text


def test_deleting_a_stage_that_was_added_by_mistake_hands_the_title_back(api, swiss):
    champion = api.state(swiss)["champion"]
    finals = stage_of(api, swiss, [1, 4])
    assert add_stage(api, swiss, [1, 2]).body["error"] == "title_taken"
    api.call("DELETE", f"/tournaments/{finals.id}", swiss.organiser)
    assert api.state(swiss)["champion"] == champion


def test_a_correction_that_changes_the_places_is_pointed_out_on_the_later_stage(api, swiss, desk):
    finals, best = stage_of(api, swiss, [1, 2]), api.state(swiss)["standings"][0]["entry"]
    page = desk(swiss)
    assert "held by others" not in page.open(f"/tournaments/{finals.id}").response.text
    api.call("POST", f"/tournaments/{swiss.id}/adjustments", swiss.organiser, entry=best, points=-9, reason="Hile")
    assert "held by others" in page.open(f"/tournaments/{finals.id}").response.text


def test_a_stage_needs_a_finished_one_and_two_entries(api, swiss):
    assert add_stage(api, swiss, [8, 20]).body["error"] == "too_few_entries"
    assert add_stage(api, api.event(4, play="paper"), [1, 2]).body["error"] == "not_finished"


def test_the_form_suggests_the_top_half_and_then_a_cup_for_the_rest(api, swiss, desk):
    page, places = desk(swiss), names_by_place(api.state(swiss))
    for sent in (places[:4], places[4:]):
        page.open(f"/tournaments/{swiss.id}/stages").submit()
        assert [entry["name"] for entry in api.get(page.path)["entries"]] == sent
