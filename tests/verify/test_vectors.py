import hmac
import itertools

import pytest

from tests.verify.forging import SHUFFLE_VECTORS, VECTORS, vector

RESERVATIONS = {
    "called": ["cut_short"],
    "round-1": ["missing_contribution"],
    "round-1-completed": ["missing_contribution", "ruling"],
}


def names_in(folder):
    return sorted(path.stem for path in (VECTORS / folder).iterdir())


def code_in(name):
    return None if name.startswith("ok") else name.split("--")[0]


@pytest.mark.parametrize("name", names_in("valid"))
def test_a_valid_archive_verifies(verify, name):
    verdict = verify(vector(f"valid/{name}"))
    assert (verdict.code, verdict.reservations) == (None, RESERVATIONS.get(name, []))
    assert verdict.status == ("reservations" if name in RESERVATIONS else "verified")


@pytest.mark.parametrize("name", names_in("invalid"))
def test_an_invalid_archive_gives_the_code_in_its_name(verify, name):
    assert verify(vector(f"invalid/{name}")).code == code_in(name)


@pytest.mark.parametrize(
    ("folder", "name"), [(folder, name) for folder in ("chain", "receipts") for name in names_in(folder)]
)
def test_a_chain_or_receipt_gives_its_code_only_beside_the_first_round(verify, folder, name):
    first, other = vector("valid/round-1"), vector(f"{folder}/{name}")
    assert verify(first, other).code == verify(other, first).code == code_in(name)
    assert verify(other).code is None


@pytest.mark.parametrize("case", SHUFFLE_VECTORS["cases"], ids=lambda case: case["id"])
def test_the_browser_shuffles_as_the_vectors_do(script_page, case):
    found = script_page.evaluate(
        """async ([{ id, seed, contributions, pledges, seating, signature, deals }, siteKey]) => {
          const fair = await import("/static/engine/shuffle.js");
          const { digest, signatureHolds } = await import("/static/engine/signing.js");
          const commitment = fair.commitment(id, seed);
          const lock = fair.lockText(id, commitment, digest(seating), pledges);
          const key = fair.shuffleKey(id, seed, contributions);
          return {
            commitment, lock, key,
            pledges: contributions.map((each, index) => (each ? fair.pledge(id, index, each) : pledges[index])),
            signature: signatureHolds(siteKey, lock, signature) && signature,
            first_dealer: fair.firstDealer(key),
            deals: deals.map((_, index) => fair.hands(key, index + 1).map((hand) => hand.join(" "))),
          };
        }""",
        [case, SHUFFLE_VECTORS["site_key"]],
    )
    assert found == {name: case[name] for name in found}


@pytest.mark.parametrize("case", SHUFFLE_VECTORS["cases"], ids=lambda case: case["id"])
def test_the_manuals_code_shuffles_as_the_vectors_do(case):
    manual = (VECTORS.parents[1] / "docs/fair-deal.md").read_text("utf-8")
    names = {"hmac": hmac, "itertools": itertools, "key": case["key"]}
    exec(manual.split("```python")[1].split("```")[0], names)
    assert names["first_dealer"] == case["first_dealer"]
    assert [set(hand) for hand in names["hands"](2)] == [set(hand.split()) for hand in case["deals"][1]]
