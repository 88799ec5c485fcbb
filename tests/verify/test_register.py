import pytest

from league.verify import register
from tests.support.audit import audit
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, sit_down
from tests.verify.forging import signed_digest


def walk(api, name, query=""):
    rows, address = [], f"/api/v1/{name}{query}"
    while address:
        page = follow(api, address)
        rows, address = rows + page[name], page["next"]
    return rows


def follow(api, address):
    return api.get(address.removeprefix("/api/v1"))


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(register, "PAGE_SIZE", 2)


def test_a_commitment_is_listed_from_its_pairing_and_its_archive_from_the_end(app, api):
    event, other = api.event(4), api.event(2)
    published = {match["shuffle"]["id"]: match for each in (event, other) for match in api.matches(each)}
    listed = walk(api, "commitments")
    assert [(row["id"], row["commitment"], row["in_use"], row["matches"]) for row in listed] == [
        (each, match["shuffle"]["commitment"], True, [{"id": match["id"], "archive": None}])
        for each, match in sorted(published.items())
    ]
    assert len(walk(api, "commitments", f"?tournament={event.id}")) == len(published) - 1 == 6

    [match] = api.matches(other)
    seats = [InProcessSeat(app, match["id"], account) for account in other.seats(match)]
    sit_down(seats)
    seats[0].send("resign")
    [row] = walk(api, "commitments", f"?tournament={other.id}")
    archive = follow(api, row["matches"][0]["archive"])
    assert (row["in_use"], archive["shuffles"][0]["commitment"], audit(archive)) == (False, row["commitment"], [])


def test_every_archive_is_listed_with_its_digest_even_once_it_is_replaced(api):
    event = api.event(4, play="paper")
    api.play_out(event)
    api.result(event, api.matches(event)[0], (1, 2), reason="Misread")
    api.play_out(api.event(2, play="paper"))
    listed = walk(api, "archives", f"?tournament={event.id}")
    chain = api.get(f"/tournaments/{event.id}/archives")["archives"][::-1]
    assert [(row["number"], row["round"]) for row in listed] == [(4, 1), (3, 3), (2, 2), (1, 1)]
    assert [follow(api, row["url"]) for row in listed] == chain
    assert [row["digest"] for row in listed] == [signed_digest(archive) for archive in chain]
    assert len(walk(api, "archives")) == 5


def test_the_page_finds_a_commitment_as_it_is_pasted(app, api):
    event = api.event(4)
    wanted, other = api.matches(event, "ready")
    commitment = wanted["shuffle"]["commitment"]
    for typed in (f" {commitment[:32].upper()} {commitment[32:]}", wanted["shuffle"]["id"], wanted["id"]):
        text = Visitor(app).open(f"/verify/commitments?q={typed}").text
        assert f"{commitment} Shuffle" in text
        assert other["shuffle"]["commitment"] not in text
    assert "no such commitment" in Visitor(app).open("/verify/commitments?q=nothing%00").text


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/archives?page=0", 422),
        ("/commitments?page=99999999999999999999", 422),
        ("/commitments?tournament=%00", 422),
        ("/tournaments/none/archives/1", 404),
        ("/tournaments/%00/archives/99999999999999999999", 404),
    ],
)
def test_a_wrong_address_is_refused(api, path, status):
    assert api.attempt("GET", path).status == status
