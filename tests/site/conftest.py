import re
from contextlib import contextmanager

import pytest
from sqlalchemy import event as sql_events

from league.core.db import db
from league.tables.computer import driver as computer
from tests.site.scene import Scene


class WouldStore(BaseException):
    """Not an ``Exception``, so that it passes every handler of the site's."""


class Writes:
    """Notes every statement that changes the database, once it is committed."""

    def __init__(self):
        self.stored, self.pending, self.is_vetoing = [], {}, False

    def before_cursor_execute(self, connection, _cursor, statement, *_rest):
        if re.match(r"INSERT|UPDATE|DELETE", statement) and not re.search("heartbeats|stored_answers", statement):
            self.pending.setdefault(connection, []).append(statement)

    def commit(self, connection):
        statements = self.pending.pop(connection, [])
        if statements and self.is_vetoing:
            connection.connection.rollback()
            raise WouldStore
        self.stored += statements

    @contextmanager
    def vetoed(self):
        """A request goes as far as its commit and no further, so that the scene stays as it is for the next."""
        self.is_vetoing = True
        try:
            yield
        finally:
            self.is_vetoing = False


@pytest.fixture
def scene(app, api, clock, monkeypatch):
    monkeypatch.setattr(computer, "warm_up", lambda: None)
    return Scene(app, api, clock.now)


@pytest.fixture
def writes(app, scene):
    noted = Writes()
    with app.app_context():
        hooks = [(db.engine, name, getattr(noted, name)) for name in ("before_cursor_execute", "commit")]
    for hook in hooks:
        sql_events.listen(*hook)
    yield noted
    for hook in hooks:
        sql_events.remove(*hook)
