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
    assert "The two scores differ, so the organiser decides. Maça reports 100 : 50. Kupa reports 50 : 100." in desk
    assert api.matches(event)[0]["status"] == "ready"
