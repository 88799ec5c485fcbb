import pytest

from tests.verify.forging import following, match_in, signed, vector

FIRST, SECOND, THIRD = (vector(f"valid/round-{name}") for name in ("1", "2-duplicate", "1-completed"))


def corrected(match_id, **changes):
    later = vector("valid/round-1")
    match_in(later, match_id).update(changes)
    return following(FIRST, later)


def test_a_whole_chain_verifies_in_any_order(verify):
    assert verify(THIRD, FIRST, SECOND).reservations == ["missing_contribution", "ruling"]


def test_a_gap_between_the_archives_given_is_a_reservation(verify):
    assert "incomplete_chain" in verify(FIRST, THIRD).reservations
    assert "incomplete_chain" not in verify(SECOND, THIRD).reservations


def test_a_number_belongs_to_one_archive(verify):
    assert verify(FIRST, signed(FIRST | {"title": "Başka"})).reason == "number_reused"


def test_each_tournament_has_a_chain_of_its_own(verify):
    assert verify(FIRST, signed(SECOND | {"chain": FIRST["chain"] | {"tournament": "t2"}})).code is None


def test_a_later_archive_may_void_a_match_by_a_ruling(verify):
    assert "ruling" in verify(FIRST, corrected("m1", ruling={"winner": None, "score": [0, 0]})).reservations


def test_a_later_archive_may_change_the_result_of_a_match_without_deals(verify):
    assert verify(FIRST, corrected("m5", ending="paper", winner=0, score=[120, 80])).code is None


@pytest.mark.parametrize(
    ("match_id", "changes"),
    [("m3", {"ending": "resigned"}), ("m4", {"loser_seat": 2}), ("m6", {"players": ["a", "b", "c", "d"]})],
)
def test_a_later_archive_may_change_nothing_else(verify, match_id, changes):
    assert verify(corrected(match_id, **changes)).code is None
    assert verify(FIRST, corrected(match_id, **changes)).reason == "match_retold"


def test_a_pending_commitment_cannot_be_swapped(verify):
    swapped = following(FIRST, FIRST | {"pending": [{"id": "r1-5", "commitment": "0" * 64}]})
    assert verify(FIRST, swapped).reason == "shuffle_retold"


def test_a_revealed_seed_cannot_become_secret_again(verify):
    later = vector("valid/round-1")
    match_in(later, "m5")["shuffle"] = None
    later["pending"].append({key: value for key, value in later["shuffles"].pop().items() if key != "seed"})
    assert verify(FIRST, following(FIRST, later)).reason == "commitment_dropped"


def test_a_matchs_own_archive_must_agree_with_its_rounds(verify):
    assert verify(FIRST, signed(FIRST | {"chain": None})).code is None
    assert verify(FIRST, signed(corrected("m3", ending="resigned") | {"chain": None})).code == "chain"
