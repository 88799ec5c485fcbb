import json
import re

from sqlalchemy import select

from league.core.db import db
from league.tables.models import Shuffle
from tests.support.api import PASSWORD
from tests.support.sockets import InProcessSeat, sit_down
from tests.support.visitor import Visitor, logged

NEW = "battery staple"


def works(api, account):
    return api.attempt("POST", "/clubs", account, name="Kulüp").status == 201


def reset_path(administrator, person_id):
    return re.search(r"/reset/[\w-]+", administrator.post(f"/people/{person_id}/reset").text)[0]


def test_a_new_password_signs_out_every_other_device_token_and_socket(app, api):
    match, (account, *_), _ = api.live_match()
    here, there, socket = Visitor(app, account), Visitor(app, account), InProcessSeat(app, match, account).client
    wrong = here.post("/account/password", {"password-present": "not this", "password-password": NEW})
    assert "not your present password" in wrong and there.name == account.name

    here.post("/account/password", {"password-present": PASSWORD, "password-password": NEW})
    assert (here.name, there.name, works(api, account), socket.is_connected()) == (account.name, None, False, False)
    assert "Wrong username or password" in there.sign_in(account.name)
    there.sign_in(account.name, NEW)
    assert there.name == account.name


def test_the_administrators_link_works_once_and_is_logged(app, api, administrator):
    _, (account, *_), event = api.live_match()
    old_device, new_device = Visitor(app, account), Visitor(app)
    person_id = old_device.id
    replaced, path = reset_path(administrator, person_id), reset_path(administrator, person_id)
    assert (new_device.get(replaced).status, new_device.get(path).status, old_device.name) == (404, 200, account.name)

    new_device.post(path, password=NEW)
    assert (old_device.name, new_device.name) == (None, account.name)
    assert new_device.post(path, password="another one").status == 404
    assert logged(app, event, "password_reset") == [("Yönetici", person_id)] * 2


def test_the_administrators_link_expires_in_a_day(app, api, clock, administrator):
    path = reset_path(administrator, Visitor(app, api.account()).id)
    clock.pass_time(hours=23)
    assert Visitor(app).get(path).status == 200
    clock.pass_time(hours=1)
    assert Visitor(app).post(path, password=NEW).status == 404


def test_without_smtp_the_forgotten_page_sends_people_to_the_administrator(app):
    assert "Ask its administrator" in Visitor(app).get("/forgotten-password")


def test_a_ban_ends_every_way_in_until_it_is_lifted(app, api, administrator):
    match, (account, *_), _ = api.live_match()
    device, socket = Visitor(app, account), InProcessSeat(app, match, account).client
    ban, link = f"/people/{device.id}/ban", reset_path(administrator, device.id)
    administrator.post(ban, to="yes")
    assert (device.name, works(api, account), socket.is_connected()) == (None, False, False)
    assert "has banned" in device.sign_in(account.name)
    assert api.attempt("POST", "/tokens", username=account.name, password=PASSWORD).body["error"] == "banned"
    assert device.get(link).status == 404

    administrator.post(ban, to="no")
    device.sign_in(account.name)
    assert device.name == account.name


def test_a_banned_guest_gets_no_pass(administrator, guests_event, host):
    device = host.seat(guests_event.club, "Can")
    administrator.post(f"/people/{(guest := device.id)}/ban", to="yes")
    assert (device.name, host.post(f"/guests/{guest}/pass", {guest: 2}).status) == (None, 403)


def test_the_people_page_and_its_buttons_are_the_administrators(app, api, administrator):
    player = Visitor(app, api.account())
    assert player.get("/people").status == 403
    for deed in ("ban", "reset", "administrator"):
        assert player.post(f"/people/{player.id}/{deed}", to="yes").status == 403
    assert "cannot be banned" in administrator.post(f"/people/{administrator.id}/ban", to="yes")
    assert "at least one administrator" in administrator.post(f"/people/{administrator.id}/administrator", to="no")


def test_people_are_paged_and_searched_the_turkish_way(api, administrator):
    api.event(30, play="paper", start=False, names=["IŞIK", "Yüzde%yüz"])

    def listed(query):
        return re.findall(r'class="lead">(.*?)<', administrator.get(f"/people?{query}").text)

    assert (len(listed("")), len(listed("page=2"))) == (50, 12)
    assert listed("q=ışı") == listed("q=işi") == ["IŞIK"]
    assert listed("q=%25") == ["Yüzde%yüz"]


def test_an_export_in_mid_match_holds_no_card_seed_or_credential(app, api):
    match, accounts, _ = api.live_match()
    seats = [InProcessSeat(app, match, account) for account in accounts]
    sit_down(seats)
    exported = Visitor(app, accounts[0]).export
    assert [player["name"] for player in exported["matches"][0]["players"]] == [account.name for account in accounts]
    assert (exported["account"]["name"], exported["matches"][0]["archive"]) == (accounts[0].name, None)
    with app.app_context():
        seed = db.session.scalars(select(Shuffle.seed)).one()
    cards = [f'"{card}"' for seat in seats for card in seat.view["hand"]]
    assert len(cards) == 52
    assert [secret for secret in (seed, "argon2", accounts[0].token, *cards) if secret in json.dumps(exported)] == []
