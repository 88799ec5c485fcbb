"""The two verifiers behind one call, so that each rule is tested on both."""

import json
from types import SimpleNamespace

import pytest

from league.core.config import ROOT
from league.verify.checking import verify_files
from tests.verify.forging import as_files

SHARED_KEYS = ("code", "status", "proof", "reservations", "reserved", "counts", "names")
# Bytes travel as Latin-1 inside one JSON text, which Playwright passes on far faster than a structure.
IN_THE_PAGE = """async (call) => {
  const { verifyFiles } = await import("/static/verify/checking/verifier.js");
  const [files, key] = JSON.parse(call);
  const given = files.map(([name, text]) => ({ name, bytes: Uint8Array.from(text, (each) => each.charCodeAt(0)) }));
  const { archives, receipts, ...verdict } = verifyFiles(given, { key });
  return JSON.stringify(verdict);
}"""


@pytest.fixture(scope="session")
def in_python():
    def run(files, key=None):
        verdict = verify_files(files, key)
        found = verdict.as_json()
        shared = {name: found[name] for name in SHARED_KEYS}
        return SimpleNamespace(**shared, reason=verdict.fault and verdict.fault.reason, place=found["place"])

    return run


@pytest.fixture(scope="session")
def script_page(browser):
    """A page on plain http, from which the site's modules can be imported. They come straight from the disk."""
    page = browser.new_page()
    page.route("**/static/**", lambda route: route.fulfill(path=ROOT / route.request.url.split("/", 3)[3]))
    page.goto("http://batak.test/static/site/theme.css")
    yield page
    page.close()


@pytest.fixture(scope="session")
def in_javascript(script_page):
    def run(files, key=None):
        call = json.dumps([[[name, data.decode("latin-1")] for name, data in files], key])
        found = json.loads(script_page.evaluate(IN_THE_PAGE, call))
        fault = found["fault"] or {}
        shared = {name: found[name] for name in SHARED_KEYS}
        return SimpleNamespace(**shared, reason=fault.get("reason"), place=fault.get("place"))

    return run


@pytest.fixture(params=["in_python", "in_javascript"])
def verify(request):
    run = request.getfixturevalue(request.param)
    return lambda *contents, key=None: run(as_files(*contents), key)
