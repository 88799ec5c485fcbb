import logging

import pytest

from league.core.process import process
from league.notices import delivery, reminders
from league.notices.push import jobs as push_jobs
from tests.support.home_league import HomeLeague
from tests.support.push_service import PushService


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    """Two, with one certificate."""
    first = PushService(tmp_path_factory.mktemp("push"))
    second = PushService(certificate=first.certificate)
    yield first, second
    first.close()
    second.close()


@pytest.fixture
def service(services):
    for each in services:
        each.take()
    return services[0]


@pytest.fixture
def site_settings(services):
    return {"BATAK_PUSH_SERVICES": ", ".join(["*.push.example.org", *(each.host for each in services)])}


@pytest.fixture
def league(app, api, clock):
    league = HomeLeague(app, api, clock, 2)
    league.notices(league.accounts()[0])  # that the window has opened is routed, to nobody
    return league


@pytest.fixture
def pushed(app, clock, service, monkeypatch):
    """Lets time pass, runs the jobs, and gives what the service was sent."""
    monkeypatch.setenv("SSL_CERT_FILE", service.certificate)

    def after(**duration):
        clock.pass_time(**duration)
        with app.app_context():
            for job in (reminders.write_due, delivery.route, push_jobs.sweep):
                job(clock.now)
        return service.take()

    yield after
    process(app).push_pool.close()


def subscribe(league, seat, service, behaviour="takes", **changed):
    page = league.visitor(league.accounts()[seat]).open("/notices/choices")
    return page.submit("/subscribe", service.subscription(seat, behaviour) | changed)


def announce(league, text="Çay <b>hazır</b> & sıcak"):
    league.desk.submit(text=text)


def test_a_notice_arrives_once_decrypted_signed_by_the_sites_key_in_the_readers_language_and_zone(
    league, service, pushed
):
    page = subscribe(league, 1, service)
    subscribe(league, 3, service).submit(language="tr", zone="Europe/Berlin")
    league.offer(0, 24)
    posts = sorted(pushed(), key=lambda post: post["phone"])
    assert [post["title"] for post in posts] == [
        "Takım 1 proposes Thu 24 Dec, 20:00.",
        "Takım 1 şu saati öneriyor: 24 Ara Per, 18:00.",
    ]
    assert (posts[0]["url"], posts[0]["ttl"]) == (f"/matches/{league.id}", 24 * 3600)
    assert f'data-key="{posts[0]["key"]}"' in page.response.text
    assert pushed(minutes=5) == []
    announce(league)
    assert {post["title"] for post in pushed()} == {"Çay <b>hazır</b> & sıcak"}


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://a.push.example.org/x",
        "https://push.example.org.elsewhere.test/x",
        "https://a.push.example.org@elsewhere.test/x",
        "https://elsewhere.test\\@a.push.example.org/x",
        "https://elsewhere.test/a.push.example.org/x",
        "https://elsewhere.test#.push.example.org/x",
        "https://a.push.example.org:8443/x",
        "https://a.push.example.org/x\r\nHost: elsewhere.test",
        "",
    ],
)
def test_only_https_at_a_known_service_is_taken(league, service, endpoint):
    """No job runs here, so nothing is sent anywhere."""
    assert subscribe(league, 0, service, endpoint="https://a.push.example.org/x?token=a%2Fb").status == 200
    assert "not one that the site knows" in subscribe(league, 0, service, endpoint=endpoint).text


@pytest.mark.parametrize("keys", [{"p256dh": "BA" + "A" * 85}, {"auth": "c2hvcnQ"}, {"p256dh": "ğ"}])
def test_keys_that_could_not_encrypt_are_refused(league, service, keys):
    assert "keys cannot be used" in subscribe(league, 0, service, **keys).text


@pytest.mark.parametrize(("behaviour", "later"), [("expired", 0), ("unknown", 0), ("refuses", 1), ("moved", 1)])
def test_a_refusal_is_not_repeated_no_redirect_is_followed_and_an_expiry_ends_the_subscription(
    league, service, pushed, behaviour, later
):
    subscribe(league, 0, service, behaviour)
    announce(league)
    assert [post["phone"] for post in pushed()] == ["0"]
    assert pushed(minutes=10) == []
    announce(league, "Yine")
    assert len(pushed()) == later


@pytest.mark.parametrize("behaviour", ["busy", "broken"])
def test_a_service_that_asks_for_a_pause_gets_it_and_then_the_notice(league, service, pushed, behaviour):
    subscribe(league, 0, service, behaviour)
    announce(league)
    assert [len(pushed(seconds=seconds)) for seconds in (0, 119, 1)] == [1, 0, 1]
    service.mend()
    assert [len(pushed(minutes=2)) for _ in range(2)] == [1, 0]
    service.mend()


def test_one_that_hangs_keeps_no_other_waiting_and_is_tried_again(league, services, pushed, caplog):
    subscribe(league, 0, services[1], "hangs")
    subscribe(league, 1, services[0])
    announce(league)
    with caplog.at_level(logging.WARNING):
        assert len(pushed()) == 1
    assert f"push through {services[1].host}: no answer" in caplog.text and "/hangs" not in caplog.text
    services[1].mend()
    assert pushed(seconds=15) == []
    services[1].mend()
    first, second = services[1].take()
    assert (first["tag"], second["behaviour"]) == (second["tag"], "takes")


def test_in_quiet_hours_it_waits_and_is_dropped_if_it_has_become_untrue(league, service, pushed):
    subscribe(league, 1, service)
    pushed(hours=3)
    league.offer(0, 24)
    announce(league)
    assert pushed() == []
    league.page(0).submit("/decline")
    assert pushed(hours=8, minutes=59) == []
    assert [post["body"] for post in pushed(minutes=1)] == ["Announcement · Kış Kupası"]


def test_the_opening_of_ones_own_table_comes_through_quiet_hours(league, service, pushed):
    subscribe(league, 1, service)
    league.agree(4)
    pushed()
    assert pushed(hours=3, minutes=30) == []
    assert [post["url"] for post in pushed(minutes=30)] == [f"/tables/{league.id}"]


@pytest.mark.parametrize("how", ["/unsubscribe", "/sign-out"])
def test_a_device_hears_no_more_once_it_is_turned_off_or_signed_out(league, service, pushed, how):
    subscribe(league, 0, service).submit(how)
    announce(league)
    assert pushed() == []


def test_a_phone_that_changes_hands_hears_only_its_new_owners_notices(league, service, pushed):
    subscribe(league, 1, service)
    subscribe(league, 0, service, endpoint=service.subscription(1)["endpoint"])
    league.offer(0, 24)
    assert pushed() == []
