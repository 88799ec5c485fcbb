"""Password hashing. A hash takes a tenth of a second, so it runs off the loop and outside any transaction."""

from collections.abc import Callable
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from flask_babel import gettext as _

from league.core import runtime
from league.core.db import db, is_changing
from league.core.errors import Refusal
from league.core.process import process

SHORTEST, LONGEST = 8, 200
Answer = TypeVar("Answer")

hasher = PasswordHasher(time_cost=3, memory_cost=32 * 1024, parallelism=1)


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        message = _("A password has %(shortest)d to %(longest)d characters.", shortest=SHORTEST, longest=LONGEST)
        raise Refusal("password_length", message)
    return _in_its_turn(hasher.hash, _as_bytes(password))


def matches(password_hash: str, password: str) -> bool:
    return _in_its_turn(_verify, password_hash, password)


def _in_its_turn(work: Callable[..., Answer], *arguments: object) -> Answer:
    """A crowd that is waiting to sign in must not hold every connection to the database."""
    assert not is_changing()
    db.session.rollback()
    with process().hashers:
        return runtime.off_loop(work, *arguments)


def _verify(password_hash: str, password: str) -> bool:
    try:
        return hasher.verify(password_hash, _as_bytes(password))
    except VerificationError:
        return False


def _as_bytes(password: str) -> bytes:
    return password.encode(errors="surrogatepass")
