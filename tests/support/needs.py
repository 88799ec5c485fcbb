"""What a test does when a program that it needs is not installed."""

import os

import pytest


def skip_unless_in_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def failed_if_skipped_in_ci(report):
    """Whatever skipped it: a mark, a missing import, or an empty list of parameters."""
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"CI skips no test. {report.longrepr[-1]}"
    return report
