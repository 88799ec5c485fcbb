import pytest

from league.tournaments.setup.estimates import suggest
from tests.support.pages import Visitor


@pytest.mark.parametrize(
    ("pairs", "hours", "suggested"),
    [
        (4, 3, ("round_robin", 7, None)),
        (6, 3, ("round_robin", 3, None)),
        (16, 3, ("swiss", 3, 7)),
        (200, 2, ("swiss", 3, 4)),
        (16, 0.25, ("swiss", 3, 1)),
    ],
)
def test_the_suggestion_fits_the_hours(pairs, hours, suggested):
    plan = suggest(pairs, 60 * hours)
    assert (plan.format, plan.rules.deals, plan.rounds) == suggested


def test_set_up_shows_the_suggestion_its_finish_and_fills_it_in(app, api):
    club = api.event(0, start=False)
    page = Visitor(app, club.organiser).open(f"/clubs/{club.club}/tournaments/new?pairs=16&hours=3")
    assert "Swiss, 3 deals. Rounds: 7. Expected finish: Wed 23 Dec, 22:55" in page.text
    assert "Swiss" in page.submit(name="Cuma").text
