import pytest

from tests.support.visitor import Visitor

REFUSED = "has banned"


def test_the_administrator_appoints_an_organiser_only_where_a_ban_left_none(
    app, api, guests_event, host, administrator
):
    member = api.member(guests_event.club)
    appoint, members = (
        f"/clubs/{guests_event.club}/organisers/{Visitor(app, member).id}",
        f"/clubs/{guests_event.club}/members",
    )
    assert administrator.post(appoint, organiser="yes").status == 403
    after_the_ban = administrator.post(f"/people/{host.id}/ban", to="yes")
    assert "Çınaraltı Kıraathanesi has no organiser" in after_the_ban and members in after_the_ban
    assert appoint in administrator.get(members)
    assert Visitor(app, member).post(appoint, organiser="yes").status == 403

    administrator.post(appoint, organiser="yes")
    api.call("PATCH", f"/clubs/{guests_event.club}", member, name="Yeni Ad")
    assert "has no organiser" not in administrator.get("/people") and appoint not in administrator.get(members)


@pytest.fixture
def open_event(api, guests_event):
    return api.event(0, start=False, organiser=guests_event.organiser, club=guests_event.club)


@pytest.fixture
def banned(app, api, guests_event, host, administrator):
    """The ids of a member called Sürgün, and of the guest Can."""
    ids = Visitor(app, api.member(guests_event.club, "Sürgün")).id, host.guest_id(guests_event.club, "Can")
    for person_id in ids:
        administrator.post(f"/people/{person_id}/ban", to="yes")
    return ids


@pytest.mark.parametrize("name", ["Sürgün", "Can"])
def test_a_banned_person_is_not_entered_imported_or_brought_in(api, guests_event, open_event, host, banned, name):
    answer = api.attempt("POST", f"/tournaments/{open_event.id}/entries", open_event.organiser, players=[name, "Ali"])
    assert (answer.status, answer.body["error"]) == (409, "banned")
    assert REFUSED in host.post(f"/tournaments/{open_event.id}/roster", text=f"{name}, Ali\nVeli, Oya")
    fields = {"substitute-leaving": host.guest_id(guests_event.club, "Işık"), "substitute-coming": name}
    assert REFUSED in host.post(f"/entries/{guests_event.entries[0]}/substitute", fields)
    assert api.state(open_event)["entries"] == []


def test_a_banned_person_is_not_invited_or_appointed(app, api, open_event, host, banned):
    inviter = Visitor(app, api.account())
    assert REFUSED in inviter.post(f"/tournaments/{open_event.id}/join", {"join-partner": "Sürgün"}, partner="Sürgün")
    assert REFUSED in host.post(f"/clubs/{open_event.club}/organisers/{banned[0]}", organiser="yes")


def test_nobody_pairs_up_with_someone_who_was_banned_while_looking_for_a_partner(app, api, open_event, administrator):
    looking, other = Visitor(app, api.account()), Visitor(app, api.account())
    looking.post(f"/tournaments/{open_event.id}/join")
    (entry,) = looking.export["entries"]
    administrator.post(f"/people/{looking.id}/ban", to="yes")
    assert REFUSED in other.post(f"/entries/{entry['id']}/accept")
    assert other.export["entries"] == []


def test_a_merge_does_not_undo_a_ban(guests_event, host, banned):
    member, guest = banned
    host.post(f"/clubs/{guests_event.club}/guests", name="Yeni")
    fresh = host.guest_id(guests_event.club, "Yeni")
    for leaving, staying in ((guest, fresh), (fresh, guest), (guest, host.id), (fresh, member)):
        assert REFUSED in host.post(f"/guests/{leaving}/merge", {"merge-other": staying})


def test_a_ban_withdraws_a_request_to_merge(guests_event, host, administrator):
    guest = host.guest_id(guests_event.club, "Can")
    host.post(f"/guests/{guest}/merge", {"merge-other": host.id})
    assert "asks whether you are" in host.get("/")
    administrator.post(f"/people/{guest}/ban", to="yes")
    assert "asks whether you are" not in host.get("/")
    assert host.post(f"/account/guests/{guest}/accept").status == 404


@pytest.mark.parametrize("fate", ["banned", "deleted"])
def test_a_pair_is_not_reinstated_with_a_player_who_cannot_play(app, api, administrator, fate):
    event = api.event(6, format="swiss", rounds=3, play="paper")
    host, entry = Visitor(app, event.organiser), event.entries[0]
    guest = host.guest_id(event.club, "Misafir 1a")
    api.call("DELETE", f"/tournaments/{event.id}/entries/{entry}", event.organiser)
    if fate == "banned":
        administrator.post(f"/people/{guest}/ban", to="yes")
    else:
        host.post(f"/guests/{guest}/delete")
    assert (REFUSED if fate == "banned" else "has been deleted") in host.post(
        f"/entries/{entry}/reinstate", {"reinstate-reason": "Yanlışlık"}
    )
    assert api.state(event)["entries"][0]["status"] == "withdrawn"
