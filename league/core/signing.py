"""Digests and Ed25519 signatures, as the fair-deal format defines them."""

import hashlib
from typing import Any

import orjson
import rfc8785
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

_FIELD = 2**255 - 19
_ORDER_EIGHT_Y = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
_SMALL_ORDER_YS = {0, 1, _FIELD - 1, _ORDER_EIGHT_Y, _FIELD - _ORDER_EIGHT_Y}


def digest(value: Any) -> str:
    """The SHA-256 of a JSON value's canonical form, so that spacing and key order do not matter."""
    return hashlib.sha256(rfc8785.dumps(value)).hexdigest()


def digest_of_our_own(value: Any) -> str:
    """The same, dozens of times sooner, for a value whose keys are ASCII and whose numbers are small and whole."""
    return hashlib.sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()


def fingerprint(public_key: str) -> str:
    return " ".join(public_key[start : start + 4] for start in range(0, 16, 4))


def signature_holds(public_key: str, text: str, signature: str) -> bool:
    # OpenSSL takes unreduced keys, and those of small order, for which anyone can sign.
    y = int.from_bytes(bytes.fromhex(public_key), "little") % 2**255
    if y >= _FIELD or y in _SMALL_ORDER_YS:
        return False
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(public_key)).verify(bytes.fromhex(signature), text.encode())
    except InvalidSignature:
        return False
    return True


class Signer:
    def __init__(self, secret: str) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(secret))
        self.public_key = self._key.public_key().public_bytes_raw().hex()

    def sign(self, text: str) -> str:
        return self._key.sign(text.encode()).hex()
