"""Limits of rate and size. A club shares one Wi-Fi address, so those by address are wide and by account tight."""

from collections.abc import Callable
from typing import Any

from flask_babel import gettext as _
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter

from league.core.errors import TooMany

limiter = Limiter(get_remote_address)
_alone = FixedWindowRateLimiter(MemoryStorage())

# Room for 200 people who each sign up, slip twice and sign in, within five minutes.
by_address = limiter.shared_limit("1000 per 5 minutes", scope="entrance", methods=["POST"])
# These read a person's or a tournament's whole history.
long_downloads = limiter.shared_limit("300 per 5 minutes", scope="long downloads")
new_practice = limiter.shared_limit("300 per hour", scope="practice", methods=["POST"])

WRONG_PASSWORDS_FROM_ONE_ADDRESS = "10 per 5 minutes"
WRONG_PASSWORDS_FROM_ANYWHERE = "100 per hour"
# Only wrong codes count, so this is three slips each for 200 guests. See docs/people.md for a guesser's odds.
WRONG_CODES_FROM_ONE_ADDRESS = "600 per 5 minutes"
LETTERS_ON_REQUEST = "5 per hour"  # for one account, and to one mailbox
HINTS = "30 per minute"
SOCKET_EVENTS, SOCKET_EVENT_SECONDS = 200, 10
SOCKET_EVENTS_BEFORE_HANGING_UP = 1_000
SOCKETS_OF_A_PROCESS = 10_000
SHARE_OF_CONNECTIONS_FOR_SOCKETS = 5 / 6  # the rest is for pages, and for telling the next socket no
SOCKETS_FROM_ONE_ADDRESS = 2_000
SOCKETS_OF_A_PERSON = 30
ROOMS_OF_A_SOCKET = 200  # two for each table that it has joined, and one for each list that it follows
OPEN_TABLES_OF_A_CLUB = 2_000  # with more, it starts no further tournament
OPEN_PRACTICE_TABLES = 500
MAX_REQUEST_BYTES = 3 * 1024 * 1024
MOST_BACKUP_MEGABYTES = 200  # that the administrator's page restores
MAX_SOCKET_MESSAGE_BYTES = 8 * 1024
MAX_TEXT_LENGTH = 1_000  # wherever it comes in; each field has its own, lower limit
MAX_LONG_TEXT_LENGTH = 10_000  # of an event's description and clauses
MAX_JSON_ITEMS = 5_000  # in a whole body, under keys that are ignored too
MAX_LIST_ITEMS = 50  # under one key that is read
MAX_INTEGER_DIGITS = 100
MAX_FAULTS_TOLD = 10


def too_many_requests() -> TooMany:
    return TooMany("too_many_requests", _("Too many requests. Wait a little and try again."))


def within(limit: str, *key: str) -> bool:
    """Counts one more against the limit, and says whether there was room for it."""
    return _counted(lambda counter: counter.hit(parse(limit), *key))


def has_room(limit: str, *key: str) -> bool:
    return _counted(lambda counter: counter.test(parse(limit), *key))


def forget(limit: str, *key: str) -> None:
    _counted(lambda counter: counter.clear(parse(limit), *key))


def _counted(ask: Callable[[RateLimiter], Any]) -> bool:
    """While Redis is away, each process counts by itself."""
    if not limiter.enabled:
        return True
    try:
        return ask(limiter.limiter)
    except limiter.storage.base_exceptions:
        return ask(_alone)
