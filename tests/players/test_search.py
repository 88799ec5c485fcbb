import html
import re
from urllib.parse import urlencode

import pytest

from tests.support.pages import Visitor
from tests.support.showcase import HOSTILE

NAMES = ("Ayşe Işık", "İPEK ŞEN", "Ercan Öz", "Canan Gül", "Can", "100% Koz", "ali_veli", "Émile Ağa", HOSTILE, "Ece")


def search(app, text, **more):
    return Visitor(app).open("/search?" + urlencode({"q": text, **more}))


def names(page):
    return [html.unescape(name) for name in re.findall(r'<a class="lead"[^>]*>(.*?)</a>', page.response.text)]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("IŞIK", ["Ayşe Işık"]),
        ("isik  ayse", ["Ayşe Işık"]),
        ("ipek", ["İPEK ŞEN"]),
        ("s\u0327en", ["İPEK ŞEN"]),
        ("émile AGA", ["Émile Ağa"]),
        ("can", ["Can", "Canan Gül", "Ercan Öz"]),
        ("%", ["100% Koz"]),
        ("_", ["ali_veli"]),
        ("alert(", [HOSTILE]),
        ("KIRAATHANE", ["Çınaraltı Kıraathanesi"]),
        ("kis kupasi", ["Kış Kupası"]),
        (".*", []),
        ("[\\", []),
        ("\0", []),
        ("", []),
    ],
)
def test_names_are_found_as_turks_type_them_and_signs_are_text(app, api, typed, found):
    api.event(5, play="paper", names=NAMES, start=False)
    page = search(app, typed)
    assert (page.status, names(page)) == (200, found)
    assert HOSTILE not in page.response.text


def test_many_results_lead_to_pages_of_one_kind(app, api):
    api.event(26, play="paper", start=False)
    assert 'href="/search?q=misafir&amp;kind=players"' in search(app, "misafir").response.text
    first, second = (names(search(app, "misafir", kind="players", page=page)) for page in (1, 2))
    assert (len(first), len(second), len({*first, *second})) == (50, 2, 52)


def test_text_longer_than_any_name_is_refused(app):
    assert "Use at most 80 characters." in search(app, "a " * 500).text
    assert "This text is far too long." in search(app, "a " * 2000).text
