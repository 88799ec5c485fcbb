"""Names are signed apart from the archive, at each download."""

import json

import pytest
from click.testing import CliRunner

from league.cli.verify import verify as verify_command
from league.core.config import Config
from tests.verify.forging import OTHER_SIGNER, vector, with_signed_names

ROUND = vector("valid/round-2-duplicate")
NAMED = with_signed_names(ROUND)


def renamed(archive, **names):
    return archive | {"names": archive["names"] | names}


def exchanged(archive):
    players, names = archive["matches"][0]["players"], archive["names"]
    return renamed(archive, **{player: names[players[seat ^ 1]] for seat, player in enumerate(players)})


def test_signed_names_hold_and_exchanged_ones_are_a_fault(verify):
    assert (verify(NAMED).status, verify(NAMED).names) == ("verified", "signed")
    for files in ([exchanged(NAMED)], [NAMED, exchanged(NAMED)], [renamed(NAMED, stranger="Işık")]):
        found = verify(*files)
        assert (found.code, found.reason, found.proof, found.names) == (
            "signature",
            "names_signature",
            False,
            "unsigned",
        )


@pytest.mark.parametrize(
    "signature",
    [
        with_signed_names(ROUND, OTHER_SIGNER)["names"]["/signature"],
        with_signed_names(vector("valid/draw") | {"names": ROUND["names"]})["names"]["/signature"],
        NAMED["names"]["/signature"].upper(),
        [NAMED["names"]["/signature"]],
        "",
        None,
    ],
    ids=["another key's", "another archive's", "capitals", "a list", "empty", "null"],
)
def test_any_other_signature_is_a_fault(verify, signature):
    assert verify(renamed(ROUND, **{"/signature": signature})).reason == "names_signature"


@pytest.mark.parametrize("names", [exchanged(ROUND)["names"], {}, None, "/signature", ["/signature"]])
def test_without_a_signature_the_verdict_stands_and_the_names_are_unchecked(verify, names):
    found = verify(NAMED, ROUND | {"names": names})
    assert (found.status, found.names) == ("verified", "unsigned")


@pytest.mark.parametrize(("archive", "is_warned"), [(ROUND, True), (NAMED, False)])
def test_the_command_warns_in_its_second_line(tmp_path, archive, is_warned):
    (path := tmp_path / "a.json").write_text(json.dumps(archive))
    assert ("names are unchecked" in CliRunner().invoke(verify_command, [str(path)]).output.split("\n")[1]) == is_warned


def test_the_site_signs_each_download_for_as_long_as_it_has_the_key(api, verify, monkeypatch):
    event = api.event(2, play="paper", names=["Işık 😀", 'Öz "Koz" \\', "</script>", "Çağrı"])
    [match] = api.play_out(event)["matches"]
    paths = [f"/tournaments/{event.id}/{end}" for end in ("archives", "archives/1", "rounds/1/archive")]
    assert {verify(api.get(path)).names for path in (*paths, f"/matches/{match['id']}/archive")} == {"signed"}

    monkeypatch.setattr(Config, "signer", property(lambda _config: OTHER_SIGNER), raising=False)
    found = verify(api.get(paths[1]))
    assert (found.code, found.names) == (None, "unsigned")
