"""The grid as a browser without script sends it."""

import pytest

from league.core import qr
from tests.support.pages import Visitor


@pytest.fixture
def swiss(api):
    return api.event(6, format="swiss", rounds=3, play="paper")


@pytest.fixture
def grid(desk):
    return lambda event, query="": desk(event).open(f"/tournaments/{event.id}/grid{query}")


def slip(match, first, second, **more):
    return {f"{name}-{match['id']}": value for name, value in {"first": first, "second": second, **more}.items()}


def tick(page, match):
    """The box that answers a row's questions."""
    name = f"sure-{match['id']}"
    return {name: page.response.text.partition(f'name="{name}" value="')[2].partition('"')[0]}


def scores(api, event):
    return [match["score"] if match["status"] == "finished" else None for match in api.matches(event)]


def test_good_rows_are_saved_and_echoed_while_a_doubted_one_waits_for_a_yes(api, swiss, grid):
    one, two, _three = api.matches(swiss)
    page = grid(swiss).submit("", slip(one, " 190", "−80") | slip(two, 1911, 40))
    first, second = (f"Takım {swiss.entries.index(each) + 1}" for each in one["entries"])
    assert f"Saved: {first} 190 , {second} −80" in page.text
    assert "Not saved. The rules cannot give 1911 : 40 in 3 deals." in page.text
    page.submit().submit("", tick(page, two) | slip(two, 1912, 40))
    assert scores(api, swiss) == [[190, -80], None, None]
    page.submit("", tick(page, two))
    assert scores(api, swiss) == [[190, -80], [1912, 40], None]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ((330, -330), "possible in 3 deals, but far out"),
        ((190, ""), "Type both totals"),
        (("19o", 40), "Type both totals"),
        (("F", 40), "A forfeit has no score"),
        ((9_999_999, 0), "cannot be beyond"),
    ],
)
def test_a_row_that_comes_back_keeps_what_was_typed(api, swiss, grid, typed, message):
    page = grid(swiss).submit("", slip(api.matches(swiss)[0], *typed))
    assert message in page.text
    assert f'value="{typed[0]}"' in page.response.text
    assert scores(api, swiss) == [None] * 3


def test_a_letter_is_a_forfeit(api, swiss, grid, public_log):
    one, two, _three = api.matches(swiss)
    grid(swiss).submit("", slip(one, "", "h") | slip(two, "F", "F"))
    assert f"Takım {swiss.entries.index(one['entries'][0]) + 1} wins by forfeit" in public_log(swiss)
    assert "neither side came" in public_log(swiss)


def test_a_page_left_open_neither_undoes_nor_overwrites_another_typists_work(api, swiss, grid, public_log):
    one, two, _three = api.matches(swiss)
    mine = grid(swiss).submit("", slip(one, 191, 40))
    grid(swiss).submit("", slip(one, 40, 191, reason="Ters") | slip(two, 182, 40))
    assert "Another result was saved while you typed" in mine.submit("", slip(two, 183, 40, reason="Kâğıt")).text
    assert scores(api, swiss) == [[40, 191], [182, 40], None]
    mine.submit()
    assert scores(api, swiss) == [[40, 191], [183, 40], None]
    assert "183 : 40 (was: 182 : 40)" in public_log(swiss)


def test_the_next_round_waits_for_the_check_however_the_last_result_comes(api, swiss, grid):
    one, two, three = api.matches(swiss)
    page = grid(swiss).submit("", slip(one, 191, 40) | slip(two, 182, 40))
    api.result(swiss, three, (183, 40))
    assert "round 2 waits for you" in page.open(page.path).text
    api.result(swiss, three, (183, 30), reason="Misread")
    assert "changed since you looked" in page.submit("/publish").text
    assert len(api.matches(swiss)) == 3
    page.submit("/publish")
    assert len(api.matches(swiss, "ready")) == 3
    assert api.play_out(swiss)["status"] == "finished"  # rounds that are not typed in the grid do not wait


def test_a_correction_says_what_it_voids_before_it_does(api, grid):
    event = api.event(4, format="knockout", play="paper")
    one, two = api.matches(event)
    page = grid(event).submit("", slip(one, 191, 40) | slip(two, 182, 40))
    assert "Give a reason" in page.submit("", slip(one, 40, 191)).text
    assert "Void: Round 2" in page.submit("", slip(one, 40, 191, reason="Ters")).text
    assert scores(api, event)[0] == [191, 40]
    page.submit("", tick(page, one))
    assert scores(api, event)[0] == [40, 191]


def test_a_slip_for_a_match_that_was_voided_meanwhile_is_sent_back(api, swiss, grid, desk):
    one, *_others = api.matches(swiss)
    page = grid(swiss)
    api.result(swiss, one, (10, 20))
    desk(swiss).open(f"/matches/{one['id']}").submit("/replay", {"replay-reason": "Yanlış masa"})
    assert "Not saved. This match is void." in page.submit("", slip(one, 191, 40)).text


def test_a_match_of_another_tournament_is_not_reached(api, swiss, grid):
    other = api.event(2, play="paper", organiser=swiss.organiser, club=swiss.club)
    (match,) = api.matches(other)
    grid(swiss).submit("", slip(match, 191, 40))
    assert scores(api, other) == [None]


def test_slips_name_a_substitute_and_carry_the_public_address_of_their_match(app, api, swiss, desk):
    one, two, _three = api.matches(swiss)
    desk(swiss).open(f"/matches/{one['id']}").submit("/substitute", {"substitute-coming": "Yedek Yusuf"})
    api.result(swiss, two, (191, 40))
    page = Visitor(app).open(f"/tournaments/{swiss.id}/print/slips")
    regular, _opponent, partner, _other = swiss.seats(one)
    assert f"Yedek Yusuf & {partner}" in page.text
    assert regular not in page.text
    link = f"{page.response.request.host_url}matches/{one['id']}?slip=1#report"
    assert qr.svg(link, "Scan to report the score") in page.response.text
    assert page.response.text.count('class="qr"') == 2


def test_a_scanned_slip_tells_each_holder_what_to_do(app, api, swiss, desk):
    one, two, three = (f"/matches/{match['id']}?slip=1" for match in api.matches(swiss))
    assert "hand the slip to the organiser" in Visitor(app).open(one).text
    stranger = Visitor(app, api.member(swiss.club)).open(one)
    assert "who does not play at this table" in stranger.text
    assert "Report the score" not in stranger.text
    desk(swiss).open(two).submit("/result", {"result-first": 191, "result-second": 40})
    assert "This slip's result is in" in stranger.open(two).text
    desk(swiss).open(three).submit("/result", {"result-first": 191, "result-second": 40})
    desk(swiss).open(three).submit("/replay", {"replay-reason": "Yanlış masa"})
    assert "This slip is out of date" in stranger.open(three).text
    assert "Go to the match that replaces it" in stranger.text
