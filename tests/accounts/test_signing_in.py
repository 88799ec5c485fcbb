import pytest

from league.accounts import tokens
from league.core import runtime
from league.core.db import db, transaction
from tests.support.api import PASSWORD
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat


def test_an_account_needs_only_a_name_and_a_password(app):
    visitor = Visitor(app).open("/sign-up").submit(username=" Çağla  Işık ", password=PASSWORD)
    assert "Welcome, Çağla Işık" in visitor.text


@pytest.mark.parametrize("spelling", ["ÇAĞLA IŞIK", "çağla ışık", "Çağla İşik", "C\u0327ağla Işık"])
def test_a_username_is_the_same_however_it_is_typed(api, spelling):
    api.account("Çağla Işık")
    assert api.attempt("POST", "/accounts", username=spelling, password=PASSWORD).body["error"] == "username_taken"
    assert api.attempt("POST", "/tokens", username=spelling, password=PASSWORD).status == 201


@pytest.mark.parametrize("username", ["", " ", "a/b", "<b>", "x" * 41, "a\x00", "\ud800", "..", 7, None])
def test_an_unusable_username_is_refused(api, username):
    answer = api.attempt("POST", "/accounts", username=username, password=PASSWORD)
    assert (answer.status, set(answer.body)) == (422, {"error", "message"})


def test_a_refused_form_keeps_what_was_typed(app):
    visitor = Visitor(app).open("/sign-up").submit(username="Ayşe", password="short")
    assert 'value="Ayşe"' in visitor.response.text
    assert "between 8 and 200" in visitor.text


def test_a_wrong_password_gives_no_token(api):
    api.account("ayse")
    assert api.attempt("POST", "/tokens", username="ayse", password="wrong horse").status == 401


def test_guessing_one_password_is_stopped_for_that_account_alone(api, app):
    api.account("ayse"), api.account("ali")
    statuses = [api.attempt("POST", "/tokens", username="ayse", password=f"guess {n}").status for n in range(12)]
    assert statuses == [401] * 10 + [429] * 2
    assert api.attempt("POST", "/tokens", username="ali", password=PASSWORD).status == 201
    from_home = {"json": {"username": "ayse", "password": PASSWORD}, "environ_base": {"REMOTE_ADDR": "127.0.0.2"}}
    assert app.test_client().post("/api/v1/tokens", **from_home).status_code == 201


def test_200_people_join_from_one_address_but_a_flood_is_refused(api):
    for number in range(200):
        name = api.account(f"uye{number}").name
        assert api.attempt("POST", "/tokens", username=name, password="a slip").status == 401
        assert api.attempt("POST", "/tokens", username=name, password=PASSWORD).status == 201
    flood = [api.attempt("POST", "/accounts", username="", password="").status for _ in range(401)]
    assert flood == [422] * 400 + [429]


def test_signing_out_ends_the_cookie_and_its_sockets(app, api):
    match, accounts, _ = api.live_match()
    visitor = Visitor(app, accounts[0])
    copied = visitor.client.get_cookie("session").value
    seat = InProcessSeat(app, match, browser=visitor.client)
    assert seat.join()["view"]["seat"] == 0

    visitor.submit("/sign-out")
    visitor.client.set_cookie("session", copied)
    assert "Sign out" not in visitor.open("/").text
    assert not seat.client.is_connected()


@pytest.mark.parametrize("target", ["//evil.example", "https://evil.example", "/\\evil.example", "/%09/evil.example"])
def test_next_never_leaves_the_site(app, target):
    assert app.test_client().get(f"/language/en?next={target}").location == "/"


def test_the_setup_link_makes_one_administrator_once(app, clock):
    def issue():
        with app.app_context(), transaction():
            return tokens.issue_setup_secret(clock.now)

    replaced, secret = issue(), issue()
    assert Visitor(app).open(f"/setup/{replaced}").status == 404
    visitor = Visitor(app).open(f"/setup/{secret}").submit(username="Yönetici", password=PASSWORD)
    assert "You are now this site's administrator." in visitor.text
    assert Visitor(app).open(f"/setup/{secret}").status == 404
    assert issue() is None


def test_nobody_holds_a_connection_while_waiting_for_a_hash(api, monkeypatch):
    account, held = api.account(), []
    monkeypatch.setattr(
        runtime, "off_loop", lambda work, *given: held.append(db.engine.pool.checkedout()) or work(*given)
    )
    api.call("POST", "/tokens", username=account.name, password=PASSWORD)
    assert held == [0]


def test_a_cookie_forged_with_a_backups_key_gives_no_accounts_seat(app, api):
    match, _, _ = api.live_match()
    player = InProcessSeat(app, match).join()["view"]["players"][0]["id"]
    with (browser := app.test_client()).session_transaction() as forged:
        forged["practising_as"] = player
    assert InProcessSeat(app, match, browser=browser).join()["view"]["seat"] is None
