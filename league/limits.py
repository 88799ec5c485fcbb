"""Rate limits. A whole club shares one Wi-Fi address, so limits by address are wide and those by account are tight."""

from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from limits import parse

limiter = Limiter(get_remote_address, storage_uri="memory://")

# Room for 200 people who each sign up, slip twice and sign in, within five minutes.
by_address = limiter.shared_limit("1000 per 5 minutes", scope="entrance", methods=["POST"])
# These read a person's or an event's whole history.
long_downloads = limiter.shared_limit("300 per 5 minutes", scope="long downloads")

WRONG_PASSWORDS_FROM_ONE_ADDRESS = "10 per 5 minutes"
WRONG_PASSWORDS_FROM_ANYWHERE = "100 per hour"
# Only wrong codes count, so this is three slips each for 200 guests. See docs/people.md for a guesser's odds.
WRONG_CODES_FROM_ONE_ADDRESS = "600 per 5 minutes"
LETTERS_ON_REQUEST = "5 per hour"  # for one account, and to one mailbox
SOCKET_EVENTS = "200 per 10 seconds"
OPEN_PRACTICE_TABLES = 500
MAX_REQUEST_BYTES = 3 * 1024 * 1024
MAX_SOCKET_MESSAGE_BYTES = 8 * 1024


def within(limit: str, *key: str) -> bool:
    """Counts one more against the limit, and says whether there was room for it."""
    return not limiter.enabled or limiter.limiter.hit(parse(limit), *key)


def has_room(limit: str, *key: str) -> bool:
    return not limiter.enabled or limiter.limiter.test(parse(limit), *key)
