"""Sign-ins and API tokens: how long they last, and the lists on the account page."""

import re
from contextlib import contextmanager

import pytest
from sqlalchemy import event, select, update
from sqlalchemy.exc import OperationalError

from league.accounts import devices, people, tokens
from league.accounts.models import Purpose, Token
from league.core.db import db, transaction
from tests.support.api import PASSWORD, Account
from tests.support.sockets import InProcessSeat, sit_down
from tests.support.visitor import Visitor

WEBKIT = "AppleWebKit/537.36 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT} Version/17.5 Mobile/15E148 Safari/604.1"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {WEBKIT} Chrome/126.0.0.0 Mobile Safari/537.36"


@pytest.fixture
def swept(app, clock):
    """Lets time pass and runs the job."""

    def after(**duration):
        clock.pass_time(**duration)
        with app.app_context(), transaction():
            tokens.drop_expired(clock.now)

    return after


@pytest.fixture
def guest(host, guests_event):
    return host.seat(guests_event.club, "Can")


def device(app, account, user_agent):
    visitor = Visitor(app)
    visitor.client.environ_base["HTTP_USER_AGENT"] = user_agent
    visitor.sign_in(account.name)
    return visitor


def socket_of(visitor):
    return InProcessSeat(visitor.app, None, browser=visitor.client).client


def rows(visitor, query=""):
    """Each row's words, and what its button sends."""
    lists = re.findall(r'<ul class="rows sign-ins">(.*?)</ul>', visitor.get(f"/account{query}").text, re.S)
    return [
        (" ".join(re.sub("<[^>]*>", " ", row).split()), "".join(re.findall(r'name="token" value="(\w+)"', row)))
        for row in re.findall("<li>(.*?)</li>", "".join(lists), re.S)
    ]


def works(api, account):
    return api.attempt("POST", "/clubs", account, name="Kulüp").status == 201


@contextmanager
def writes_to_tokens(app):
    noted = []

    def note(_connection, _cursor, statement, *_rest):
        if statement.startswith("UPDATE tokens"):
            noted.append(statement)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", note)
    yield noted
    event.remove(engine, "before_cursor_execute", note)


def test_an_account_is_signed_out_after_180_days_of_disuse_and_its_api_token_never(app, api, clock, swept):
    account = api.account()
    used, unused = Visitor(app, account), Visitor(app, account)
    swept(days=180, seconds=-1)
    assert used.name == account.name
    clock.pass_time(seconds=1)
    assert (used.name, unused.name) == (account.name, None)
    swept(days=3000)
    with app.app_context():
        assert db.session.scalars(select(Token.purpose)).all() == ["api"]
    assert works(api, account)


def test_a_guest_is_signed_out_after_six_idle_hours_and_the_pass_signs_them_in_again(
    app, clock, swept, guests_event, host
):
    code, phone = host.issue_pass(host.guest_id(guests_event.club, "Can")), Visitor(app)
    assert "after 6 hours without use" in phone.get(f"/pass/{code}")
    phone.post("/pass", code=code)
    for _ in range(3):
        swept(hours=6, seconds=-1)
        assert phone.name == "Can"
    assert phone.client.get_cookie("remember_token") is None
    clock.pass_time(hours=6)
    assert phone.name is None and "On a device" not in host.get(f"/clubs/{guests_event.club}/guests")
    phone.post("/pass", code=code)
    assert phone.name == "Can"


def test_an_open_socket_is_use(guest, swept):
    socket = socket_of(guest)
    for _hour in range(14):
        swept(hours=1)
    assert socket.is_connected()
    socket.disconnect()
    swept(hours=5)
    assert guest.name == "Can"


def test_a_socket_that_outslept_its_sign_in_is_closed_and_cannot_come_back(app, api, guest, guests_event, swept):
    socket = socket_of(guest)
    swept(hours=7)
    assert (socket.is_connected(), guest.name) == (False, None)
    again = InProcessSeat(app, api.matches(guests_event)[0]["id"], browser=guest.client)
    assert again.send("resign")["error"] == "not_signed_in"


@pytest.mark.parametrize("is_swept_first", [True, False])
def test_a_match_that_stands_still_overnight_keeps_its_guests(
    app, api, clock, swept, guests_event, host, is_swept_first
):
    (match,) = api.matches(guests_event)
    phones = [host.seat(guests_event.club, name) for name in guests_event.seats(match)]
    seats = [InProcessSeat(app, match["id"], browser=phone.client) for phone in phones]
    sit_down(seats)
    host.post(f"/matches/{match['id']}/pause")
    for seat in seats:
        seat.close()
    (swept if is_swept_first else clock.pass_time)(hours=14)
    assert [InProcessSeat(app, match["id"], browser=each.client).join()["view"]["seat"] for each in phones] == [
        *range(4)
    ]


def test_use_is_written_once_in_ten_minutes(app, api, clock, swept):
    account = api.account()
    visitor = Visitor(app, account)
    socket = socket_of(visitor)
    with writes_to_tokens(app) as written:
        for _minute in range(25):
            swept(minutes=1)
            assert visitor.name == account.name and works(api, account)
    assert len(written) == 2 + 2 and socket.is_connected()


def test_use_renews_the_cookie_too(app, api, clock):
    visitor = Visitor(app, api.account())
    clock.pass_time(days=100)
    assert "remember_token=" in str(visitor.client.get("/").headers)
    assert "remember_token=" not in str(visitor.client.get("/").headers)


