import re
from datetime import date

import pytest
from sqlalchemy import update

from league.core.db import db, transaction
from league.tournaments.models import Season
from tests.support.api import Event
from tests.support.pages import Visitor


def divisions_on(page, like):
    ids = dict.fromkeys(re.findall(r'href="/tournaments/(\w+)"', page.response.text))
    return [Event(each, like.club, like.organiser, [], {}) for each in ids]


def names(api, division):
    return [entry["name"] for entry in api.state(division)["entries"]]


@pytest.fixture
def season(app, api):
    """Two divisions of three pairs, A1 to A3 and B1 to B3, on Thursdays."""
    club = api.event(0, start=False)
    page = Visitor(app, club.organiser).open(f"/clubs/{club.club}/seasons/new")
    page.submit(
        name="Kış", starts_on="2026-12-01", ends_on="2027-02-28", first_round_at="2026-12-24T20:00", play="paper"
    )
    divisions = divisions_on(page, club)
    for letter, division in zip("AB", divisions, strict=True):
        for number in (1, 2, 3):
            api.enter(division, f"{letter}{number}", [f"{letter}{number}x", f"{letter}{number}y"])
    return page.submit("/start"), divisions


def play_season(api, clock, divisions):
    clock.pass_time(weeks=3)
    for division in divisions:
        api.play_out(division, lambda match, order=division.entries: [-order.index(each) for each in match["entries"]])


NEXT = {"name": "Bahar", "first_round_at": "2027-03-04T20:00"}


def test_divisions_play_a_fixture_a_week(api, clock, season):
    _, (top, _) = season
    assert [match["opens_at"][:10] for match in api.matches(top, "pending")] == [
        "2026-12-24",
        "2026-12-31",
        "2027-01-07",
    ]


def test_nobody_plays_in_two_divisions(api, season):
    _, (top, _) = season
    answer = api.attempt("POST", f"/tournaments/{top.id}/entries", top.organiser, players=["B1x", "Yeni"])
    assert answer.body["error"] == "already_entered"


def test_promotion_and_relegation_roll_into_the_next_season_once(api, clock, season):
    page, divisions = season
    here = page.path
    assert "once every division has finished" in page.open(f"{here}/next").submit(values=NEXT).text
    play_season(api, clock, divisions)
    assert "A3 Going down" in page.open(here).text
    assert "B1 Going up" in page.text

    following = page.open(f"{here}/next").submit(values=NEXT).path
    assert [names(api, each) for each in divisions_on(page, divisions[0])] == [["A1", "A2", "B1"], ["A3", "B2", "B3"]]
    assert page.open(f"{here}/next").submit(values=NEXT).path == following
    assert "Champions: A1" in page.open(f"/clubs/{divisions[0].club}").text


def test_the_preview_can_be_edited_as_pairs_split_and_join(api, clock, season):
    page, divisions = season
    play_season(api, clock, divisions)
    page.open(f"{page.path}/next")
    split = {"moves-1-second": "Yeni", "moves-6-first": "A2y", "moves-6-second": "B3x"}
    assert "Row 7: B3x is already entered." in page.submit(values=NEXT | split).text

    page.submit(values={"moves-5-division": "0"})
    top, second = divisions_on(page, divisions[0])
    assert api.state(top)["entries"][1]["players"] == ["A2x", "Yeni"]
    assert names(api, second) == ["A3", "B2", "A2y & B3x"]


def test_the_points_race_adds_up_the_one_day_tournaments(api, season):
    page, (top, _) = season
    here = page.path
    for names_in_order in (["Ali", "Ayşe", "Can", "Cem", "Oya", "Su"], ["Ali", "Can", "Ayşe", "Cem"]):
        event = api.event(
            len(names_in_order) // 2,
            names=names_in_order,
            play="paper",
            start=False,
            organiser=top.organiser,
            club=top.club,
        )
        page.open(f"/tournaments/{event.id}/settings").submit(season=here.rpartition("/")[2]).submit("/start")
        api.play_out(event, lambda match, order=event.entries: [-order.index(each) for each in match["entries"]])
    assert "1 Ali 11 2 2 Ayşe 7 2 2 Can 7 2 4 Cem 3 2 5 Oya 1 1 5 Su 1 1" in page.open(here).text


