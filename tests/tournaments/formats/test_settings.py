import pytest

from league.tournaments.formats import FORMATS, check, check_late_entry
from league.tournaments.values import FormatError, Points, Settings
from tests.tournaments.formats.desk import Desk


@pytest.mark.parametrize(
    ("settings", "size", "code", "facts"),
    [
        (Settings("ladder"), None, "unknown_format", {}),
        (Settings(tiebreaks=("height",)), None, "unknown_tiebreak", {}),
        (Settings(tiebreaks=("wins", "wins")), None, "repeated_tiebreak", {}),
        (Settings(points=Points(win=1, draw=2, bye=1)), None, "points_order", {}),
        (Settings(points=Points(0, 0, 0, 0)), None, "points_order", {}),
        (Settings(points=Points(bye=3)), None, "points_order", {}),
        (Settings(points=Points(win=float("nan"))), None, "points_order", {}),
        (Settings(points=Points(win=float("inf"))), None, "points_order", {}),
        (Settings("knockout"), 1, "too_few_entries", {"least": 2}),
        (Settings("individual"), 3, "too_few_entries", {"least": 4}),
        (Settings("round_robin"), 65, "too_many_entries", {"most": 64}),
        (Settings("swiss"), 1025, "too_many_entries", {"most": 1024}),
        (Settings("swiss", rounds=0), None, "too_few_rounds", {"least": 1}),
        (Settings("swiss", rounds=6), 6, "too_many_rounds", {"most": 5, "entries": 6}),
        (Settings("swiss", rounds=11), 20, "round_robin_instead", {"most": 10, "entries": 20}),
        (Settings("swiss", rounds=51), 100, "too_many_rounds", {"most": 50, "entries": 100}),
        (Settings("individual", rounds=8), 8, "too_many_rounds", {"most": 7, "entries": 8}),
        (Settings("groups", groups=0), None, "too_few_groups", {"least": 1}),
        (Settings("groups", groups=4), 7, "too_many_groups", {"most": 3, "entries": 7}),
        (Settings("groups", groups=2), 129, "group_too_large", {"most": 64, "groups": 3}),
        (Settings("groups", qualifiers=0), None, "too_few_qualifiers", {"least": 1}),
        (Settings("groups", groups=1, qualifiers=1), None, "too_few_qualifiers", {"least": 2}),
        (Settings("groups", groups=2, qualifiers=4), 7, "too_many_qualifiers", {"most": 3}),
    ],
)
def test_an_impossible_event_is_refused_with_its_reason(settings, size, code, facts):
    with pytest.raises(FormatError) as refusal:
        check(settings, size)
    assert (refusal.value.code, refusal.value.facts) == (code, facts)


@pytest.mark.parametrize("name", FORMATS)
def test_the_defaults_start_the_smallest_and_the_largest_field(name):
    for size in (FORMATS[name].min_entries, FORMATS[name].max_entries):
        assert len({entry for fixture in Desk(name, size).snapshot.fixtures for entry in fixture.entries}) == size


@pytest.mark.parametrize("name", ["knockout", "double_elimination", "groups"])
def test_a_bracket_takes_no_late_entry(name):
    with pytest.raises(FormatError, match="no_late_entry"):
        check_late_entry(Desk(name, 5).snapshot)