def test_a_page_is_served_though_its_use_cannot_be_written(app, api, clock, monkeypatch):
    def fail(*_arguments):
        raise OperationalError("UPDATE", None, OSError("database or disk is full"))

    visitor = Visitor(app, api.account("Ayşe"))
    clock.pass_time(hours=1)
    monkeypatch.setattr(tokens, "renew", fail)
    assert visitor.name == "Ayşe"


def test_sign_ins_from_before_there_was_an_expiry_work_and_then_expire(app, api, guests_event, host, guest, swept):
    account = api.account()
    used, unused, idle_guest = (
        device(app, account, IPHONE),
        Visitor(app, account),
        host.seat(guests_event.club, "İpek"),
    )
    with app.app_context(), transaction():
        as_migrated = update(Token).values(expires_at=None, last_used_at=None, device=None)
        db.session.execute(as_migrated.where(Token.purpose != Purpose.PASS))
    swept(days=400)
    assert guest.name == "Can"
    assert [words.split(" 2")[0] for words, _ in rows(used)] == [
        "Safari · iPhone Last used:",
        "Unknown device Signed in:",
        "Unknown program Made:",
    ]
    swept(hours=6)
    assert (guest.name, idle_guest.name, used.name) == (None, None, account.name)
    swept(days=180, hours=-6)
    assert (used.name, unused.name, works(api, account)) == (account.name, None, True)


def test_the_page_tells_devices_apart_and_signs_one_out_however_often_it_is_asked(app, api, clock):
    account = api.account()
    lost, spare = device(app, account, IPHONE), device(app, account, "")
    clock.pass_time(days=2)
    socket, here = socket_of(lost), device(app, account, ANDROID)
    listed = rows(here)
    assert [words for words, _ in listed] == [
        "Chrome · Android Last used: 25 Dec 2026, 20:00 Signed in: 25 Dec 2026, 20:00 This device",
        "Safari · iPhone Last used: 25 Dec 2026, 20:00 Signed in: 23 Dec 2026, 20:00 Sign it out",
        "Unknown device Last used: 23 Dec 2026, 20:00 Signed in: 23 Dec 2026, 20:00 Sign it out",
        "Werkzeug Last used: 23 Dec 2026, 20:00 Made: 23 Dec 2026, 20:00 Revoke",
    ]
    for _tap in range(2):
        assert "That device is signed out" in here.post("/account/devices/revoke", token=listed[1][1])
    assert (lost.name, socket.is_connected(), spare.name, here.name) == (None, False, account.name, account.name)
    assert len(rows(here)) == 3


def test_all_other_devices_and_all_api_tokens_are_revoked_apart(app, api):
    account, bystander = api.account(), api.account()
    here, there, theirs = Visitor(app, account), Visitor(app, account), Visitor(app, bystander)
    sockets = [socket_of(here), socket_of(there), InProcessSeat(app, None, account).client]
    for _tap in range(2):
        assert "other devices are signed out" in here.post("/account/devices/revoke-others")
    assert ([each.is_connected() for each in sockets], there.name) == ([True, False, True], None)
    assert works(api, account)
    for _tap in range(2):
        assert "API tokens are revoked" in here.post("/account/tokens/revoke-others")
    assert ([each.is_connected() for each in sockets], works(api, account)) == ([True, False, False], False)
    assert (here.name, theirs.name, works(api, bystander)) == (account.name, bystander.name, True)


def test_one_api_token_is_revoked_by_its_holder_alone(app, api, clock):
    old = api.account()
    clock.pass_time(hours=1)
    new = Account(old.name, api.call("POST", "/tokens", username=old.name, password=PASSWORD)["token"])
    here, stranger = Visitor(app, old), Visitor(app, api.account())
    _words, digest = rows(here)[-1]
    for visitor, sent in ((stranger, digest), (here, ""), (here, "\x00")):
        assert visitor.post("/account/tokens/revoke", token=sent).status == 200
    assert works(api, old) and not works(api, Account(old.name, digest))
    here.post("/account/tokens/revoke", token=digest)
    assert (works(api, old), works(api, new)) == (False, True)


def test_a_long_list_comes_in_pages(app, api, clock):
    account = api.account()
    with app.app_context(), transaction():
        for _ in range(60):
            tokens.issue(Purpose.API, people.account_named(account.name), clock.now)
    here = Visitor(app, account)
    assert 'href="?page=2"' in here.get("/account")
    assert [len(rows(here)), len(rows(here, "?page=2"))] == [50, 12]


@pytest.mark.parametrize(
    ("user_agent", "name"),
    [
        (IPHONE.replace("Version/17.5", "CriOS/126.0"), "Chrome · iPhone"),
        (ANDROID.replace("Chrome/", "SamsungBrowser/25.0 Chrome/"), "Samsung Internet · Android"),
        (f"Mozilla/5.0 (Windows NT 10.0; Win64; x64) {WEBKIT} Chrome/126.0 Safari/537.36 Edg/126.0", "Edge · Windows"),
        ("Mozilla/5.0 (Macintosh; Intel Mac OS X 14.5; rv:127.0) Gecko/20100101 Firefox/127.0", "Firefox · Mac"),
        ("Mozilla/5.0 (compatible)", None),
        ("python-requests/2.32.3", "python-requests"),
        ("<b>\x00", None),
        pytest.param("a" * 60_000, "a" * 30, id="long"),
    ],
)
def test_a_device_has_a_short_plain_name(user_agent, name):
    assert devices.named(user_agent) == name
