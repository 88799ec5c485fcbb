"""The two verifiers behind one call, so that each rule is tested on both."""

import json
from types import SimpleNamespace

import pytest

from league.verify.checking import verify_files
from tests.verify.forging import as_files

SHARED_KEYS = ("code", "status", "reservations", "reserved", "counts")
IN_THE_PAGE = """async ([files, key]) => {
  const { verifyFiles } = await import("/static/js/verify/checking/verifier.js");
  const { hexToBytes } = await import("/static/vendor/noble-hashes/utils.js");
  const given = files.map(([name, hex]) => ({ name, bytes: hexToBytes(hex) }));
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


@pytest.fixture(scope="module")
def script_page(browser, server):
    """A page of the site on plain http, from which its modules can be imported."""
    page = browser.new_page()
    page.goto(f"{server.public_url}/verify")
    yield page
    page.close()


@pytest.fixture(scope="module")
def in_javascript(script_page):
    def run(files, key=None):
        found = json.loads(script_page.evaluate(IN_THE_PAGE, [[[name, data.hex()] for name, data in files], key]))
        fault = found["fault"] or {}
        shared = {name: found[name] for name in SHARED_KEYS}
        return SimpleNamespace(**shared, reason=fault.get("reason"), place=fault.get("place"))

    return run


@pytest.fixture(params=["in_python", "in_javascript"])
def verify(request):
    run = request.getfixturevalue(request.param)
    return lambda *contents, key=None: run(as_files(*contents), key)
