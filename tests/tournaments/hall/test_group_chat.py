import html
import re
from io import BytesIO
from urllib.parse import unquote

import pytest
from PIL import Image

from league.tournaments.hall import standings_picture
from tests.support.home_league import HomeLeague
from tests.support.pages import Visitor


@pytest.fixture
def league(app, api, clock):
    return HomeLeague(app, api, clock, name="Şişli & <Çınar> Ligi #1")


def shared(page):
    """The texts of the WhatsApp links, which are also those of the buttons for other apps."""
    texts = [unquote(each) for each in re.findall(r'href="https://wa.me/\?text=([^"]*)"', page.response.text)]
    assert texts == [html.unescape(each) for each in re.findall(r'data-shares-text="([^"]*)"', page.response.text)]
    return texts


def test_the_weeks_fixtures_a_nudge_and_a_result_are_ready_texts_with_a_link(app, api, league):
    heading, link = "Şişli & <Çınar> Ligi #1 · Round 1", f"http://localhost/matches/{league.id}"
    due = "30 December Wednesday, 20:00"
    assert shared(league.page(0)) == [
        f"{heading}\nTakım 1 – Takım 4\nWhen shall this be played? It is due by {due}.\n{link}"
    ]
    league.agree(24)
    assert shared(Visitor(app).open(f"/tournaments/{league.event.id}")) == [
        f"{heading}\nPlay by {due}\n\n"
        f"Takım 1 – Takım 4: 24 December Thursday, 20:00\nTakım 2 – Takım 3: No time yet\n\n"
        f"http://localhost/tournaments/{league.event.id}?round=1"
    ]
    api.result(league.event, league.match(), (190, -80))
    assert shared(league.page(0)) == [f"{heading}\nTakım 1 190 : −80 Takım 4\n{link}"]


def test_a_resignation_names_its_winner(league):
    league.play()
    assert "0 : 0 Takım 4 (Resigned) · 🏆 Takım 1" in shared(league.page(0))[0]


def test_the_standings_are_a_picture_that_follows_the_results(app, api, league):
    def picture():
        return Image.open(BytesIO(app.test_client().get(f"/tournaments/{league.event.id}/standings.png").data))

    before = picture()
    api.result(league.event, league.match(), (0, 190))
    assert (before.format, before.width) == ("PNG", 1080) and picture().tobytes() != before.tobytes()
    knockout = api.event(2, format="knockout", play="paper")
    assert app.test_client().get(f"/tournaments/{knockout.id}/standings.png").status_code == 404


def test_every_turkish_letter_has_a_shape_of_its_own_and_an_emoji_leaves_no_box():
    def drawn(name):
        return standings_picture.draw(name, "", [], "")

    letters = [*"çğıöşüÇĞİÖŞÜcgiosuCGIOSU", "\N{CJK UNIFIED IDEOGRAPH-4E00}"]  # the font lacks the last
    assert len(set(map(drawn, letters))) == len(letters)
    assert drawn("Aslar 👨\u200d👩\u200d👧 ❤️") == drawn("Aslar")
