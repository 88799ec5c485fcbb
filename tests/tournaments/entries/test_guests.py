from tests.support.pages import Visitor
from tests.tournaments.entries.test_entering import names

WARNING = "Ali has an account but is not a member of the club."


def test_the_name_of_an_outsiders_account_is_asked_about_and_the_guest_is_marked(app, api):
    event = api.event(0, start=False)
    api.account("Ali"), api.member(event.club, "Ayşe")
    page = Visitor(app, event.organiser).asking().open(f"/tournaments/{event.id}")
    assert WARNING in page.submit("/entries", {"entry-first": "Ayşe", "entry-second": "ALİ"}).text
    assert names(api, event) == []
    assert "Ayşe & ALİ Guest: ALİ" in page.submit().text
    assert "Can & Cem Guests" in page.submit("/entries", {"entry-first": "Can", "entry-second": "Cem"}).text


def test_a_refusal_comes_before_the_warning(app, api):
    event, _ = api.event(1, start=False, play="paper"), api.account("Ali")
    page = Visitor(app, event.organiser).asking().open(f"/tournaments/{event.id}")
    assert "is already entered" in page.submit("/entries", {"entry-first": "Ali", "entry-second": "Misafir 1a"}).text


def test_a_guest_who_comes_in_is_asked_about_and_then_offered_a_pass(app, api):
    event, _ = api.event(2), api.account("Ali")
    passes, desk = f'href="/tournaments/{event.id}/passes"', f"/tournaments/{event.id}/desk"
    page = Visitor(app, event.organiser).asking()
    assert passes not in page.open(desk).response.text
    assert WARNING in page.open(f"/entries/{event.entries[0]}").submit("/substitute", {"substitute-coming": "Ali"}).text
    assert passes in page.submit().response.text
    assert "Ali Guest player Missing" in page.open(desk).text
    assert passes in page.response.text
    assert passes not in Visitor(app).open(f"/entries/{event.entries[0]}").response.text


def test_a_paper_tournament_links_to_passes(app, api):
    event = api.event(2, play="paper")
    page = Visitor(app, event.organiser)
    for tab in ("entries", "desk"):
        assert f'href="/tournaments/{event.id}/passes"' in page.open(f"/tournaments/{event.id}/{tab}").response.text
    assert "Misafir 1a" in page.open(f"/tournaments/{event.id}/passes").text
