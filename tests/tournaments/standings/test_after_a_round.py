from random import Random

import pytest

from league.tournaments.formats import FORMATS
from league.tournaments.standings.history import after_round
from league.tournaments.standings.places import placings, standings
from tests.support.pages import Visitor
from tests.tournaments.formats.desk import Desk, won_by


def read_aloud(snapshot):
    rows = [row for table in standings(snapshot) for row in table.rows]
    return [(row.entry, row.rank, row.points, row.byes, row.tiebreaks, row.left) for row in rows]


@pytest.mark.parametrize("format", ["swiss", "round_robin", "individual"])
def test_a_bye_counts_once_the_other_matches_of_its_round_have_ended(format):
    desk = Desk(format, 11, rounds=4)
    desk.play_round()
    resting = next(each for each in desk.snapshot.fixtures if each.bye and each.round == 2).entries[0]
    before = desk.row(resting).points
    *others, last = [each for each in desk.pending if each.round == 2]
    desk.record({each.slot: won_by(0) for each in others})
    assert (desk.row(resting).points, desk.row(resting).byes) == (before, 0)
    desk.record({last.slot: won_by(0)})
    assert (desk.row(resting).points, desk.row(resting).byes) == (before + 2, 1)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("format", FORMATS)
def test_the_standings_after_a_round_are_those_that_were_shown_then(format, seed):
    random = Random(f"{format} {seed}")
    desk, shown = Desk(format, 11, rounds=5, tiebreaks=("buchholz", "sonneborn_berger")), {}
    while desk.pending:
        number = min(each.round for each in desk.pending)
        if number == 2 and format == "round_robin":
            desk.enter_late()
        if number == 3:
            leaving = random.choice([each for each in desk.pending if each.round == 3]).entries[0]
            desk.change(leaving, left=random.choice(["withdrawn", "disqualified"]))
        if any(each.round == number for each in desk.pending):
            desk.play_round(lambda _: won_by(random.randrange(2), random.randint(1, 60)))
            shown[number] = read_aloud(desk.snapshot), placings(desk.snapshot)
    assert len(shown) > 3
    for number, (rows, places) in shown.items():
        then = after_round(desk.snapshot, number)
        assert placings(then) == places
        assert read_aloud(then) == rows or FORMATS[format].has_bracket  # a bracket's later byes are drawn early


@pytest.fixture
def after_two_rounds(api):
    event = api.event(11, format="swiss", rounds=4, play="paper")
    event.shown = []
    for _ in range(2):
        for match in api.matches(event, "ready"):
            api.result(event, match, (20 + match["table"], 5))
        event.shown.append(api.state(event)["standings"])
    return event


def test_over_the_api(api, after_two_rounds):
    event = after_two_rounds
    first, second = (api.get(f"/tournaments/{event.id}?after_round={n}")["standings"] for n in (1, 2))
    assert [first, second] == event.shown
    assert sorted((row["points"], row["byes"]) for row in first) == [(0, 0)] * 5 + [(2, 0)] * 5 + [(2, 1)]
    for wrong in ("0", "4", "last"):
        assert api.attempt("GET", f"/tournaments/{event.id}?after_round={wrong}").status == 422


@pytest.mark.parametrize("path", ["", "/print/standings", "/tv"])
def test_points_are_shown_with_their_byes_and_their_round(app, after_two_rounds, path):
    text = Visitor(app).open(f"/tournaments/{after_two_rounds.id}{path}").response.text
    assert text.count("Byes: 1") == 2 and "After round 2" in text


@pytest.mark.parametrize("path", ["", "/print/standings"])
def test_a_page_shows_an_earlier_round(app, after_two_rounds, path):
    text = Visitor(app).open(f"/tournaments/{after_two_rounds.id}{path}?after_round=1").response.text
    assert text.count("Byes: 1") == 1 and "After round 1<" in text
