import pytest

from tests.support.sockets import InProcessSeat, sit_down
from tests.support.visitor import Visitor, logged

OTHERS = ["Bora", "Cem", "Defne", "Ece", "Fuat"]


def evenings(api, *spellings):
    """A paper event for each spelling of one player's name, against the same five others."""
    events = []
    for name in spellings:
        same = {"organiser": events[0].organiser, "club": events[0].club} if events else {}
        events.append(api.event(3, play="paper", names=[name, *OTHERS], **same))
        api.play_out(events[-1], lambda match: (match["round"] * len(events) % 3, 1))
    return events


def ratings(api, event):
    return {
        row["player"]: (row["rating"], row["matches"]) for row in api.get(f"/clubs/{event.club}/ratings")["ratings"]
    }


def merge(host, club, leaving, staying):
    return host.post(f"/guests/{host.guest_id(club, leaving)}/merge", {"merge-other": host.guest_id(club, staying)})


def begin(app, api, event, device):
    """Deals a live match of a guest and three members. Returns it, and the guest's seat."""
    (match,) = api.matches(event, "ready")
    players = event.seats(match)
    seats = [
        InProcessSeat(app, match["id"], browser=device.client)
        if isinstance(player, str)
        else InProcessSeat(app, match["id"], player)
        for player in players
    ]
    sit_down(seats)
    return match, next(seat for seat, player in zip(seats, players, strict=True) if isinstance(player, str))


def live_event(api, like, guest):
    event = api.event(1, start=False, organiser=like.organiser, club=like.club)
    api.enter(event, "", [guest, api.member(like.club)])
    api.start(event)
    return event


def test_a_name_that_two_guests_bear_is_ambiguous_until_one_is_renamed(api, guests_event, host):
    club, first = guests_event.club, host.guest_id(guests_event.club, "Işık")
    host.post(f"/clubs/{club}/guests", name="IŞIK")
    assert host.get(f"/clubs/{club}/guests").text.count("Namesake") == 2
    event = api.event(0, start=False, organiser=guests_event.organiser, club=club)
    refused = api.attempt("POST", f"/tournaments/{event.id}/entries", event.organiser, players=["ışık", "Can"])
    assert (refused.body["error"], "ışık" in refused.body["message"]) == ("ambiguous_guest", True)

    host.post(f"/guests/{first}/name", {"rename-name": "Işık Abla"})
    api.enter(event, "", ["ışık", "Can"])
    assert api.state(event)["entries"][0]["players"] == ["IŞIK", "Can"]
    assert api.state(guests_event)["entries"][0]["players"] == ["Ayşe Yılmaz", "Işık Abla"]


@pytest.mark.parametrize("spellings", [("Ayse", "Ayşe", "Ayse"), ("Ayşe", "Ayse", "Ayşe")])
def test_merged_elo_is_what_one_spelling_would_have_given_even_after_a_correction(app, api, spellings):
    split, clean = evenings(api, *spellings), evenings(api, "Ayşe", "Ayşe", "Ayşe")
    assert ratings(api, split[0]) != ratings(api, clean[0])
    merge(Visitor(app, split[0].organiser), split[0].club, "Ayse", "Ayşe")
    assert ratings(api, split[0]) == ratings(api, clean[0])

    before = ratings(api, clean[0])
    for event in (*split, *clean):
        match = next(each for each in api.matches(event, "finished") if event.entries[0] in each["entries"])
        assert api.result(event, match, (7, 7), reason="Misread").status == 200
    assert before != ratings(api, split[0]) == ratings(api, clean[0])


def test_archives_keep_their_signed_ids_through_two_merges(app, api):
    first, _, _ = evenings(api, "Ayse", "Aise", "Ayşe")
    host = Visitor(app, first.organiser)
    guest, before = host.guest_id(first.club, "Ayse"), api.get(f"/tournaments/{first.id}/archives")["archives"]
    merge(host, first.club, "Ayse", "Aise")
    merge(host, first.club, "Aise", "Ayşe")
    after = api.get(f"/tournaments/{first.id}/archives")["archives"]
    assert [each | {"names": None} for each in after] == [each | {"names": None} for each in before]
    assert {each["names"].get(guest) for each in after} == {"Ayşe", None}
    assert api.state(first)["entries"][0]["players"] == ["Ayşe", "Bora"]
    assert host.guest_ids(first.club, "Ayse") == []


