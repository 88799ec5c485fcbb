import pytest

from tests.support.pages import Visitor
from tests.support.sockets import seats_at, sit_down


@pytest.fixture
def public_log(app):
    return lambda event: Visitor(app).open(f"/tournaments/{event.id}/log").text


@pytest.fixture
def desk(app):
    """The event's organiser, signed in."""
    return lambda event: Visitor(app, event.organiser)


@pytest.fixture
def hall(app, api, desk):
    """Four tables in play, and the desk."""
    event = api.event(8)
    tables = [seats_at(app, event, match) for match in api.matches(event, "ready")]
    for seats in tables:
        sit_down(seats)
    return event, tables, desk(event).open(f"/tournaments/{event.id}/desk")
