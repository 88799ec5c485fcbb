import pytest

from tests.support.audit import audit_chain
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, play, sit_down


def club_elo(api, event):
    return {
        row["player"]: (row["rating"], row["matches"]) for row in api.get(f"/clubs/{event.club}/ratings")["ratings"]
    }


def schedule(api, event):
    standing = (match for match in api.matches(event) if match["status"] != "void")
    return [(match["round"], [event.entries.index(each) for each in match["entries"] if each]) for match in standing]


def test_the_same_result_twice_is_one_and_another_needs_a_reason(api):
    event = api.event(2, play="paper")
    (match,) = api.matches(event)
    assert [api.result(event, match, (9, -5)).status for _ in range(2)] == [200, 200]
    assert api.result(event, match, (1, 2)).body["error"] == "reason_required"
    assert api.matches(event)[0]["score"] == [9, -5]
    assert len(audit_chain(api, event)) == 1


@pytest.mark.parametrize("score", [[1], [1, 2, 3], [1.5, 2], ["1", "2"], [True, False], [10**30, 0], None])
def test_a_score_is_two_integers(api, score):
    event = api.event(2, play="paper")
    assert (
        api.attempt("PUT", f"/matches/{api.matches(event)[0]['id']}/result", event.organiser, score=score).status == 422
    )
    assert api.matches(event)[0]["status"] == "ready"


def test_a_semifinal_flipped_before_the_final_changes_the_finalist(api, public_log):
    event = api.event(4, format="knockout")
    semifinals = api.matches(event)
    for match in semifinals:
        api.result(event, match, (100, 0))
    assert api.result(event, semifinals[0], (0, 100), reason="Slip read wrongly").status == 200
    assert schedule(api, event)[-1] == (2, [3, 1])
    assert "Takım 1 – Takım 4: 0 : 100 (was: 100 : 0). Slip read wrongly" in public_log(event)
    api.play_out(event)
    assert len(audit_chain(api, event)[-1]["shuffles"]) == 2  # the voided final's seed is revealed too


def test_flipping_round_1_after_round_2_is_previewed_and_then_confirmed(api):
    event = api.event(8, format="knockout", play="paper")
    before = api.play_out(event)
    first, semifinal, final = (before["matches"][place] for place in (0, 4, 6))
    assert api.result(event, first, (300, 50), reason="Sum").status == 200
    assert api.matches(event, "void") == []

    unchanged = api.state(event), club_elo(api, event)
    preview = api.result(event, first, (0, 50), reason="Sides mixed up")
    assert (preview.status, preview.body["matches"]) == (409, [semifinal["id"], final["id"]])
    assert (api.state(event), club_elo(api, event)) == unchanged

    assert api.result(event, first, (0, 50), reason="Sides mixed up", confirm=True).status == 200
    assert [match["id"] for match in api.matches(event, "void")] == preview.body["matches"]
    assert (api.state(event)["status"], api.state(event)["champion"]) == ("running", None)
    assert api.play_out(event)["champion"] == event.entries[7]
    assert audit_chain(api, event)[-1]["chain"]["final"]


def test_the_page_previews_too(api, desk):
    event = api.event(4, format="knockout", play="paper")
    first = api.play_out(event)["matches"][0]
    flipped = {"result-first": "0", "result-second": "9", "result-reason": "Sides mixed up"}
    page = desk(event).asking().open(f"/matches/{first['id']}").submit("/result", flipped)
    assert "Void: Round 2, Takım 1 – Takım 2 (100 : 50). Takım 1 is no longer champion." in page.text
    assert api.matches(event, "void") == []
    page.submit()
    assert len(api.matches(event, "void")) == 1


@pytest.mark.parametrize("mistake", [{"score": [0, 100]}, {"absent": [0, 1]}, {"absent": [1]}], ids=str)
@pytest.mark.parametrize("format", ["round_robin", "knockout", "double_elimination"])
def test_a_correction_leaves_all_as_if_it_had_been_right_from_the_start(api, format, mistake):
    clean, mended = (api.event(4, format=format, play="paper") for _ in range(2))
    api.play_out(clean)
    first = api.matches(mended)[0]
    api.call("PUT", f"/matches/{first['id']}/result", mended.organiser, **mistake)
    api.play_out(mended) if format == "round_robin" else api.result(mended, api.matches(mended)[1], (100, 50))
    assert api.result(mended, first, (100, 50), reason="Mistake", confirm=True).status == 200
    api.play_out(mended)
    assert schedule(api, mended) == schedule(api, clean)
    assert club_elo(api, mended) == club_elo(api, clean)
    audit_chain(api, mended)


def test_a_swiss_correction_leaves_past_pairings_standing(api):
    event = api.event(6, format="swiss", rounds=3, play="paper")
    first = api.play_out(event)["matches"][0]
    before = schedule(api, event)
    assert api.result(event, first, (0, 100), reason="Mistake").status == 200
    assert schedule(api, event) == before


def test_a_replayed_match_is_a_new_match_with_a_new_shuffle(app, api, desk, public_log):
    event = api.event(2)
    (match,) = api.matches(event)
    seats = [InProcessSeat(app, match["id"], account) for account in event.seats(match)]
    sit_down(seats)
    play(seats, until=lambda view: view["last_trick"])
    desk(event).open(f"/matches/{match['id']}").submit("/replay", {"replay-reason": "A card was seen"})

    again, voided = api.matches(event)
    assert (again["status"], voided["status"], again["entries"]) == ("ready", "void", match["entries"])
    assert again["shuffle"] != match["shuffle"]
    assert seats[0].catch_up()["successor"] == again["id"]
    assert "To be played again: round 1" in public_log(event)
    api.play_out(event)
    assert {each["ending"] for each in audit_chain(api, event)[-1]["matches"]} == {"stopped", "paper"}


def test_a_drawn_knockout_match_gets_a_labelled_decider(app, api):
    event = api.event(2, format="knockout", deals=7, play="paper")
    api.result(event, api.matches(event)[0], (50, 50))
    (decider,) = api.matches(event, "ready")
    assert decider["label"] == "decider"
    api.result(event, decider, (0, 1))
    assert api.state(event)["champion"] == decider["entries"][1]
    assert sorted(each["rules"]["deals"] for each in audit_chain(api, event)[-1]["matches"]) == [3, 7]


def test_when_both_finalists_are_absent_standings_show_and_nobody_is_champion(app, api):
    event = api.event(2, format="knockout", play="paper")
    api.call("PUT", f"/matches/{api.matches(event)[0]['id']}/result", event.organiser, absent=[0, 1])
    page = Visitor(app).open(f"/tournaments/{event.id}").text
    assert "ended without a champion" in page
    assert "Standings" in page
    assert "Champions" not in page
