"""A device's subscription, and the site's key. The address comes from the user, so only a known service is called."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from fnmatch import fnmatchcase

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from flask_babel import gettext as _
from sqlalchemy import delete, select

from league.accounts.models import Person, Token
from league.core.config import config
from league.core.db import db, transaction
from league.core.errors import Refusal
from league.notices.models import PushKey, Subscription

# So narrow that no two parsers can disagree about the host.
_ENDPOINT = re.compile(r"https://([a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?)/[A-Za-z0-9_.~%:/?=&+-]*")
_AUTH_BYTES = 16


def site_key() -> PushKey:
    """Made at the first start."""
    if key := db.session.scalar(select(PushKey)):
        return key
    with transaction():
        if db.session.scalar(select(PushKey)) is None:  # or another process was first
            made = ec.generate_private_key(ec.SECP256R1())
            point = made.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
            secret = made.private_numbers().private_value.to_bytes(32)
            db.session.add(PushKey(public=_encoded(point), secret=_encoded(secret)))
    return db.session.scalars(select(PushKey)).one()


def is_known_service(host: str) -> bool:
    return any(fnmatchcase(host, pattern) for pattern in config().push_services)


def subscribe(sign_in: Token, endpoint: str, p256dh: str, auth: str, site_host: str) -> None:
    """One browser has one address, so whoever used it before stops getting notices there."""
    address = _ENDPOINT.fullmatch(endpoint)
    if address is None or not is_known_service(address[1]):
        message = _("This browser's push service is not one that the site knows. Its administrator can add it.")
        raise Refusal("unknown_push_service", message)
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point := _decoded(p256dh))
        if len(secret := _decoded(auth)) != _AUTH_BYTES or point[0] != 4:
            raise ValueError("not the keys of RFC 8291")
    except ValueError:
        raise Refusal("invalid", _("The browser's keys cannot be used. Turn notices off and on again.")) from None
    others = (Subscription.endpoint == endpoint) & (Subscription.token_digest != sign_in.digest)
    db.session.execute(delete(Subscription).where(others))
    keys = {"p256dh": _encoded(point), "auth": _encoded(secret)}
    db.session.merge(
        Subscription(token_digest=sign_in.digest, endpoint=endpoint, service=address[1], site_host=site_host, **keys)
    )


def unsubscribe(sign_in: Token) -> None:
    db.session.execute(delete(Subscription).filter_by(token_digest=sign_in.digest))


def of(person: Person) -> dict[str, Subscription]:
    """By the digest of the sign-in."""
    theirs = select(Subscription).join(Token).where(Token.person_id == person.id)
    return {each.token_digest: each for each in db.session.scalars(theirs)}


def _encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
