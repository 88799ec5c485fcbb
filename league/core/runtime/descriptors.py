"""How many files and sockets the process may have open, and how many of them connections may take."""

import sys
from bisect import bisect_left

MAX_CONNECTIONS = 20_000
# For the database's pool, the files being served, templates, backups, mail and the pipes of the computer players.
LEAST_KEPT_FOR_THE_SITE = 96
_PLENTY = 2**20  # asked for where the system names no limit
_SOCKETS_ON_WINDOWS = 1600  # it has no limit to ask for, but its select() goes through every socket at each turn


def room_for_connections(limit: int, descriptors_each: int) -> int:
    kept = min(max(LEAST_KEPT_FOR_THE_SITE, limit // 4), 3 * limit // 4)
    return min(MAX_CONNECTIONS, (limit - kept) // descriptors_each)


def raise_limit() -> int:
    """Returns the new limit. macOS refuses a soft limit above a ceiling that it does not report, so that is sought."""
    if sys.platform == "win32":
        return _SOCKETS_ON_WINDOWS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return _PLENTY

    def is_refused(limit: int) -> bool:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
        except (ValueError, OSError):
            return True
        return False

    higher = range(soft + 1, (_PLENTY if hard == resource.RLIM_INFINITY else hard) + 1)
    return soft + bisect_left(higher, True, key=is_refused)
