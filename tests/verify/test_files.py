"""Files as people save them, and files that are something else."""

import json

import pytest

from league.verify import offline
from league.verify.checking import MAX_BYTES, verify_files
from tests.verify.forging import OTHER_SIGNER, TEST_SIGNER, signed, vector

ROUND = vector("valid/round-2-duplicate")
TEXT = json.dumps(ROUND, ensure_ascii=False, indent="\t", sort_keys=True)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(TEXT.encode(), id="tabs and sorted keys"),
        pytest.param(json.dumps(ROUND, separators=(",", ":")).encode(), id="escaped on one line"),
        pytest.param(TEXT.replace("\n", "\r\n").encode("utf-8-sig"), id="Notepad"),
        pytest.param(TEXT.encode("utf-16"), id="PowerShell"),
        pytest.param(b"\xfe\xff" + TEXT.encode("utf-16-be"), id="big-endian"),
        pytest.param(TEXT.replace('"round": 2', '"round": 2.0').encode(), id="a whole number with a point"),
    ],
)
def test_an_archive_saved_again_still_verifies(verify, data):
    assert verify(data).status == "verified"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not_json"),
        (b"<!doctype html>", "not_json"),
        (TEXT.encode()[:-40], "not_json"),
        (b"\x89PNG\r\n\x1a\n", "not_unicode"),
        (TEXT.encode("cp1254"), "not_unicode"),
        (b'{"format": "batak-archive/1", "title": "\\ud800"}', "not_unicode"),
        (b"[]", "not_an_archive"),
        (b'{"error": "not_yet", "message": ""}', "not_an_archive"),
        (b'{"archives": null}', "not_an_archive"),
        (b'{"archives": [{"archives": []}]}', "not_an_archive"),
        (b"[" * 1_000_000, "too_deep"),
        (b'{"archives": ' + b"[" * 32 + b"]" * 32 + b"}", "too_deep"),
        (TEXT.replace('"round": 2', '"round": 1, "r\\u006fund": 2').encode(), "repeated_key"),
        (TEXT.replace('"round": 2', '"round": 2.5').encode(), "not_an_integer"),
        (TEXT.replace('"round": 2', f'"round": {2**53}').encode(), "not_an_integer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_refused_with_its_cause(verify, data, reason):
    verdict = verify(data)
    assert (verdict.code, verdict.reason) == ("format", reason)


def test_a_file_over_the_limit_is_refused_unread():
    assert verify_files([("big", b" " * (MAX_BYTES + 1))]).fault.reason == "too_large"


def test_saved_evidence_is_read_from_behind_its_verifier(verify):
    page = offline.html() + b'<script id="evidence" type="application/json">%s</script>'
    assert verify(page.replace(b">%s<", b">" + TEXT.encode() + b"<")).status == "verified"
    assert verify(page.replace(b">%s<", b">" + TEXT.encode() + b"<")[:-40]).reason == "not_json"
    assert verify(offline.html()).reason == "not_json"


def test_a_later_format_is_unsupported(verify):
    assert verify(ROUND | {"format": "batak-archive/2"}).code == "unsupported"


def test_a_wrong_shape_is_named_by_its_path(verify):
    archive = vector("valid/draw")
    archive["matches"][0]["winner"] = True
    assert verify(signed(archive)).place == {"file": "0.json", "path": "matches[0].winner"}


def test_a_bundle_counts_as_its_parts(verify):
    verdict = verify({"archives": [vector("valid/round-1"), ROUND], "receipts": [vector("receipts/ok")]})
    assert verdict.counts == {"archives": 2, "matches": 6, "deals": 18, "unplayed": 3, "receipts": 1}
    assert verify({"archives": []}).status == "nothing"


def test_further_keys_are_signed_with_the_rest(verify):
    further = {"😀": 1, "\uffff": "\x7f\u2028\x01", "__proto__": [], "10": 0, "9": 0}
    assert verify(ROUND | further).code == "signature"
    assert verify(signed(ROUND | further)).status == "verified"


def test_a_copy_with_a_broken_signature_does_not_hide_behind_the_good_one(verify):
    assert verify(ROUND, ROUND).counts["archives"] == 1
    assert verify(ROUND, ROUND | {"signature": "0" * 128}).code == "signature"


def test_a_given_key_must_be_the_signers(verify):
    assert verify(ROUND, key=TEST_SIGNER.public_key).status == "verified"
    assert verify(signed(ROUND, OTHER_SIGNER), key=TEST_SIGNER.public_key).code == "signature"


def test_two_keys_are_a_reservation(verify):
    assert verify(vector("valid/draw"), signed(ROUND, OTHER_SIGNER)).reservations == ["key_changed"]
