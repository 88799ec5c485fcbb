from itertools import product
from random import Random

import pytest

from engine import shuffle
from engine.rules import Rules
from tests.verify.forging import archive_of, match_in, random_table, signed, vector


def timed_out_after(actions, **changes):
    revealed, match = random_table(Random(1), "m", stop_after=actions)
    return archive_of([(revealed, match | changes)])


def changed(name, match_id=None, **changes):
    archive = vector(f"valid/{name}")
    (match_in(archive, match_id) if match_id else archive["matches"][0]).update(changes)
    return signed(archive)


def test_a_deal_with_no_action_yet_may_be_listed_or_left_out(verify):
    first_deal = timed_out_after(None)["matches"][0]["deals"][0]
    listed = timed_out_after(len(first_deal["actions"]))
    assert listed["matches"][0]["deals"] == [first_deal, {"actions": [], "score": None}]
    assert verify(listed).status == "verified"
    assert verify(timed_out_after(len(first_deal["actions"]), deals=[first_deal])).status == "verified"


def test_only_the_seat_that_had_to_move_loses_on_time(verify):
    loser = timed_out_after(20)["matches"][0]["loser_seat"]
    partner = (loser + 2) % 4
    assert verify(timed_out_after(20, loser_seat=partner)).reason == "other_loser"
    assert verify(timed_out_after(20, loser_seat=partner, ending="resigned")).status == "verified"


def test_the_declarer_loses_on_time_for_the_open_hand(verify):
    actions = timed_out_after(None)["matches"][0]["deals"][0]["actions"]
    first_lead = len(actions) - 52
    declarer = timed_out_after(first_lead)["matches"][0]["loser_seat"]
    assert verify(timed_out_after(first_lead + 2, loser_seat=declarer)).status == "verified"
    assert verify(timed_out_after(first_lead + 2, loser_seat=(declarer + 2) % 4)).code == "result"


def test_a_match_stopped_between_its_lock_and_its_deal_has_reservations(verify):
    archive = timed_out_after(0, deals=[], ending="stopped", winner=None, loser_seat=None)
    archive["shuffles"][0]["contributions"] = [None] * 4
    assert verify(signed(archive)).reservations == ["cut_short", "missing_contribution"]


@pytest.mark.parametrize(
    "result",
    [
        {"ending": "forfeit", "winner": None, "score": [0, 0]},
        {"ending": "paper", "winner": 1, "score": [-1_000_000, 1_000_000]},
        {"ending": "stopped", "winner": None, "score": [0, 0]},
    ],
)
@pytest.mark.parametrize("shuffle_id", [None, "s-m"])
def test_a_match_that_was_never_dealt_has_nothing_to_verify(verify, result, shuffle_id):
    archive = timed_out_after(0, deals=[], loser_seat=None, shuffle=shuffle_id, **result)
    archive["shuffles"][0] |= {"pledges": [], "contributions": []}
    verdict = verify(signed(archive))
    assert (verdict.code, verdict.status, verdict.reservations) == (None, "nothing", [])


def test_an_archive_without_matches_has_nothing_to_verify(verify):
    assert verify(archive_of([])).status == "nothing"


def test_a_locked_match_cannot_be_called_a_forfeit(verify):
    assert verify(timed_out_after(0, deals=[], ending="forfeit", loser_seat=None)).code == "result"


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("draw", {"ending": "called"}),
        ("draw", {"ending": "thirteen"}),
        ("draw", {"ending": "stopped"}),
        ("draw", {"ending": "resigned", "loser_seat": 0, "winner": 1}),
        ("draw", {"winner": 0}),
        ("draw", {"loser_seat": 0, "winner": 1}),
        ("thirteen", {"ending": "played"}),
        ("thirteen", {"ending": "called"}),
        ("called", {"ending": "stopped"}),
        ("called", {"deals": [], "score": [0, 0], "winner": None}),
    ],
)
def test_a_result_must_follow_from_the_play(verify, name, changes):
    assert verify(changed(name, **changes)).code == "result"


@pytest.mark.parametrize("name", ["draw", "thirteen"])
def test_no_deal_follows_the_end(verify, name):
    deals = vector(f"valid/{name}")["matches"][0]["deals"]
    assert verify(changed(name, deals=[*deals, {"actions": [], "score": None}])).reason == "extra_deal"


def test_the_total_is_the_sum_of_the_finished_deals(verify):
    assert verify(changed("round-1", "m3", score=[-70, 81])).reason == "match_score"


def test_a_card_that_was_not_dealt_is_named_with_its_place(verify):
    archive = vector("valid/forced-seven")
    actions = archive["matches"][0]["deals"][1]["actions"]
    revealed = archive["shuffles"][0]
    hands = shuffle.hands(shuffle.key(revealed["id"], revealed["seed"], revealed["contributions"]), 2)
    seat = next(seat for seat, hand in enumerate(hands) if actions[-1] in hand)
    card = actions[-1] = actions[5]
    place = {"file": "0.json", "match": "m-b2713a26", "deal": 2, "trick": 13, "seat": seat, "card": card}
    assert verify(signed(archive)).place == place


def test_both_verifiers_follow_any_house_rules_to_the_end(verify):
    random, endings = Random(17), set()
    for deals, scoring, target in product((1, 4, 21), ("standard", "tricks"), (None, 9, 120)):
        archive = archive_of([random_table(random, "m", Rules(deals, scoring=scoring, target=target))])
        assert verify(archive).status == "verified"
        endings.add(archive["matches"][0]["ending"])
    assert endings >= {"played", "target"}
