import re

import pytest

from tests.support.pages import Visitor

TRAP = "<script>alert(1)</script> <img src=x onerror=alert(1)> [bas](javascript:alert(1)) {{ 7 * 7 }}"
PAGES = ("", "/print/poster", "/print/regulation", "/tv", "/embed", "/hall")


def test_the_details_are_on_the_page_the_poster_and_the_regulation(app, api, desk):
    event = api.event(2, start=False, first_round_at="2027-01-08T17:00:00Z")
    details = {"venue": "Çınaraltı", "fee": "200 TL", "prizes": "Bir semaver", "contact": "0212 555 01 01"}
    page = (
        desk(event).open(f"/tournaments/{event.id}/about").submit(description="**Çay** bizden\r\nBekleriz", **details)
    )
    assert "<strong>Çay</strong> bizden<br" in page.response.text
    for path in ("", "/print/poster", "/print/regulation"):
        text = Visitor(app).open(f"/tournaments/{event.id}{path}").text
        assert [each for each in (*details.values(), "8 January 2027") if each not in text] == [], path


def test_text_stays_text(app, api):
    event = api.event(2, **dict.fromkeys(("description", "venue", "fee", "prizes", "contact", "clauses"), TRAP))
    for path in PAGES:
        page = Visitor(app).open(f"/tournaments/{event.id}{path}")
        assert page.status == 200
        assert not re.search(r'<script>alert|<img src=x|href="javascript', page.response.text), path
    assert TRAP in Visitor(app).open(f"/tournaments/{event.id}").text


def test_a_long_text_is_refused_and_stays_in_the_form(api, desk):
    event = api.event(0, start=False, description="Eski")
    page = desk(event).open(f"/tournaments/{event.id}/about").submit(description="ç" * 10_001)
    assert "at most 10000 characters" in page.text and "ç" * 10_001 in page.text
    assert api.state(event)["description"] == "Eski"


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["a knockout: 2 from each", "Each side scores the tricks", "First to 61, in at most 11 deals"]),
        ("tr", ["Şartname", "Hedef 61 puan, en çok 11"]),
    ],
)
def test_the_regulation_is_written_from_the_settings_and_ends_with_the_organisers_clauses(app, api, language, phrases):
    plan = {"format": "groups", "play": "paper", "deals": 11, "scoring": "tricks", "target": 61}
    event = api.event(0, start=False, clauses="1. İşaretleşmek yasaktır.", **plan)
    reader = Visitor(app)
    reader.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    before, _clause, after = reader.open(f"/tournaments/{event.id}/print/regulation").text.partition("İşaretleşmek")
    assert after and [each for each in phrases if each not in before] == []


def test_after_the_deadline_only_an_organiser_can_enter_a_pair(app, api, clock):
    event = api.event(0, start=False, entries_close_at="2026-12-24T17:00:00Z")
    early, late = (Visitor(app, api.member(event.club)) for _each in range(2))
    for visitor in early, late:
        visitor.open(f"/tournaments/{event.id}")
    assert "Only the organiser can enter" not in early.submit("/join").text
    clock.pass_time(days=2)
    assert "Only the organiser can enter" in late.submit("/join").text
    api.enter(event, "", ["Ali", "Veli"])
