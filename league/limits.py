"""Rate limits. A whole club shares one Wi-Fi address, so limits by address are wide and those by account are tight."""

from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

limiter = Limiter(get_remote_address, storage_uri="memory://")

# Room for 200 people who each sign up, slip twice and sign in, within five minutes.
by_address = limiter.shared_limit("1000 per 5 minutes", scope="entrance", methods=["POST"])

WRONG_PASSWORDS_FROM_ONE_ADDRESS = "10 per 5 minutes"
WRONG_PASSWORDS_FROM_ANYWHERE = "100 per hour"
SOCKET_EVENTS = "200 per 10 seconds"
MAX_REQUEST_BYTES = 3 * 1024 * 1024
MAX_SOCKET_MESSAGE_BYTES = 8 * 1024
