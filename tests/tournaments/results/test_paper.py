import pytest

from tests.support.pages import Visitor

# Seat 0 makes 8 with 10 tricks, seat 1 fails 8 with 7, and seat 3 makes a forced 7.
DEALS = [(0, 8, 10), (1, 8, 7), (3, 7, 7)]
TOTALS = [82 + 60 + 60, 30 - 80 + 70]


def by_deal(prefix, deals):
    fields = ("declarer", "bid", "tricks")
    return {
        f"{prefix}-deals-{n}-{field}": value
        for n, deal in enumerate(deals)
        for field, value in zip(fields, deal, strict=True)
    }


@pytest.fixture
def match(app, api):
    """A match with real cards between two pairs of members: its event, and its page as each of five people."""
    event = api.event(0, play="paper", start=False)
    for name in ("Maça", "Kupa"):
        api.enter(event, name, [api.member(event.club), api.member(event.club)])
    api.start(event)
    (listed,) = api.matches(event)
    return event, [
        Visitor(app, who).open(f"/matches/{listed['id']}") for who in (*event.seats(listed), event.organiser)
    ]


def test_the_engine_does_the_sums_and_the_match_is_shown_as_not_verifiable(api, match):
    event, pages = match
    page = pages[4].submit("/result", by_deal("result", DEALS))
    assert api.matches(event)[0]["score"] == TOTALS
    assert "nothing to verify" in page.text
    assert "Score sheet" in page.text


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (by_deal("result", DEALS[:2]), "has 3 deals"),
        (by_deal("result", [(0, 8, ""), *DEALS[1:]]), "Deal 1 needs"),
        (by_deal("result", [(0, 13, 13), *DEALS[1:]]), "no deal can follow"),
        (by_deal("result", [(0, 8, 14), *DEALS[1:]]), "Nothing was saved"),
        (by_deal("result", DEALS) | {"result-first": 1, "result-second": 2}, "add up to 202 : 20"),
        ({"result-first": 1}, "Enter both totals"),
        ({"result-first": 191, "result-second": 40, "result-absent": "first"}, "A forfeit has no score"),
        (by_deal("result", DEALS) | {"result-absent": "both"}, "A forfeit has no score"),
    ],
)
def test_a_sheet_that_cannot_be_right_says_why(api, match, typed, message):
    event, pages = match
    assert message in pages[4].submit("/result", typed).text
    assert api.matches(event)[0]["status"] == "ready"


def test_a_made_13_ends_the_sheet(api, match):
    event, pages = match
    pages[4].submit("/result", by_deal("result", [(1, 13, 13)]))
    assert api.matches(event)[0]["score"] == [-130, 130]


def test_one_pair_reports_and_only_the_other_can_confirm(api, match):
    event, pages = match
    pages[0].submit("/report", by_deal("report", DEALS))
    pages[2].submit("/report", {"report-first": TOTALS[0], "report-second": TOTALS[1]})
    assert api.matches(event)[0]["status"] == "ready"
    pages[1].open(pages[1].path).submit("/agree")
    assert api.matches(event)[0]["score"] == TOTALS
    assert len(api.get(f"/clubs/{event.club}/ratings")["ratings"]) == 4


def test_a_score_changed_since_it_was_seen_is_not_confirmed(api, match):
    event, pages = match
    pages[0].submit("/report", {"report-first": 100, "report-second": 120})
    pages[1].open(pages[1].path)
    pages[0].submit("/report", {"report-first": 900, "report-second": 120})
    assert "has changed its score" in pages[1].submit("/agree").text
    assert api.matches(event)[0]["status"] == "ready"


def test_a_mismatch_goes_to_the_desk(api, match):
    event, pages = match
    pages[0].submit("/report", {"report-first": 100, "report-second": 50})
    pages[3].submit("/report", {"report-first": 50, "report-second": 100})
    desk = pages[4].open(f"/tournaments/{event.id}/desk").text
    assert "The two scores differ, so the organiser decides." in desk
    assert "Reported by Maça: Maça 100 , Kupa 50 . Reported by Kupa: Maça 50 , Kupa 100 ." in desk
    assert api.matches(event)[0]["status"] == "ready"


@pytest.mark.parametrize("through", ["page", "grid", "api"])
def test_settling_two_reports_is_logged_and_a_page_asks_why(api, match, public_log, through):
    event, pages = match
    (listed,) = api.matches(event)
    pages[0].submit("/report", {"report-first": 100, "report-second": 50})
    pages[3].submit("/report", {"report-first": 50, "report-second": 100})
    if through == "api":
        api.result(event, listed, (100, 50))
    else:
        action, name = ("/result", "result-{}") if through == "page" else ("", "{}-" + listed["id"])
        page = pages[4].open(pages[4].path if action else f"/tournaments/{event.id}/grid")
        assert "Give a reason" in page.submit(action, {name.format("first"): 100, name.format("second"): 50}).text
        assert f'name="{name.format("reason")}"' in page.response.text
        assert api.matches(event)[0]["status"] == "ready"
        page.submit(action, {name.format("reason"): "The signed slip"})
        assert "The signed slip" in public_log(event)
    assert "different scores for round 1, Maça – Kupa. It was settled as: 100 : 50." in public_log(event)


def test_another_declarer_with_the_same_totals_is_saved(match, public_log):
    event, pages = match
    page = pages[4].submit("/result", by_deal("result", DEALS))
    page.submit("/result", by_deal("result", [(2, 8, 10), *DEALS[1:]]) | {"result-reason": "It was the partner"})
    assert f"1 {event.players[event.entries[0]][1].name}: 8" in page.text
    assert "The deals were corrected" in public_log(event)


def test_the_other_pair_sees_the_reported_deals_with_a_name_by_each_number(match):
    event, pages = match
    pages[0].submit("/report", by_deal("report", DEALS))
    pages[2].submit("/report", {"report-first": TOTALS[0], "report-second": TOTALS[1]})
    declarer = event.players[event.entries[1]][0].name
    assert f"Deal 2: {declarer} bid 8 and took 7. Maça 60 , Kupa −80" in pages[1].open(pages[1].path).text


@pytest.mark.parametrize(("who", "form"), [(4, "result"), (0, "report")])
def test_totals_that_the_rules_cannot_give_are_asked_about(match, who, form):
    _event, pages = match
    page = pages[who].asking().submit(f"/{form}", {f"{form}-first": 1911, f"{form}-second": 40})
    assert "The rules cannot give 1911 : 40 in 3 deals." in page.text
    assert "1911" not in pages[1].open(pages[1].path).text
    page.submit()
    assert "1911" in pages[1].open(pages[1].path).text


def test_the_api_takes_such_totals_as_it_always_did(api, match):
    event, _pages = match
    assert api.result(event, api.matches(event)[0], (1911, 40)).status == 200
