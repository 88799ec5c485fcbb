import resource

import pytest

from league.core.runtime import descriptors

NO_LIMIT = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("soft", "hard", "ceiling", "expected"),
    [
        (256, NO_LIMIT, 10_240, 10_240),  # macOS
        (256, 200_000, 61_440, 61_440),
        (1024, 524_288, 2**30, 524_288),  # systemd
        (1024, 1024, 2**30, 1024),
        (256, NO_LIMIT, 256, 256),
        (2**21, NO_LIMIT, 2**30, 2**21),
    ],
)
def test_the_limit_is_the_highest_that_the_system_grants(monkeypatch, soft, hard, ceiling, expected):
    granted = [(soft, hard)]

    def setrlimit(_kind, limits):
        if not 0 <= limits[0] <= ceiling:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits)

    monkeypatch.setattr(resource, "getrlimit", lambda _kind: granted[-1])
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    assert descriptors.raise_limit() == expected
    assert granted[-1] == (expected, hard)


@pytest.mark.parametrize(
    ("limit", "each", "room"), [(64, 1, 16), (256, 1, 160), (256, 2, 80), (10_240, 1, 7680), (65_536, 2, 20_000)]
)
def test_connections_leave_the_site_its_share(limit, each, room):
    assert descriptors.room_for_connections(limit, each) == room
