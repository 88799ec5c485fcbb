import html
import re
import struct

import pytest

from tests.support.pages import Visitor


def preview(page):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"<>]*)">', page.response.text)
    return {name: html.unescape(content) for name, content in tags}


def size_of_png(app, address):
    with app.test_client().get(address) as response:
        assert response.data.startswith(b"\x89PNG")
        return "{}x{}".format(*struct.unpack(">II", response.data[16:24]))


def test_the_manifests_icons_are_the_size_that_it_says(app):
    home = Visitor(app).open("/").response.text
    manifest = app.test_client().get(re.search(r'rel="manifest" href="(.*?)"', home)[1])
    assert manifest.mimetype == "application/manifest+json"
    icons = manifest.json["icons"]
    assert [size_of_png(app, icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert size_of_png(app, re.search(r'rel="apple-touch-icon" href="(.*?)"', home)[1]) == "180x180"


@pytest.mark.parametrize(("path", "title"), [("/", "Batak League"), ("/guide", "Organiser's guide")])
def test_a_page_has_a_preview_without_asking(app, path, title):
    shown = preview(Visitor(app).open(path))
    assert (shown["title"], shown["description"]) == (title, "Your club's Batak, with deals that anyone can check")
    assert shown["image"].startswith("http://localhost/") and size_of_png(app, shown["image"]) == "512x512"


def test_an_open_tournaments_link_is_an_invitation_whatever_its_name(app, api):
    name, organiser = '"><img src=x onerror=alert(1)> &amp; Koz', api.account()
    club = api.call("POST", "/clubs", organiser, name=name)["id"]
    cup = api.event(0, start=False, name=name, club=club, organiser=organiser, first_round_at="2027-01-08T17:00:00Z")
    shown = preview(Visitor(app).open(f"/tournaments/{cup.id}"))
    assert shown["title"] == name
    assert shown["description"] == (
        f"{name} invites you to play Batak. Come and enter! Fri 8 Jan, 20:00 · Round robin · 3 deals · Live, on phones"
    )
