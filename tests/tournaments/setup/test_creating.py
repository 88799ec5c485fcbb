import pytest

from league.tournaments.setup import operations as setup
from tests.support.pages import Visitor, forms_in


@pytest.fixture
def form(app, api):
    event = api.event(0, start=False)
    return Visitor(app, event.organiser).open(f"/clubs/{event.club}/tournaments/new")


def test_the_form_sets_the_deals_the_ruff_rule_and_the_relaxed_clocks(form):
    page = form.submit(name="Bahar", deals="7", raise_after_ruff=None, clocks="relaxed").text
    assert all(fact in page for fact in ("Bahar", "7 deals", "Need not beat after a ruff", "60 s a move + 600 s"))


def test_every_field_for_a_time_names_the_zone(form):
    assert (
        form.text.count("In the site's time zone, Europe/Istanbul.") == form.response.text.count("datetime-local") > 1
    )


def settings_shown(page):
    forms = forms_in(page.open(f"{page.path}/settings").response.text)
    return next(values for action, values in forms if not action) | {"csrf_token": None, "drawn_as": None}


def test_settings_come_back_as_they_were_saved(form):
    chosen = {"format": "swiss", "rounds": "4", "tiebreaks-0": "wins", "first_round_at": "2027-01-08T20:00"}
    form.submit(
        name="Bahar", values=chosen | {"round_every_minutes": "10080", "clocks": "custom", "move_seconds": "45"}
    )
    before = settings_shown(form)
    assert (chosen | {"move_seconds": "45"}).items() <= before.items()
    assert settings_shown(form.submit()) == before


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"deals": "4"}, "Not a valid choice"),
        ({"first_round_at": "tomorrow"}, "Not a valid datetime"),
        ({"first_round_at": "0001-01-01T00:00"}, "between the years 2000 and 2200"),
        ({"round_every_minutes": "30"}, "need a time for the first round"),
        ({"win_points": "0"}, "A win must be worth more than a loss"),
        ({"win_points": "nan"}, "between -100 and 100"),
        ({"tiebreaks-0": "wins", "tiebreaks-1": "wins"}, "only once"),
    ],
)
def test_a_bad_form_says_why_and_keeps_what_was_typed(form, wrong, message):
    assert message in form.submit(name="Bahar Kupası", values=wrong).text
    assert 'value="Bahar Kupası"' in form.response.text
    assert "Bahar" not in form.open("/tournaments").text


@pytest.mark.parametrize(
    "wrong",
    [
        {"deals": 22},
        {"deals": "3"},
        {"format": "poker"},
        {"name": " "},
        {"name": "x" * 81},
        {"move_seconds": 0},
        {"raise_after_ruff": "maybe"},
        {"raise_after_ruff": []},
        {"duplicate": True, "format": "knockout"},
        {"duplicate": True, "play": "paper"},
        {"duplicate": True, "pace": "free"},
        {"ranked_by": "matchpoints"},
        {"first_round_at": "0001-01-01T00:00:00+03:00"},
    ],
    ids=str,
)
def test_a_bad_request_is_refused_with_a_message(api, wrong):
    event = api.event(0, start=False)
    body = {"club": event.club, "name": "Kupa", "format": "round_robin", "deals": 3} | wrong
    answer = api.attempt("POST", "/tournaments", event.organiser, **body)
    assert (answer.status, set(answer.body)) == (422, {"error", "message"})


@pytest.mark.parametrize(
    ("size", "plan", "reason"),
    [
        (1, {}, "at least 2 entries"),
        (3, {"format": "individual"}, "at least 4 entries"),
        (4, {"format": "swiss", "rounds": 4}, "at most 3"),
        (5, {"format": "groups", "groups": 3}, "at most 2 groups"),
    ],
)
def test_an_impossible_start_is_refused_with_the_reason(api, size, plan, reason):
    event = api.event(size, play="paper", start=False, **plan)
    assert reason in api.attempt("POST", f"/tournaments/{event.id}/start", event.organiser).body["message"]
    assert api.state(event)["status"] == "open"


def test_a_round_robin_refuses_a_65th_entry(api):
    event = api.event(64, play="paper", start=False)
    answer = api.attempt("POST", f"/tournaments/{event.id}/entries", event.organiser, players=["A", "B"])
    assert answer.body["message"] == "This format takes at most 64 entries."


def test_a_long_list_of_entries_is_paged(app, api):
    event = api.event(52, play="paper", start=False)
    page = Visitor(app).open(f"/tournaments/{event.id}?page=2").text
    assert "51 Takım 51" in page
    assert "Takım 50" not in page


def test_a_club_with_too_many_open_tables_starts_no_further_event(api, monkeypatch):
    monkeypatch.setattr(setup, "OPEN_TABLES_OF_A_CLUB", 2)
    first = api.event(4, play="paper")
    second = api.event(2, play="paper", start=False, organiser=first.organiser, club=first.club)
    refusal = api.attempt("POST", f"/tournaments/{second.id}/start", first.organiser)
    assert (refusal.status, refusal.body["error"]) == (409, "too_many_tables")
    assert api.state(api.event(2, play="paper"))["status"] == "running"
