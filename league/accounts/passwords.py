"""Password hashing. A hash takes a tenth of a second, so it runs off the loop and outside any transaction."""

import os
import threading

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from flask_babel import gettext as _

from league import runtime
from league.errors import Refusal

SHORTEST, LONGEST = 8, 200

hasher = PasswordHasher(time_cost=3, memory_cost=32 * 1024, parallelism=1)
_hashing = threading.BoundedSemaphore(min(max((os.cpu_count() or 1) - 1, 1), 4))  # a core is left for the tables


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        message = _("A password has %(shortest)d to %(longest)d characters.", shortest=SHORTEST, longest=LONGEST)
        raise Refusal("password_length", message)
    with _hashing:
        return runtime.off_loop(hasher.hash, _as_bytes(password))


def matches(password_hash: str, password: str) -> bool:
    with _hashing:
        return runtime.off_loop(_verify, password_hash, password)


def _verify(password_hash: str, password: str) -> bool:
    try:
        return hasher.verify(password_hash, _as_bytes(password))
    except VerificationError:
        return False


def _as_bytes(password: str) -> bytes:
    return password.encode(errors="surrogatepass")
