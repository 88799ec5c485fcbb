import re
from datetime import timedelta

import pytest

from league.core import qr
from league.core.signing import fingerprint
from league.core.times import rfc3339
from league.tournaments import formats
from league.tournaments.hall import bracket_parts
from league.tournaments.values import Entrant, Settings, Snapshot
from tests.support.pages import Visitor

SCREENS = ["tv", *(f"print/{name}" for name in ("poster", "pairings", "names", "slips", "standings", "bracket"))]
EXPORTS = [f"export/{what}.{kind}" for what in ("standings", "matches", "entries") for kind in ("csv", "xlsx", "json")]


def page(app, event, path):
    return Visitor(app).open(f"/tournaments/{event.id}/{path}")


def countdowns(app, event):
    header = page(app, event, "tv").response.text.partition("</header>")[0]
    return re.findall(r'data-until="(\S+)" hidden>\s*<span>(.*?)</span>', header)


@pytest.mark.parametrize("format", formats.FORMATS)
def test_every_page_and_export_works_before_during_and_after(app, api, format):
    event = api.event(0, start=False, play="paper", format=format)
    key = fingerprint(app.config["BATAK"].signer.public_key)

    def look():
        for path in SCREENS:
            shown = page(app, event, path)
            assert f"Site key {key}" in shown.text, path
            assert "<u>" not in shown.response.text
        for path in ("hall", *EXPORTS):
            assert api.client.get(f"/tournaments/{event.id}/{path}").status_code == 200

    look()
    for number in range(7):
        api.enter(event, f"<u>{number}", [f"<u>{number}{each}" for each in ("a" if format == "individual" else "ab")])
    api.start(event)
    look()
    api.play_out(event)
    look()


@pytest.mark.parametrize("site_settings", [{"BATAK_BASE_URL": "http://salon.test:8000"}])
def test_the_join_link_carries_the_sites_address_wherever_it_is_shown(app, api):
    event = api.event(0, start=False)
    link = f"http://salon.test:8000/j/{event.id}"
    for path in ("hall", "tv", "print/poster"):
        shown = page(app, event, path)
        assert link in shown.text and "only on this computer" not in shown.text
        assert qr.svg(link, "QR code of the join link") in shown.response.text
    assert Visitor(app).open(f"/j/{event.id.upper()}").path == f"/tournaments/{event.id}"


def test_a_link_that_no_phone_can_open_says_so(app, api):
    event = api.event(0, start=False)
    assert all("batak serve --lan" in page(app, event, path).text for path in ("hall", "print/poster"))


def test_a_slip_has_a_row_for_each_deal_and_none_is_printed_for_a_bye(app, api):
    event = api.event(5, play="paper", deals=5)
    slips = page(app, event, "print/slips").text
    assert slips.count("1 2 3 4 5 Total points Both pairs sign") == 2
    assert "Round 1 · Table 1 # Declarer Bid Tricks taken Takım 2 Misafir 2a & Misafir 2b Takım 5" in slips
    assert page(app, event, "print/slips?round=all").text.count("Both pairs sign") == 10
    assert "Pairings · Round 3" in page(app, event, "print/pairings?round=3").text


def test_the_tv_counts_down_to_the_start_the_seats_the_limit_and_the_next_round(app, api, clock):
    start = clock.now + timedelta(minutes=30)
    event = api.event(4, start=False, first_round_at=start.isoformat(), round_every_minutes=60, limit_minutes=45)

    def after(minutes):
        return rfc3339(start + timedelta(minutes=minutes))

    assert countdowns(app, event) == [(after(0), "Round 1 starts in")]
    api.start(event)
    clock.pass_time(minutes=32)
    assert countdowns(app, event) == [
        (after(12), "Time to sit down"),
        (after(47), "Time left in the round"),
        (after(60), "Round 2 starts in"),
    ]


def test_the_tv_counts_down_to_no_round_after_the_last(app, api, clock):
    event = api.event(2, play="paper", first_round_at=clock.now.isoformat(), round_every_minutes=60)
    assert countdowns(app, event) == []


@pytest.mark.parametrize("format", ["knockout", "double_elimination"])
@pytest.mark.parametrize("size", [4, 6, 16, 17, 64, 200, 1024])
def test_a_bracket_is_cut_into_readable_parts_and_loses_no_match(format, size):
    bracket = formats.bracket(Snapshot(Settings(format, third_place=True), tuple(Entrant(str(n)) for n in range(size))))
    sheets = bracket_parts.sheets(bracket)
    parts = [part for sheet in sheets for part in sheet]

    def slots(pieces):
        return {node.slot for piece in pieces for column in piece.columns for node in column.nodes}

    assert slots(parts) == slots(bracket.sections)
    assert all(part.height <= 8 and len(part.columns) <= 6 for part in parts)
    assert (len(sheets) == 1) == (size <= 16)


def test_pairings_by_name_are_in_turkish_order_with_each_table(app, api):
    event = api.event(0, start=False, play="paper", format="swiss", rounds=2)
    names = ["Zeki", "Çağla", "Cem", "İpek", "Irmak", "Şule", *(f"Yusuf {letter}" for letter in "abcdefghijklmnop")]
    for number in range(0, len(names), 2):
        api.enter(event, f"Pair {number}", names[number : number + 2])
    api.start(event)
    printed = re.findall(r'<b>(.+?)</b></td><td class="number">(\w+)', page(app, event, "print/names").response.text)
    assert [name for name, _ in printed] == ["Cem", "Çağla", "Irmak", "İpek", "Şule", *names[6:], "Zeki"]
    assert sorted(table for _, table in printed) == [*sorted("12345" * 4), "Bye", "Bye"]
    assert dict(printed)["Zeki"] == dict(printed)["Çağla"]
    assert page(app, event, "tv").response.text.count('class="slide names"') == 2


def test_the_final_standings_of_groups_name_the_runner_up_and_the_third(app, api):
    event = api.event(8, format="groups", play="paper", third_place=True)
    while ready := api.matches(event, "ready"):
        api.result(event, ready[0], (20, 5))
    places = page(app, event, "print/standings").response.text.partition('id="places"')[2].partition("</table>")[0]
    names = {entry["id"]: entry["name"] for entry in api.state(event)["entries"]}
    assert re.findall(r"<b>(.+?)</b>", places) == [names[row["entry"]] for row in api.state(event)["standings"][:4]]
