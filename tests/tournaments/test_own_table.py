import re

from tests.support.visitor import Visitor


def own_table(page):
    return " ".join(
        re.sub(r"<[^>]*>", " ", re.search(r'id="own-match"[^>]*>(.*?)</section>', page.text, re.S)[1]).split()
    )


def test_a_players_own_table_comes_before_the_round_and_the_standings(app, api):
    event = api.event(4)
    page = Visitor(app, event.seats(api.matches(event, "ready")[1])[0]).get(f"/tournaments/{event.id}")
    assert own_table(page).startswith("Round 1 · Table 2")
    assert page.text.index('id="own-table"') < page.text.index('id="standings"')
    assert "Find my name" not in page


def test_a_name_is_found_as_typed_remembered_through_the_rounds_and_forgotten(app, api):
    event = api.event(4, play="paper", names=["Ali", "Veli", "Işık Öz", "Can"])
    reader, path = Visitor(app), f"/tournaments/{event.id}"
    assert own_table(reader.get(path)) == ""
    assert own_table(reader.get(f"{path}?find=<Zeki>")) == "Nobody in this tournament has that name."
    assert own_table(reader.get(f"{path}?find= OZ  isik")).startswith("Round 1 · Table 2 2 Takım 2")
    assert own_table(reader.get(f"{path}?find=Işık Öz")).startswith("Round 1 · Table 2")
    for match in api.matches(event, "ready"):
        api.result(event, match, (1, 0))
    assert re.match("Round 2 · Table .*Takım 2", own_table(reader.get(path)))
    assert own_table(reader.get(f"{path}?find=")) == ""


def test_a_common_name_shows_a_few_tables_and_asks_for_more(app, api):
    event = api.event(12, format="swiss", rounds=2, play="paper")
    assert own_table(Visitor(app).get(f"/tournaments/{event.id}?find=misafir")).endswith("Type more of yours.")
