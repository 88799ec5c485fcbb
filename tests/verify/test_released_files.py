import pytest

from tests.operating.releases import RECORDED, departures

KEPT = ("code", "status", "proof", "place", "reservations", "reserved", "counts")


@pytest.mark.parametrize("release", RECORDED, ids=str)
@pytest.mark.parametrize("verifier", ["in_python", "in_javascript"])
def test_a_releases_archives_and_receipts_keep_their_verdicts(request, verifier, release):
    verify = request.getfixturevalue(verifier)
    for case in release.facts["verdicts"]:
        verdict = verify([(name, (release.folder / name).read_bytes()) for name in case["files"]])
        assert list(departures(vars(verdict), {key: case["verdict"][key] for key in KEPT})) == [], case["files"]
