import pytest


@pytest.fixture
def site_settings():
    return {"BATAK_LIMITS": "off"}


@pytest.fixture
def four(api):
    """By seat: Ayşe and Can against Burak and Derya."""
    return [api.account(name) for name in ("Ayşe", "Burak", "Can", "Derya")]
