import mimetypes

import pytest

from league.core.config import ROOT

EXPECTED = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml; charset=utf-8",
    ".ts": "text/plain; charset=utf-8",
    "": "text/plain; charset=utf-8",
}


@pytest.mark.parametrize("hosts_word", [None, "text/plain", "application/javascript"])
def test_every_kind_of_file_has_our_type_whatever_the_host_says(app, monkeypatch, hosts_word):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: (hosts_word, None))
    files = sorted(
        (path for path in (ROOT / "static").rglob("[!.]*") if path.is_file()), key=lambda f: f.stat().st_size
    )
    for suffix, largest in {file.suffix: file for file in files}.items():
        with app.test_client().get(largest.relative_to(ROOT).as_posix(), headers={"Accept-Encoding": "br"}) as answer:
            assert answer.content_type == EXPECTED[suffix]
            assert answer.content_encoding == "br" or suffix not in (".js", ".css")


def test_a_missing_script_is_not_called_one(app):
    answer = app.test_client().get("/static/site/missing.js")
    assert (answer.status_code, answer.mimetype) == (404, "text/html")
