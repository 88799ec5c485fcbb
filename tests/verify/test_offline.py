"""The verifier as one file."""

import hashlib
import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from league.core.config import ROOT
from league.verify import offline
from tests.browser.table import serious_violations
from tests.verify.forging import VECTORS, vector

DRAW = VECTORS / "valid/draw.json"


def test_anyone_builds_the_sites_file_from_source_with_python_alone(app, tmp_path):
    """The copy has Windows' line ends, and Python is kept from every installed package."""
    for folder in ("league/verify", "templates/verify", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for path in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    command = [sys.executable, "-S", "-E", "-m", "league.verify.offline", "built.html"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    served = app.test_client().get("/verify/batak-verify.html")
    digest = hashlib.sha256(served.data).hexdigest()
    assert served.headers["Content-Disposition"] == "attachment"
    assert (tmp_path / "built.html").read_bytes() == served.data
    assert printed == f"{digest}  built.html\n"
    assert digest in app.test_client().get("/verify").text


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    path = tmp_path_factory.mktemp("downloads") / "batak-verify.html"
    path.write_bytes(offline.html())
    with browser.new_context(offline=True, locale="en", viewport={"width": 390, "height": 800}) as context:
        page, wrong = context.new_page(), []
        page.on("pageerror", lambda error: wrong.append(error.message))
        page.on("console", lambda said: said.type == "error" and wrong.append(said.text))
        page.on("request", lambda request: request.url.startswith((path.as_uri(), "data:")) or wrong.append(request))
        page.goto(path.as_uri())
        yield page
    assert wrong == []


def test_it_verifies_from_a_file_address_and_is_green_only_for_the_key_that_was_typed(page):
    page.set_input_files("#verify-files", DRAW)
    verdict = page.locator('[data-verdict="verified"]')
    for typed, tone, headline in [
        ("", "warn", "Consistent, but whose key is it?"),
        ("03a1", "warn", "Consistent, but whose key is it?"),
        ("03a1 07bf f3ce 10bf", "warn", "Consistent, but signed with another key"),
        (" 03A1 07BF\u00a0F3CE-10BE", "good", "Verified"),
        (vector("valid/draw")["site_key"], "good", "Verified"),
    ]:
        page.get_by_label("The site's fingerprint").fill(typed)
        expect(verdict.locator("h2")).to_have_text(headline, timeout=20_000)
        assert verdict.get_attribute("data-tone") == tone
    expect(page.locator(".dealt-card")).to_have_count(52)
    assert serious_violations(page) == []


def test_it_keeps_its_verdict_in_turkish_and_finds_the_fault_in_a_saved_bundle(page):
    page.set_input_files("#verify-files", DRAW)
    page.get_by_label("The site's fingerprint").fill("03a1 07bf f3ce 10be")
    expect(page.locator(".verdict [data-names]")).to_contain_text("The names are unchecked", timeout=20_000)
    assert "Nothing has changed" not in page.locator("#verify-report").inner_text()
    page.get_by_role("link", name="Türkçe").click()
    expect(page.locator(".verdict h2")).to_have_text("Doğrulandı")
    expect(page.locator(".audited")).to_contain_text("Koz çakıldıktan sonra")
    expect(page.get_by_role("heading", level=1)).to_have_accessible_name("Desteyi doğrula")
    bundle = {"archives": [vector("valid/round-1")], "receipts": [vector("receipts/receipt--other-seating")]}
    page.set_input_files("#verify-files", {"name": "b.json", "mimeType": "", "buffer": json.dumps(bundle).encode()})
    expect(page.locator("[data-proof]")).to_contain_text("herkesin denetleyebileceği bir kanıt", timeout=20_000)
