import re

from tests.players.history import id_of
from tests.players.reading import section
from tests.support.api import Event
from tests.support.pages import Visitor


def test_a_season_can_be_found_and_its_divisions_give_titles(app, api, clock):
    club = api.event(0, start=False)
    page = Visitor(app, club.organiser).open(f"/clubs/{club.club}/seasons/new")
    page.submit(
        name="Güz Ligi", starts_on="2026-12-01", ends_on="2027-02-28", first_round_at="2026-12-24T20:00", play="paper"
    )
    assert f'href="{page.path}"' in Visitor(app).open("/search?q=guz&kind=seasons").response.text

    top = Event(re.search(r'href="/tournaments/(\w+)"', page.response.text)[1], club.club, club.organiser, [], {})
    winners = api.enter(top, "", ["Ayşe", "Can"])
    api.enter(top, "", ["Burak", "Derya"])
    api.start(top)
    clock.pass_time(weeks=1)
    api.play_out(top, lambda match: [int(entry == winners) for entry in match["entries"]])
    titles = [section(page.open(f"/players/{id_of(app, name)}"), "titles") for name in ("Can", "Burak")]
    assert "Güz Ligi · Division 1 Division champion" in titles[0] and titles[1] is None
