import re

import pytest

from tests.support.api import PASSWORD
from tests.support.people import GUESTS
from tests.support.sockets import InProcessSeat, play, sit_down
from tests.support.visitor import Visitor, codes_on, logged


def ticked(host, event, query=""):
    return dict(
        re.findall(r'name="(\w+)" value="(\d+)" checked', host.get(f"/tournaments/{event.id}/passes{query}").text)
    )


def test_four_guests_play_a_live_match_with_their_passes(app, api, guests_event, host):
    codes = codes_on(host.post(f"/tournaments/{guests_event.id}/passes", ticked(host, guests_event)))
    assert list(codes) == ["Ayşe Yılmaz", "Can", "Işık", "İpek"]
    (match,), seats = api.matches(guests_event), []
    for name in guests_event.seats(match):
        device = Visitor(app)
        device.post("/pass", code=codes[name])
        seats.append(InProcessSeat(app, match["id"], browser=device.client))
    sit_down(seats)
    assert play(seats)["phase"] == "over"
    assert {row["player"] for row in api.get(f"/clubs/{guests_event.club}/ratings")["ratings"]} == set(GUESTS)
    assert ticked(host, guests_event) == {}
    assert list(ticked(host, guests_event, "?tick=all").values()) == ["2"] * 4


@pytest.mark.parametrize("typed", [str.lower, lambda code: code.replace("-", ""), lambda code: f" {' '.join(code)} "])
def test_a_code_may_be_typed_loosely(app, guests_event, host, typed):
    device = Visitor(app)
    device.post("/pass", code=typed(host.issue_pass(host.guest_id(guests_event.club, "Can"))))
    assert device.name == "Can"


def test_scanning_changes_nothing_and_a_second_device_signs_the_first_out(app, api, guests_event, host):
    code, first, second = host.issue_pass(host.guest_id(guests_event.club, "Can")), Visitor(app), Visitor(app)
    first.post("/pass", code=code)
    socket = InProcessSeat(app, api.matches(guests_event)[0]["id"], browser=first.client).client

    assert "<h1>Can</h1>" in second.get(f"/pass/{code}")
    assert (first.name, second.name, socket.is_connected()) == ("Can", None, True)
    second.post("/pass", code=code)
    assert (first.name, second.name, socket.is_connected()) == (None, "Can", False)


def test_issuing_again_voids_the_code_signs_the_device_out_and_is_logged(app, api, guests_event, host):
    guest, device = host.guest_id(guests_event.club, "Can"), Visitor(app)
    device.post("/pass", code=(old := host.issue_pass(guest)))
    socket = InProcessSeat(app, api.matches(guests_event)[0]["id"], browser=device.client).client
    host.issue_pass(guest)
    assert (device.name, socket.is_connected()) == (None, False)
    assert "No pass has this code" in device.post("/pass", code=old)
    assert logged(app, guests_event, "pass_issued") == [(guests_event.organiser.name, guest)] * 2


def test_a_pass_kept_from_before_the_guest_was_entered_is_logged_when_used(app, api, guests_event, host):
    guest = host.guest_id(guests_event.club, "Can")
    code = host.issue_pass(guest)
    later = api.event(2, play="paper", names=["Can"], organiser=guests_event.organiser, club=guests_event.club)
    for _ in range(2):
        Visitor(app).post("/pass", code=code)
    for event in (guests_event, later):
        assert logged(app, event, "pass_issued") == [(event.organiser.name, guest)]


def test_reloading_the_printed_sheet_does_not_void_it(app, guests_event, host):
    path, form = f"/tournaments/{guests_event.id}/passes", ticked(host, guests_event)
    codes = codes_on(host.post(path, form))
    assert "Nothing was issued" in host.post(path, form)
    assert "<h1>Can</h1>" in Visitor(app).get(f"/pass/{codes['Can']}")


@pytest.mark.sqlite
def test_a_code_is_not_stored_and_expires(app, clock, guests_event, host):
    code = host.issue_pass(host.guest_id(guests_event.club, "Can"))
    stored = b"".join(path.read_bytes() for path in app.config["BATAK"].data.glob("batak.sqlite3*"))
    assert b"Kartallar" in stored
    assert code.encode() not in stored and code.replace("-", "").encode() not in stored
    clock.pass_time(days=89)
    assert Visitor(app).get(f"/pass/{code}").status == 200
    clock.pass_time(days=1)
    assert Visitor(app).get(f"/pass/{code}").status == 404


def test_a_hall_may_slip_600_times_and_then_its_address_waits(app, guests_event, host):
    code, hall = host.issue_pass(host.guest_id(guests_event.club, "Can")), Visitor(app)
    for attempt in range(600):
        if attempt % 3 == 0:
            assert hall.get(f"/pass/{code}").status == 200
        assert "No pass has this code" in hall.get("/pass/22222-22222")
    assert "Too many wrong codes" in hall.get(f"/pass/{code}")
    assert "Too many wrong codes" in hall.post("/pass", code=code)
    hall.client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert hall.get(f"/pass/{code}").status == 200


