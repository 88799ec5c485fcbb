"""What a test does when a program that it needs is not installed."""

import os

import pytest


def skip_unless_in_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


# The longest tests have a longer form, which would not fit in CI's quarter of an hour.
IS_THOROUGH = bool(os.environ.get("BATAK_THOROUGH"))
