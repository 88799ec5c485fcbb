import pytest

from tests.support.pages import Visitor


@pytest.fixture
def public_log(app):
    return lambda event: Visitor(app).open(f"/tournaments/{event.id}/log").text


@pytest.fixture
def desk(app):
    """The event's organiser, signed in."""
    return lambda event: Visitor(app, event.organiser)
