import re

import pytest

from league.accounts import credentials
from league.core.config import Config
from league.core.db import transaction
from league.core.errors import SetupError
from tests.support.api import PASSWORD, Account
from tests.support.post_office import BASE_URL, path_in
from tests.support.visitor import Visitor

ADDRESS = "ayse@example.org"


@pytest.fixture
def site_settings(post_office):
    return post_office.settings()


def give_address(visitor, address, password=PASSWORD):
    return visitor.post("/account/address", {"address-address": address, "address-present": password})


def forget(app, who):
    return Visitor(app).post("/forgotten-password", who=who)


def test_an_address_is_used_only_once_its_link_is_confirmed(app, api, delivered):
    visitor = Visitor(app, api.account("Ayşe"))
    assert "not your present password" in give_address(visitor, ADDRESS, "not this one")
    give_address(visitor, " Ayse@Example.org ")
    (letter,) = delivered()
    assert (letter.recipients, letter["From"]) == ([ADDRESS], "Çınaraltı <batak@example.org>")
    assert Visitor(app).get(path_in(letter)).status == 200
    forget(app, "Ayşe")
    assert delivered() == []

    Visitor(app).post(path_in(letter))
    assert (visitor.export["account"]["email"], visitor.get(path_in(letter)).status) == (ADDRESS, 404)


@pytest.mark.parametrize(
    "typed", ["ayse", "ayşe@example.org", "a@example.org\r\nBcc: b@example.org", "a@b.org, c@d.org"]
)
def test_what_is_not_one_address_is_refused(app, api, delivered, typed):
    assert "not an e-mail address" in give_address(Visitor(app, api.account()), typed)
    assert delivered() == []


@pytest.mark.parametrize("who", ["AYŞE", "Ayse@example.org"])
def test_a_reset_comes_in_the_persons_language_and_works_once(app, api, delivered, with_address, who):
    old_device, new_device = with_address(api.account("Ayşe"), ADDRESS, "tr"), Visitor(app)
    assert "a link is on its way" in forget(app, who)
    (letter,) = delivered()
    assert letter["Subject"] == "Ayşe için yeni şifre"
    new_device.post(path_in(letter), password="battery staple")
    assert (old_device.name, new_device.name, new_device.get(path_in(letter)).status) == (None, "Ayşe", 404)


def test_a_link_is_built_from_the_base_url_and_lasts_an_hour(app, api, clock, delivered, with_address):
    with_address(api.account("Ayşe"), ADDRESS)
    forget(app, "Ayşe")
    (letter,) = delivered()
    assert f"{BASE_URL}/reset/" in letter.get_content() and "localhost" not in letter.get_content()
    clock.pass_time(hours=1)
    assert Visitor(app).get(path_in(letter)).status == 404


def test_the_answer_does_not_say_whose_address_is_known_and_a_mailbox_is_not_flooded(app, api, delivered, with_address):
    with_address(api.account(), ADDRESS)
    received = []
    for who in ("nobody@example.org", ADDRESS):
        for number in range(1, 8):
            assert ("a link is on its way" if number <= 5 else "No link was sent") in forget(app, who)
            received += delivered()
    assert len(received) == 5


def test_asking_by_another_name_sends_no_sixth_link_and_promises_none(app, api, delivered, with_address):
    with_address(api.account("Ayşe"), ADDRESS)
    for _request in range(5):
        forget(app, ADDRESS)
    newest = delivered()[-1]
    assert "unless it has been sent five" in forget(app, "Ayşe")
    assert (delivered(), Visitor(app).get(path_in(newest)).status) == ([], 200)


def test_a_link_that_was_handed_over_outlives_a_request_by_mail(app, api, clock, with_address, administrator):
    player = with_address(api.account("Ayşe"), ADDRESS)
    with_address(Account("Yönetici", ""), "yonetici@example.org")
    handed = re.search(r"/reset/[\w-]+", administrator.post(f"/people/{player.id}/reset").text)[0]
    with app.app_context(), transaction():
        from_the_machine = f"/reset/{credentials.reset_for_administrator('Yönetici', clock.now)}"
    forget(app, "Ayşe")
    forget(app, "Yönetici")
    player.post("/account/address/remove")
    assert [Visitor(app).get(link).status for link in (handed, from_the_machine)] == [200, 200]


def test_a_new_password_is_accepted_at_once_after_too_many_wrong_ones(app, api, delivered, with_address):
    with_address(api.account("Ayşe"), ADDRESS)
    phone, laptop = Visitor(app), Visitor(app)
    laptop.client.environ_base["REMOTE_ADDR"] = "192.0.2.7"
    assert "Too many wrong" in [phone.sign_in("Ayşe", "a bad guess") for _guess in range(11)][-1]
    forget(app, "Ayşe")
    laptop.post(path_in(*delivered()), password="battery staple")
    phone.sign_in("Ayşe", "battery staple")
    assert phone.name == "Ayşe"


def test_removing_the_address_kills_the_link_that_was_sent_to_it(app, api, delivered, with_address):
    visitor = with_address(api.account(), ADDRESS)
    forget(app, ADDRESS)
    (letter,) = delivered()
    visitor.post("/account/address/remove")
    assert visitor.get(path_in(letter)).status == 404


def test_a_dead_server_breaks_nothing_and_loses_nothing(app, api, delivered, post_office):
    post_office.close()
    assert "A link is on its way" in give_address(Visitor(app, api.account()), ADDRESS)
    assert delivered() == delivered(hours=3) == []
    post_office.open()
    assert len(delivered(minutes=1)) == 1
    assert delivered(minutes=5) == []


def test_one_refused_letter_holds_up_no_other(app, api, delivered, post_office):
    post_office.refusals = {"gone@example.org": "550 No such user", "full@example.org": "452 Try later"}
    for address in (*post_office.refusals, ADDRESS):
        give_address(Visitor(app, api.account()), address)
    assert [letter["To"] for letter in delivered()] == [ADDRESS]
    post_office.refusals = {}
    assert [letter["To"] for letter in delivered(minutes=1)] == ["full@example.org"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BATAK_SMTP_URL", "mail.example.org"),
        ("BATAK_SMTP_URL", "http://me:secret@127.0.0.1:25"),
        ("BATAK_SMTP_URL", "smtp://me:secret/2@127.0.0.1"),
        ("BATAK_MAIL_FROM", ""),
    ],
)
def test_a_mistake_in_the_settings_is_named_without_the_password(tmp_path, site_settings, name, value):
    with pytest.raises(SetupError, match=name) as raised:
        Config.from_environment({"BATAK_DATA": str(tmp_path), **site_settings, name: value})
    assert "secret" not in str(raised.value)
