"""What a test does when a program that it needs is not installed."""

import os

import pytest


def skip_unless_in_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
