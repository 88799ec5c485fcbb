"""Ed25519 libraries differ on odd keys and signatures. If our two did, a server could sign a lock that convinces the
table and no one else."""

import hashlib

import pytest

from tests.verify.forging import vector

P = 2**255 - 19
ORDER = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P
NEUTRAL = (0, 1)
SECRET, NONCE = 1234567, 7654321
RECEIPT = vector("receipts/ok")


def with_y(y):
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    root = pow(square, (P + 3) // 8, P)
    x = next(x for x in (root, root * pow(2, (P - 1) // 4, P) % P) if x * x % P == square)
    return (P - x if x % 2 else x), y


def add(one, other):
    (x1, y1), (x2, y2) = one, other
    cross = D * x1 * x2 * y1 * y2
    return (x1 * y2 + x2 * y1) * pow(1 + cross, -1, P) % P, (y1 * y2 + x1 * x2) * pow(1 - cross, -1, P) % P


def times(count, point):
    if count == 0:
        return NEUTRAL
    doubled = times(count // 2, add(point, point))
    return add(doubled, point) if count % 2 else doubled


def written(point, plus=0):
    x, y = point
    return (y + plus + (x % 2 << 255)).to_bytes(32, "little")


BASE = with_y(4 * pow(5, -1, P) % P)
EIGHTH = times(ORDER, with_y(3))
SMALL = [times(count, EIGHTH) for count in range(8)]
KEY, R = times(SECRET, BASE), times(NONCE, BASE)


def receipt(key, secret=SECRET, r=None, nonce=NONCE, cancels=True, plus=0):
    """Signs as RFC 8032 does. The text is varied until the hash ``cancels`` the key's small part, or fails to."""
    r = r or written(R)
    for attempt in range(1000):
        lock = f"{RECEIPT['lock']} {attempt}"
        hashed = int.from_bytes(hashlib.sha512(r + key + lock.encode()).digest(), "little") % ORDER
        if hashed % 8 == (0 if cancels else 1):
            s = (nonce + hashed * secret) % ORDER + plus
            return RECEIPT | {"site_key": key.hex(), "lock": lock, "signature": (r + s.to_bytes(32, "little")).hex()}
    raise AssertionError


def test_the_signing_in_this_file_is_sound(verify):
    assert len(set(SMALL)) == 8
    assert verify(receipt(written(KEY))).code is None


def test_a_key_of_small_order_signs_nothing(verify):
    unreduced = [written(point, P) for point in SMALL if point[1] < 19]
    minus_zero = [written(point, 2**255) for point in SMALL if point[0] == 0]
    keys = [*map(written, SMALL), *unreduced, *minus_zero]
    assert [verify(receipt(key, secret=0)).code for key in keys] == ["signature"] * 13


@pytest.mark.parametrize(
    ("signed", "code"),
    [
        pytest.param(receipt(written(KEY), plus=ORDER), "signature", id="S unreduced"),
        pytest.param(receipt(written(KEY), r=written(add(R, EIGHTH))), "signature", id="R with a small part"),
        pytest.param(receipt(written(KEY), r=written(NEUTRAL, P), nonce=0), "signature", id="R unreduced"),
        pytest.param(receipt(written(KEY), r=written(NEUTRAL), nonce=0), None, id="R neutral"),
        pytest.param(receipt(written(add(KEY, EIGHTH)), cancels=False), "signature", id="key with a small part"),
        pytest.param(receipt(written(add(KEY, EIGHTH))), None, id="key whose small part cancels"),
        pytest.param(receipt(written((0, 2))), "signature", id="key off the curve"),
        pytest.param(receipt(written(with_y(3), P)), "signature", id="key unreduced"),
    ],
)
def test_the_equation_must_hold_exactly_and_without_the_cofactor(verify, signed, code):
    assert verify(signed).code == code