def test_a_lent_phone_forgets_its_owner_and_does_not_remember_the_guest(app, api, guests_event, host):
    phone = Visitor(app, api.account())
    phone.post("/pass", code=host.issue_pass(host.guest_id(guests_event.club, "Can")))
    assert phone.name == "Can"
    phone.client.delete_cookie("session")
    assert phone.name is None


def test_only_the_clubs_organisers_see_guests_or_issue_passes(app, api, guests_event, host):
    guest, passes = host.guest_id(guests_event.club, "Can"), f"/tournaments/{guests_event.id}/passes"
    other = host.guest_id(guests_event.club, "İpek")
    fields = {guest: 1, "rename-name": "Cem", "merge-other": other, "name": "Cem"}
    lists = [passes, f"/clubs/{guests_event.club}/guests"]
    deeds = [f"/guests/{guest}/{deed}" for deed in ("pass", "name", "merge", "merge/withdraw", "delete")]
    for stranger in (Visitor(app, api.member(guests_event.club)), Visitor(app, api.event(0, start=False).organiser)):
        assert {stranger.get(path).status for path in (*lists, f"/guests/{guest}")} == {403}
        assert {stranger.post(path, fields).status for path in lists + deeds} == {403}


def test_an_account_never_gets_a_pass(app, api, guests_event, host):
    member = Visitor(app, api.member(guests_event.club)).id
    assert host.post(f"/guests/{member}/pass", {member: 1}).status == 404


def test_a_guest_stays_within_the_club(app, api, guests_event, host):
    guest, elsewhere = host.seat(guests_event.club, "Can"), api.event(0, start=False)
    own = api.event(0, start=False, organiser=guests_event.organiser, club=guests_event.club)
    assert guest.post("/clubs/new", name="Benim").status == 403
    assert guest.post(f"/clubs/{elsewhere.club}/members").status == 403
    assert guest.post(f"/tournaments/{elsewhere.id}/join", {"join-name": ""}).status == 403
    guest.post(f"/tournaments/{own.id}/join", {"join-name": ""})
    assert {entry["tournament"]["id"] for entry in guest.export["entries"]} == {guests_event.id, own.id}
    assert guest.export["clubs"] == []


def test_a_guest_becomes_a_member_with_the_same_id_and_history(app, api, guests_event, host):
    api.play_out(guests_event)
    guest_id, device = host.guest_id(guests_event.club, "Can"), Visitor(app)
    device.post("/pass", code=(code := host.issue_pass(guest_id)))
    assert "username is taken" in device.post("/account/claim", username=guests_event.organiser.name, password=PASSWORD)
    device.post("/account/claim", username="Can Öz", password=PASSWORD)

    assert (device.name, device.id, len(device.export["matches"])) == ("Can Öz", guest_id, 1)
    assert [club["id"] for club in device.export["clubs"]] == [guests_event.club]
    assert api.state(guests_event)["entries"][1]["players"] == ["İpek", "Can Öz"]
    assert api.attempt("POST", "/tokens", username="Can Öz", password=PASSWORD).status == 201
    assert Visitor(app).get(f"/pass/{code}").status == 404


def test_a_links_preview_seats_nobody(app, guests_event, host):
    guest = host.guest_id(guests_event.club, "Can")
    (link,) = re.findall(r'id="link-1" value="(.*?)"', host.post(f"/guests/{guest}/pass", {guest: 1}).text)
    previewer = Visitor(app)
    assert previewer.client.head(link).status_code == 200
    assert 'og:title" content="Can"' in previewer.get(link)
    assert previewer.name is None and "On a device" not in host.get(f"/guests/{guest}")


@pytest.mark.parametrize("is_own", [True, False])
def test_only_ones_own_phone_remembers_a_guest(app, clock, guests_event, host, is_own):
    guest, phone = host.guest_id(guests_event.club, "Can"), Visitor(app)
    code = host.issue_pass(guest)
    phone.post("/pass", code=code, **{"is_own_phone": "y"} if is_own else {})
    assert bool(re.search(r'<input[^>]* checked[^>]* name="is_own_phone"', phone.get(f"/pass/{code}").text)) == is_own
    clock.pass_time(hours=1)
    assert phone.name == "Can"
    assert bool(phone.client.get_cookie("remember_token")) == is_own
    clock.pass_time(days=1)
    clock.pass_time(days=30)
    assert phone.name == ("Can" if is_own else None)
    phone.client.delete_cookie("session")  # the browser was closed
    assert phone.name == ("Can" if is_own else None)
    host.issue_pass(guest)
    assert phone.name is None


def test_a_lenders_remembered_phone_does_not_remember_the_borrower(app, guests_event, host):
    own, borrowed = (host.issue_pass(host.guest_id(guests_event.club, name)) for name in ("Can", "İpek"))
    phone = Visitor(app)
    phone.post("/pass", code=own, is_own_phone="y")
    phone.post("/pass", code=borrowed)
    assert phone.name == "İpek"
    phone.client.delete_cookie("session")
    assert phone.name is None
