"""The pages whose cost must not grow with the site, and a count of the queries that each makes."""

from contextlib import contextmanager

from sqlalchemy import event as sql_events

from league.accounts import passwords
from league.accounts.models import Person
from league.core.config import config
from league.core.db import db, transaction
from league.core.times import utc_now
from league.ratings import boards
from tests.support.api import PASSWORD, Account
from tests.support.pages import Visitor


@contextmanager
def queries_of(app):
    sent = []

    def note(_connection, _cursor, statement, *_rest):
        sent.append(statement)

    with app.app_context():
        engine = db.engine
    sql_events.listen(engine, "before_cursor_execute", note)
    try:
        yield sent
    finally:
        sql_events.remove(engine, "before_cursor_execute", note)


def pages_of(app, event_id):
    """By name, a client and an address on a synthetic site. The player is halfway down this week's board."""
    with app.app_context():
        week = boards.week_of(utc_now(), config().zone)
        board, last_week = boards.rows(week, club_id="c0"), boards.week_after(week, -1)
        player = board[len(board) // 2].person_id
        password_hash = passwords.hashed(PASSWORD)
        with transaction():
            db.session.get_one(Person, player).password_hash = password_hash
    signed_out, signed_in = app.test_client(), Visitor(app, Account(player, "")).client
    return {
        "home, signed out": (signed_out, "/"),
        "home, signed in": (signed_in, "/"),
        "standings": (signed_in, f"/tournaments/{event_id}"),
        "open week": (signed_in, "/boards/weekly"),
        "closed week": (signed_in, f"/boards/weekly/{last_week}"),
        "club's open week": (signed_in, "/clubs/c0/board"),
        "club's closed week": (signed_in, f"/clubs/c0/board/{last_week}"),
        "all-time board": (signed_in, "/ratings"),
        "club's ratings": (signed_in, "/clubs/c0/ratings"),
        "profile": (signed_out, f"/players/{player}"),
        "match history": (signed_out, f"/players/{player}/matches"),
        "search, a common name": (signed_out, "/search?q=ayse"),
        "search, a rare name": (signed_out, "/search?q=p77+a"),
        "lobby": (signed_in, "/lobby"),
        "register of commitments": (signed_out, "/verify/commitments"),
        "aces of the site": (signed_out, "/verify/aces"),
        "aces of a player": (signed_out, f"/players/{player}/aces"),
    }
