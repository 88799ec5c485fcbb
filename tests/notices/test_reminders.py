import pytest

from tests.notices.timed_match import TimedMatch
from tests.support.post_office import path_in
from tests.support.visitor import Visitor


@pytest.fixture
def site_settings(post_office):
    return post_office.settings()


@pytest.fixture
def timed(app, api, clock):
    return TimedMatch(app, api, clock)


@pytest.fixture
def player(timed, with_address):
    return with_address(timed.players[0], "ayse@example.org")


def test_a_day_and_an_hour_before_once_each(timed, player, delivered):
    assert delivered(days=1, hours=23, minutes=59) == []
    (letter,) = delivered(minutes=1)
    assert letter["Subject"] == "Your match in Kış Kupası: Sat 26 Dec, 20:00"
    assert "Takım 1 – Takım 2" in letter.get_content() and path_in(letter) == f"/matches/{timed.match['id']}"
    assert [len(delivered(minutes=minutes)) for minutes in (0, 22 * 60 + 59, 1, 30, 31)] == [0, 0, 1, 0, 0]


def test_again_when_the_match_is_moved(timed, player, delivered):
    assert len(delivered(days=2)) == 1
    timed.move(hours=22)
    assert sorted(letter["Subject"] for letter in delivered()) == [
        "Your match in Kış Kupası: Sat 26 Dec, 18:00",
        "Your match is set for Sat 26 Dec, 18:00.",
    ]
    assert [len(delivered(hours=hours)) for hours in (20, 1)] == [0, 1]


def test_the_language_can_be_chosen_and_reminders_turned_off(player, delivered):
    player.post("/notices/choices", language="tr", wants_reminders="y", quiet_from=23, quiet_until=8)
    assert [letter["Subject"] for letter in delivered(days=2)] == ["Kış Kupası maçınız: 26 Ara Cmt, 20:00"]
    player.post("/notices/choices", language="tr", quiet_from=23, quiet_until=8)
    assert delivered(hours=23) == []


@pytest.mark.parametrize("change", [TimedMatch.cancel, lambda timed: timed.move(days=5)])
def test_a_reminder_that_waited_out_a_dead_server_is_not_sent_once_untrue(
    timed, player, delivered, post_office, change
):
    post_office.close()
    delivered(days=2)
    change(timed)
    post_office.open()
    assert [letter for letter in delivered(minutes=5) if "26 Dec" in letter["Subject"]] == []


@pytest.mark.parametrize("name", ["=?utf-8?q?=0D=0ABcc:_x@example.org?=", "Şen <b>%(time)s</b> " + "ğ" * 55])
def test_a_name_stays_text_in_the_subject(app, api, clock, with_address, delivered, name):
    with_address(TimedMatch(app, api, clock, name=name).players[0], "ayse@example.org")
    (letter,) = delivered(days=2)
    assert (letter["Bcc"], letter.recipients) == (None, ["ayse@example.org"])
    assert letter["Subject"].startswith(f"Your match in {name}: ")


def test_the_home_page_lists_what_is_coming_and_counts_down_the_last_day(app, clock, timed):
    visitor = Visitor(app, timed.players[1])
    assert "Coming up" in visitor.get("/") and "in 3 days" not in visitor.get("/")
    clock.pass_time(days=2, hours=21)
    assert "in 3 hours" in visitor.get("/")
    timed.cancel()
    assert "Coming up" not in visitor.get("/")
