from tests.support.audit import audit, audit_chain
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, play, sit_down


def seated(app, event, match):
    seats = [InProcessSeat(app, match["id"], account) for account in event.seats(match)]
    sit_down(seats)
    return seats


def test_a_matchs_archive_comes_with_its_end_and_a_rounds_with_its_last_match(app, api):
    event = api.event(4)
    first, second = api.matches(event, "ready")
    of_match, of_round = f"/matches/{first['id']}/archive", f"/tournaments/{event.id}/rounds/1/archive"
    seats = seated(app, event, first)
    assert api.attempt("GET", of_match).status == 409

    play(seats)
    assert audit(api.get(of_match)) == []
    assert api.attempt("GET", of_round).status == 409

    seated(app, event, second)[0].send("resign")
    archive = api.get(of_round)
    assert audit(archive, api.get(of_match)) == []
    assert archive["chain"] == {"tournament": event.id, "round": 1, "number": 1, "previous": None, "final": False}
    assert {each["commitment"] for each in archive["shuffles"]} == {
        each["shuffle"]["commitment"] for each in (first, second)
    }


def test_nothing_signed_names_a_person_or_a_pair(api):
    event = api.event(2, play="paper")
    api.play_out(event)
    (archive,) = audit_chain(api, event)
    assert archive["names"].pop("/signature")
    assert sorted(archive.pop("names").values()) == ["Misafir 1a", "Misafir 1b", "Misafir 2a", "Misafir 2b"]
    assert "Misafir" not in str(archive)
    assert "Takım" not in str(archive)


def test_a_correction_is_a_new_archive_and_the_old_one_never_changes(app, api):
    event = api.event(2)
    (match,) = api.matches(event)
    play(seated(app, event, match))
    (before,) = audit_chain(api, event)
    api.result(event, match, (7, 0), reason="Talking")
    old, new = audit_chain(api, event)
    assert old == before
    assert new["matches"][0] == before["matches"][0] | {"ruling": {"winner": 0, "score": [7, 0]}}
    assert api.get(f"/tournaments/{event.id}/rounds/1/archive") == new


def test_a_postponed_match_stays_secret_and_holds_up_nothing(app, api, clock):
    event = api.event(4)
    played, moved = api.matches(event, "ready")
    Visitor(app, event.organiser).open(f"/matches/{moved['id']}").submit("/move", {"move-time": "2026-12-30T20:00"})
    api.result(event, played, (10, 0))
    (archive,) = audit_chain(api, event)
    (later,) = [each for each in api.matches(event, "pending") if each["round"] == 1]
    assert archive["pending"] == [later["shuffle"]]
    assert {each["round"] for each in api.matches(event, "ready")} == {2}

    api.play_out(event)
    clock.pass_time(days=7)
    seated(app, event, later)[0].send("resign")
    chain = audit_chain(api, event)
    assert [(each["chain"]["round"], each["chain"]["final"]) for each in chain] == [
        (1, False),
        (2, False),
        (3, False),
        (1, True),
    ]
    assert chain[-1]["pending"] == []


def test_a_match_stopped_between_the_lock_and_the_deal_verifies_with_reservations(app, api):
    event = api.event(2)
    (match,) = api.matches(event)
    seats = [InProcessSeat(app, match["id"], account) for account in event.seats(match)]
    for step in ("join", "pledge"):
        for seat in seats:
            getattr(seat, step)()
    api.call("PUT", f"/matches/{match['id']}/result", event.organiser, absent=[1], reason="Left the hall")
    assert set(audit(*audit_chain(api, event))) == {"cut_short", "missing_contribution", "ruling"}


def test_the_site_lists_the_key_that_signs(api):
    event = api.event(2, play="paper")
    api.play_out(event)
    assert [each["key"] for each in api.get("/keys")["keys"]] == [audit_chain(api, event)[0]["site_key"]]
