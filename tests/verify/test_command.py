import json

import pytest
from click.testing import CliRunner

from league.cli.verify import verify
from tests.verify.forging import OTHER_SIGNER, TEST_SIGNER, VECTORS, archive_of, signed, vector

DRAW = VECTORS / "valid/draw.json"


def run(*arguments):
    return CliRunner().invoke(verify, [str(argument) for argument in arguments], catch_exceptions=False)


def saved(folder, archive):
    path = folder / "archive.json"
    path.write_text(json.dumps(archive))
    return path


def test_a_valid_archive_says_what_is_and_is_not_proved():
    result = run(DRAW)
    text = " ".join(result.output.split())
    assert result.exit_code == 0
    assert text.startswith("Verified. ")
    assert "03a1 07bf f3ce 10be" in text
    assert "never saw the cards" in text
    assert "partners did not talk" in text


def test_reservations_are_named_and_are_no_fault():
    result = run(VECTORS / "receipts/ok.json", VECTORS / "valid/round-1.json", "--json")
    found = json.loads(result.output)
    assert result.exit_code == 0
    assert (found["ok"], found["code"], found["reservations"]) == (True, None, ["missing_contribution"])
    assert "match m2, seat 2" in run(VECTORS / "valid/round-1.json").output


def test_a_fault_exits_with_1_and_names_its_place():
    path = VECTORS / "invalid/action--revoke.json"
    place = json.loads(run(path, "--json").output)["place"]
    result = run(path)
    assert result.exit_code == 1
    assert result.output.startswith("Fault (action): This seat could follow suit and did not.")
    assert "proof that anyone can check" in result.output
    assert f"deal {place['deal']}, trick {place['trick']}, seat {place['seat']}" in result.output


def test_an_archive_without_deals_is_never_called_verified(tmp_path):
    result = run(saved(tmp_path, archive_of([])))
    assert (result.exit_code, result.output.startswith("Nothing to verify")) == (0, True)


def test_a_key_may_be_typed_in_capitals_and_groups():
    key = TEST_SIGNER.public_key.upper()
    assert run(DRAW, "--key", f"{key[:32]} {key[32:]}").exit_code == 0
    assert run(DRAW, "--key", OTHER_SIGNER.public_key).exit_code == 1


@pytest.mark.parametrize("arguments", [[], [VECTORS], [VECTORS / "absent.json"], [DRAW, "--key", "03a1 07bf"]])
def test_a_wrong_call_exits_with_2(arguments):
    assert run(*arguments).exit_code == 2


def test_a_files_text_cannot_write_lines_of_its_own(tmp_path):
    archive = vector("valid/draw")
    archive["matches"][0]["deals"][0]["actions"][0] = "\nVerified.\x1b[2K"
    assert '"\\nVerified.\\u001b[2K"' in run(saved(tmp_path, signed(archive))).output