def test_a_member_is_asked_and_takes_over_live_results_and_closed_boards(app, api, clock, guests_event, host):
    event, member = live_event(api, guests_event, "Zeynep"), Visitor(app, api.member(guests_event.club, "zeyno"))
    guest, device = host.guest_id(event.club, "Zeynep"), host.seat(event.club, "Zeynep")
    match, seat = begin(app, api, event, device)
    host.post(f"/guests/{guest}/merge", {"merge-other": member.id})
    assert "is at a table" in member.post(f"/account/guests/{guest}/accept")
    signed = seat.view["shuffle"]["seating"][0]["players"]
    seat.send("resign")
    clock.pass_time(days=7)
    board = api.get("/boards/weekly/2026-W52")
    assert board["closed"] and api.get("/players/zeyno")["matches"] == 0

    assert "whether you are its guest Zeynep" in member.get("/")
    assert host.post(f"/account/guests/{guest}/accept").status == 404
    member.post(f"/account/guests/{guest}/accept")

    archive = api.get(f"/matches/{match['id']}/archive")
    assert (archive["matches"][0]["players"], archive["names"][guest]) == (signed, "zeyno")
    assert api.get("/players/zeyno")["matches"] == 1
    expected = {row["player"].replace("Zeynep", "zeyno"): row["elo_gained"] for row in board["rows"]}
    assert {row["player"]: row["elo_gained"] for row in api.get("/boards/weekly/2026-W52")["rows"]} == expected
    assert [each["id"] for each in member.export["matches"]] == [match["id"]]
    assert device.name is None


def test_a_member_who_declines_keeps_apart_and_a_stranger_cannot_be_asked(app, api, guests_event, host):
    guest, member = host.guest_id(guests_event.club, "Can"), Visitor(app, api.member(guests_event.club))
    assert "not a member" in host.post(f"/guests/{guest}/merge", {"merge-other": Visitor(app, api.account()).id})
    host.post(f"/guests/{guest}/merge", {"merge-other": member.id})
    member.post(f"/account/guests/{guest}/decline")
    assert member.post(f"/account/guests/{guest}/accept").status == 404
    assert member.export["matches"] == []


def test_a_member_takes_the_guests_seat_at_a_table_that_is_not_locked(app, api, guests_event, host):
    guest, member = host.guest_id(guests_event.club, "Can"), Visitor(app, api.member(guests_event.club, "canoz"))
    host.post(f"/guests/{guest}/merge", {"merge-other": member.id})
    member.post(f"/account/guests/{guest}/accept")
    (match,) = api.matches(guests_event)
    seat = InProcessSeat(app, match["id"], browser=member.client).join()["view"]["seat"]
    assert seat == guests_event.seats(match).index("Can")
    assert logged(app, guests_event, "merged") == [("canoz", member.id)]


def test_a_pass_issued_for_one_guest_does_not_come_to_show_anothers_cards(guests_event, host):
    host.post(f"/clubs/{guests_event.club}/guests", name="Cann")
    device = host.seat(guests_event.club, "Cann")
    merge(host, guests_event.club, "Can", "Cann")
    assert device.name is None


def test_two_who_shared_an_event_or_belong_to_two_clubs_are_not_merged(app, api, guests_event, host):
    assert "both took part in Kış Kupası" in merge(host, guests_event.club, "Can", "Işık")
    assert "Choose another" in merge(host, guests_event.club, "Can", "Can")
    other = api.event(2, play="paper", names=["Cem"], organiser=guests_event.organiser)
    path = f"/guests/{host.guest_id(guests_event.club, 'Can')}/merge"
    assert "Choose another" in host.post(path, {"merge-other": host.guest_id(other.club, "Cem")})


def test_a_merged_guests_match_is_listed_and_replayed_as_the_members(app, api, guests_event, host):
    api.play_out(guests_event)
    guest, member = host.guest_id(guests_event.club, "Can"), Visitor(app, api.member(guests_event.club))
    host.post(f"/guests/{guest}/merge", {"merge-other": member.id})
    member.post(f"/account/guests/{guest}/accept")
    assert "Your last matches" in member.get("/")
    host.post(f"/matches/{api.matches(guests_event)[0]['id']}/replay", {"replay-reason": "Wrong pairs"})
    (again,) = api.matches(guests_event, "ready")
    assert InProcessSeat(app, again["id"], browser=member.client).join()["view"]["seat"] is not None
