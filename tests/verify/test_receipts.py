from engine import shuffle
from tests.verify.forging import OTHER_SIGNER, TEST_SIGNER, match_in, signed, vector

ROUND, RECEIPT = vector("valid/round-1"), vector("receipts/ok")


def without_the_first_match(**changes):
    return signed(ROUND | {"matches": ROUND["matches"][1:]} | changes)


def test_a_receipt_whose_match_is_not_given_is_unchecked(verify):
    assert verify(vector("valid/draw"), RECEIPT).reservations == ["receipt_unchecked"]
    assert verify(RECEIPT).status == "nothing"


def test_a_lock_needs_its_signature_even_without_an_archive(verify):
    assert verify(RECEIPT | {"signature": OTHER_SIGNER.sign(RECEIPT["lock"])}).code == "signature"


def test_a_receipt_must_carry_the_given_key_too(verify):
    forged = RECEIPT | {"site_key": OTHER_SIGNER.public_key, "signature": OTHER_SIGNER.sign(RECEIPT["lock"])}
    assert verify(ROUND, forged, key=TEST_SIGNER.public_key).code == "signature"


def test_a_locked_match_cannot_be_hidden_by_calling_its_shuffle_unused(verify):
    unused = ROUND["shuffles"][0] | {"pledges": [], "contributions": []}
    hiding = without_the_first_match(shuffles=[unused, *ROUND["shuffles"][1:]])
    assert verify(hiding).code is None
    assert verify(hiding, RECEIPT).reason == "lock_broken"


def test_a_pending_shuffle_must_have_the_commitment_of_the_lock(verify):
    def pending(commitment):
        return without_the_first_match(
            shuffles=ROUND["shuffles"][1:], pending=[{"id": "r1-0", "commitment": commitment}]
        )

    assert "receipt_unchecked" in verify(pending(ROUND["shuffles"][0]["commitment"]), RECEIPT).reservations
    assert verify(pending("0" * 64), RECEIPT).reason == "lock_broken"


def test_only_what_one_key_signed_is_proof(verify):
    other_seating = vector("receipts/receipt--other-seating")
    forged = other_seating | {
        "site_key": OTHER_SIGNER.public_key,
        "signature": OTHER_SIGNER.sign(other_seating["lock"]),
    }
    verdicts = [
        verify(ROUND, receipt)
        for receipt in (other_seating, forged, RECEIPT | {"match": "m2"}, vector("receipts/receipt--other-hand"))
    ]
    assert [(each.reason, each.proof) for each in verdicts] == [
        ("lock_broken", True),
        ("lock_broken", False),
        ("receipt_lock", False),
        ("receipt_hand", False),
    ]


def test_one_match_locked_under_two_shuffles_is_proof(verify):
    lock = RECEIPT["lock"].replace(" r1-0 ", " another ")
    assert verify(ROUND, RECEIPT | {"lock": lock, "signature": TEST_SIGNER.sign(lock)}).proof


def test_a_listed_contribution_must_be_the_one_sent(verify):
    assert verify(ROUND, RECEIPT | {"contribution": "0" * 64}).reason == "receipt_contribution"


def test_a_contribution_left_out_is_a_reservation_and_no_fault(verify):
    archive = vector("valid/round-1")
    archive["shuffles"][0]["contributions"][1] = None
    match_in(archive, "m1").update(deals=[], score=[0, 0], winner=None, ending="stopped")
    verdict = verify(signed(archive), RECEIPT | {"deals": [], "ending": None})
    assert {"code": "missing_contribution", "place": {"match": "m1", "seat": 1}} in verdict.reserved


def test_a_hand_seen_in_a_deal_that_was_left_out_is_still_checked(verify):
    archive = vector("valid/round-1")
    match = match_in(archive, "m1")
    match.update(deals=match["deals"][:1], score=match["deals"][0]["score"], winner=None, ending="stopped")
    first, second, third = RECEIPT["deals"]

    def having_seen(*deals):
        return verify(signed(archive), RECEIPT | {"deals": [first, *deals], "ending": "stopped"}).reason

    assert having_seen(second | {"actions": []}) is None
    assert having_seen(third | {"actions": []}) == "receipt_hand"
    assert having_seen(second) == "receipt_action"
    assert having_seen(None, third) == "receipt_deal"


def test_a_hand_may_be_kept_in_any_order(verify):
    revealed = ROUND["shuffles"][0]
    hand = shuffle.hands(shuffle.key("r1-0", revealed["seed"], revealed["contributions"]), 1)[1]
    assert verify(ROUND, RECEIPT | {"deals": [{"hand": hand[::-1], "actions": []}]}).counts["receipts"] == 1
