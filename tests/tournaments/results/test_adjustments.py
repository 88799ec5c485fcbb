import pytest


def adjust(api, event, entry, points, reason="Geç kaldı", **more):
    path = f"/tournaments/{event.id}/adjustments"
    return api.attempt("POST", path, event.organiser, entry=entry, points=points, reason=reason, **more)


def by_seed(event):
    return lambda match: (
        (100, 50) if match["entries"] == sorted(match["entries"], key=event.entries.index) else (50, 100)
    )


def test_a_penalty_moves_the_title_is_logged_and_is_taken_back_by_its_opposite(api, public_log):
    event = api.event(4, play="paper")
    first, second, *_ = event.entries
    assert api.play_out(event, by_seed(event))["champion"] == first

    assert adjust(api, event, first, -2.5).status == 200
    state = api.state(event)
    assert [(row["points"], row["adjustment"]) for row in state["standings"][:2]] == [(4, 0), (3.5, -2.5)]
    assert state["champion"] == second and "Geç kaldı" in public_log(event)

    adjust(api, event, first, 2.5, "Yanlış takım")
    assert api.state(event)["champion"] == first


def test_a_penalty_that_changes_who_went_through_asks_before_it_voids_a_match(api):
    event = api.event(6, format="groups", groups=2, qualifiers=1, play="paper")
    champion = api.play_out(event, by_seed(event))["champion"]
    assert adjust(api, event, champion, -10).status == 409
    assert api.state(event)["champion"] == champion

    assert adjust(api, event, champion, -10, confirm=True).status == 200
    [final] = api.matches(event, "ready")
    assert champion not in final["entries"]


@pytest.mark.parametrize(("points", "reason"), [(0, "Hiç"), (0.001, "Az"), (1e9, "Çok"), (1, " ")])
def test_it_needs_sensible_points_and_a_reason(api, points, reason):
    event = api.event(2, play="paper")
    assert adjust(api, event, event.entries[0], points, reason).status == 422
    assert {row["adjustment"] for row in api.state(event)["standings"]} == {0}


def test_a_knockout_has_no_points_to_change(api):
    event = api.event(4, format="knockout", play="paper")
    assert adjust(api, event, event.entries[0], 1).body["error"] == "no_table"


def test_the_entrys_page_gives_one_and_shows_why(api, desk):
    event = api.event(4, play="paper")
    typed = {"adjust-kind": "penalty", "adjust-points": "1", "adjust-reason": "Kâğıt gösterdi"}
    assert "Kâğıt gösterdi" in desk(event).open(f"/entries/{event.entries[0]}").submit("/adjust", typed).text
    assert api.state(event)["standings"][-1]["points"] == -1