@pytest.mark.parametrize(
    "typed", [{"ends_on": "9999-12-31"}, {"starts_on": "0026-12-01"}, {"first_round_at": "0026-12-24T20:00"}]
)
def test_a_year_that_is_a_slip_is_refused_at_the_form(app, api, typed):
    club = api.event(0, start=False)
    page = Visitor(app, club.organiser).open(f"/clubs/{club.club}/seasons/new")
    page.submit(values={"name": "Kış", "starts_on": "2026-12-01", "ends_on": "2027-02-28", "divisions": 0} | typed)
    assert "Choose a date between the years 2000 and 2200." in page.text
    assert all(f'value="{value}"' in page.response.text for value in typed.values())


@pytest.mark.parametrize("stored", [{"ends_on": date.max}, {"starts_on": date(26, 12, 1)}])
def test_a_season_that_was_stored_with_such_a_year_still_rolls_over(app, api, clock, season, stored):
    page, divisions = season
    here = page.path
    play_season(api, clock, divisions)
    with app.app_context(), transaction():
        db.session.execute(update(Season).values(**stored))
    page.open(here).open(f"{here}/next").submit(values=NEXT | {"starts_on": "2027-03-01", "ends_on": "2027-06-01"})
    assert page.path != here and page.text.startswith("Bahar ·")


def marked(page, mark):
    return re.findall(rf'class="[^"]*{mark}.*?>([AB]\d)<', page.response.text, re.S)


def test_once_the_next_season_is_open_the_marks_say_who_really_went(api, clock, season):
    page, divisions = season
    path = page.path
    play_season(api, clock, divisions)
    page.open(f"{path}/next").submit(**NEXT)
    top, last = divisions[0], divisions[0].entries[2]
    for match in (each for each in api.matches(top, "finished") if last in each["entries"]):
        api.result(top, match, [500 * (each == last) for each in match["entries"]], reason="Ters yazılmış")
    assert api.state(top)["standings"][0]["entry"] == last
    assert marked(page.open(path), "relegated") == ["A3"]


def test_a_season_is_changed_with_its_divisions_names_and_warns_of_fixtures_past_its_end(api, season):
    page, (top, _) = season
    assert "after the season ends" not in page.text
    page.open(f"{page.path}/settings").submit(name="Uzun Kış", ends_on="2026-12-31")
    assert "The last fixtures fall on January 7, 2027, after the season ends." in page.text
    assert api.state(top)["name"] == "Uzun Kış · Division 1"
    path = f"/seasons/{page.path.rpartition('/')[2]}"
    assert api.attempt("PATCH", path, top.organiser, ends_on="2026-01-01").body["error"] == "ends_before_it_starts"
    assert api.attempt("PATCH", path, top.organiser, ends_on="9999-12-31").status == 422


def test_a_season_is_deleted_with_its_divisions_unless_one_was_played_in(app, api, clock, season):
    page, (top, _) = season
    path = page.path
    assert api.attempt("DELETE", f"/tournaments/{top.id}", top.organiser).body["error"] == "division"
    page.asking().open(f"{path}/settings").submit("/delete")
    assert "Kış · Division 1 goes with it, and its entries: A1, A2, A3." in page.text
    page.submit()
    assert (page.open(path).status, api.attempt("GET", f"/tournaments/{top.id}").status) == (404, 404)


def test_a_season_that_was_played_in_stays_whole(api, clock, season):
    page, (top, bottom) = season
    clock.pass_time(days=2)
    api.result(bottom, api.matches(bottom, "ready")[0], (100, 0))
    assert api.attempt("DELETE", page.path, top.organiser).status == 409
    assert len(api.matches(top, "ready", "pending")) == 3


def test_those_who_played_share_a_replaced_players_points(app, api, season):
    page, (top, _) = season
    path = page.path
    event = api.event(4, play="paper", start=False, organiser=top.organiser, club=top.club)
    page.open(f"/tournaments/{event.id}/settings").submit(season=path.rpartition("/")[2])
    api.start(event)

    def first_pair_wins(match):
        return [
            100 * (each == event.entries[0]) + match["table"] * place for place, each in enumerate(match["entries"])
        ]

    for _round in range(2):
        for match in api.matches(event, "ready"):
            api.result(event, match, first_pair_wins(match))
    page.open(f"/entries/{event.entries[0]}").submit("/substitute", {"substitute-coming": "Yedek"})
    api.play_out(event, first_pair_wins)
    assert all(row in page.open(path).text for row in ("Misafir 1b 7 1", "Misafir 1a 4.67 1", "Yedek 2.33 1"))
