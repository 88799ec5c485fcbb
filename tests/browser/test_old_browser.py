"""A browser older than iOS 15 or Chrome 90 is told so, and no newer one is."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from league.core.config import ROOT
from tests.browser.table import Table
from tests.support.needs import skip_unless_in_ci

# What MDN says that a release would answer to each of the page's questions.
ANSWERS = """import { has } from "./tests/compat/support.js";
const asked = {
  "aspect-ratio: 1": "css.properties.aspect-ratio",
  "overflow: clip": "css.properties.overflow.clip",
  "color: lab(0% 0 0)": "css.types.color.lab",
};
const [browser, version] = process.argv.slice(1);
console.log(JSON.stringify(Object.keys(asked).filter((question) => has(asked[question], browser, Number(version)))));"""
RELEASES = [
    ("safari_ios", 14.5, True),
    ("safari_ios", 15, False),
    ("chrome_android", 89, True),
    ("chrome_android", 90, False),
]


def node(*arguments):
    if not (ROOT / "node_modules/css-tree").exists():
        skip_unless_in_ci("The compatibility data is not installed: run npm ci")
    return subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(("name", "version", "is_told"), RELEASES)
def test_the_line_is_drawn_at_the_supported_releases(phone, server, name, version, is_told):
    known = json.loads(node("node", "--input-type=module", "-e", ANSWERS, name, str(version)))
    phone.add_init_script(f"CSS.supports = (property, value) => {known}.includes(`${{property}}: ${{value}}`)")
    phone.goto(server.public_url)
    expect(phone.locator("#old-browser")).to_have_count(int(is_told))


def test_the_message_needs_no_module_is_in_the_pages_language_and_can_be_put_away(phone, server, browser):
    phone.add_init_script("delete window.CSS")
    phone.route(
        "**/static/**/*.js", lambda route: route.continue_() if "old-browser" in route.request.url else route.abort()
    )
    phone.goto(server.public_url)
    phone.locator('a[hreflang="tr"]').dispatch_event("click")
    expect(phone.locator("html")).to_have_attribute("lang", "tr")
    with Table(server, browser) as table:
        for path in ("/lobby", "/verify", f"/tables/{table.match}", f"/tournaments/{table.event.id}/tv"):
            phone.goto(server.public_url + path)
            expect(phone.locator("#old-browser")).to_contain_text("Bu tarayıcı Batak League için çok eski")
            expect(phone.locator("#old-browser")).to_be_in_viewport(ratio=1)
            phone.get_by_role("button", name="Sayfayı yine de göster").tap()
            expect(phone.locator("#old-browser")).to_have_count(0)


def test_its_script_is_in_the_syntax_of_2009():
    written = [node("npx", "esbuild", "static/site/old-browser.js", f"--target={year}") for year in ("es5", "esnext")]
    assert written[0] == written[1]
