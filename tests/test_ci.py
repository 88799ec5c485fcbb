import os
import subprocess
import sys

import pytest

from league.core.config import ROOT

SKIPPING = {
    "test_marked.py": "@pytest.mark.skipif(True, reason='no Linux')\ndef test_it(): pass",
    "test_inside.py": "def test_it(): pytest.skip('no browser')",
    "test_import.py": "pytest.importorskip('not_installed')",
}


@pytest.mark.parametrize(("ci", "status", "summary"), [("", 0, "3 skipped"), ("true", 1, "1 failed, 2 errors")])
def test_under_ci_no_test_is_skipped(tmp_path, ci, status, summary):
    for name, source in SKIPPING.items():
        (tmp_path / name).write_text(f"import pytest\n{source}\n")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.conftest", "--continue-on-collection-errors"]
    environment = os.environ | {"CI": ci, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, summary in done.stdout) == (status, True), done.stdout
