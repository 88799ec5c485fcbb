import ifaddr
import pytest

from league.core.config import ROOT, config
from league.core.process import process
from league.operating import lifecycle, network, settings
from tests.support.api import PASSWORD, Account
from tests.support.pages import Visitor

PHONE = {"REMOTE_ADDR": "192.0.2.99"}


@pytest.fixture
def admin(app, administrator):
    return Visitor(app, Account("Yönetici", ""))


@pytest.fixture
def join(app, monkeypatch):
    """Puts the machine on networks with these addresses."""
    process(app).network = network.Network(8000)

    def joined(*addresses):
        found = [ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(each, 24, "wlan0") for each in addresses])]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        with app.app_context():
            network.follow()

    return joined


def save(admin, part, **fields):
    values = {f"{part}-{name}": value for name, value in fields.items()}
    return admin.open("/administration").submit(f"/administration/{part}", values)


def test_the_address_follows_the_network_into_posters_and_says_whether_a_phone_got_through(app, api, admin, join):
    event = api.event(0, start=False)
    join()
    assert "is on no network" in admin.open("/administration").text
    join("192.0.2.7")
    app.test_client().get("/", environ_base={"REMOTE_ADDR": "192.0.2.7"})
    assert "No phone has got through yet" in admin.open("/administration").text and "firewall" in admin.text
    app.test_client().get("/", environ_base=PHONE)
    assert "got through: 1." in admin.open("/administration/network").text and "has changed" not in admin.text

    join()
    join("192.0.2.7")
    assert "got through: 1." in admin.open("/administration").text and "has changed" not in admin.text
    join("198.51.100.4", "198.51.100.5")
    assert "it was http://192.0.2.7:8000" in admin.open("/administration").text and "No phone" in admin.text
    admin.submit("/network")
    assert f"http://198.51.100.5:8000/j/{event.id}" in admin.open(f"/tournaments/{event.id}/print/poster").response.text


def test_the_name_and_zone_hold_at_once_and_for_every_process(app, admin):
    page = save(admin, "site", name="<b>Çınaraltı</b>", zone="Europe/Berlin")
    assert "&lt;b&gt;Çınaraltı&lt;/b&gt;</title>" in page.response.text
    assert 'data-zone="Europe/Berlin"' in page.response.text
    assert "at most 40" in save(admin, "site", name="ş" * 41).text
    with app.app_context():
        app.config["BATAK"], process().chosen_settings = config().with_choices({}), {}
        settings.follow()
        assert (config().name, config().zone.key) == ("<b>Çınaraltı</b>", "Europe/Berlin")


@pytest.mark.parametrize("site_settings", [{"BATAK_TIMEZONE": "Asia/Baku", "BATAK_BACKUP_FOLDER": "/media/stick"}])
def test_the_environment_wins_and_the_page_says_so(app, admin):
    page = save(admin, "site", name="Çınaraltı", zone="Europe/Berlin")
    assert "set by BATAK_TIMEZONE" in page.text and "set by BATAK_BACKUP_FOLDER" in page.text
    with app.app_context():
        assert (config().name, config().zone.key) == ("Çınaraltı", "Asia/Baku")


def test_mail_is_set_up_tried_and_turned_off_and_its_password_is_never_shown(app, admin, join, post_office, delivered):
    join("192.0.2.7")
    mailbox = {"host": "127.0.0.1", "port": post_office.port, "sender_address": "batak@example.org"}
    save(admin, "mail", **mailbox).submit("/mail/try", {"letter-to": "ayse@example.org"})
    (letter,) = post_office.take()
    assert "took the letter" in admin.text and letter["From"] == "Batak League <batak@example.org>"
    admin.open("/account").submit("/address", {"address-address": "y@example.org", "address-present": PASSWORD})
    assert "http://192.0.2.7:8000/confirm-address/" in delivered()[0].get_content()

    post_office.refusals["kimse@example.org"] = "550 No such user"
    assert "code 550" in admin.open("/administration").submit("/mail/try", {"letter-to": "kimse@example.org"}).text
    save(admin, "mail", username="ben", password="g/z@l#")
    assert "g/z@l#" not in save(admin, "mail", port=587).response.text
    with app.app_context():
        assert config().smtp.password == "g/z@l#"
    save(admin, "mail", host="localhost")
    with app.app_context():
        assert config().smtp.password == ""
    assert "needs no mail" in admin.submit("/mail/off").text


def test_a_second_folder_must_exist_and_lie_outside_what_the_site_serves(app, admin, tmp_path):
    for wrong in (tmp_path / "none", "relative", "/" + "x" * 900, "/tmp\0"):
        assert "Saved" not in save(admin, "folder", folder=str(wrong)).text and admin.status < 500
    assert "site's own folders" in save(admin, "folder", folder=str(ROOT / "static")).text
    save(admin, "folder", folder=f' "{tmp_path}" ')
    assert str(tmp_path) in admin.open("/backups").text


@pytest.mark.parametrize("caller", [PHONE, {"HTTP_X_FORWARDED_FOR": "192.0.2.99"}])
def test_what_could_give_cards_away_or_stop_the_site_needs_the_machine_itself(app, admin, caller):
    process(app).can_stop_itself = True
    admin.client.environ_base |= caller
    assert "only at the computer" in admin.open("/administration").text
    for action in ("mail", "folder", "restore", "restore/accept", "stop"):
        assert admin.force(f"/administration/{action}").status == 409
    assert process(app).stop is None


def test_the_launchers_page_is_the_home_page_for_anyone_else(app, api, admin):
    assert admin.open("/administration?opening=1").path == "/administration"
    assert Visitor(app, api.account()).open("/administration?opening=1").path == "/"


def test_only_real_tables_keep_the_machine_awake(app, api, clock):
    Visitor(app).open("/practice").submit()
    api.event(2, timing="window", first_round_at=clock.now.isoformat(), round_every_minutes=1440)
    with app.app_context():
        assert lifecycle.tables_in_use() == 0
    api.event(4, play="paper")
    with app.app_context():
        assert lifecycle.tables_in_use() == 2
