"""Public lots. Anyone can redo them: sort by ``printf '%s:%s' LOTS ENTRY | sha256sum``, lowest first."""

from collections.abc import Iterable
from hashlib import sha256

from league.tournaments.values import EntryId


def draw_lots(lots: str, ids: Iterable[EntryId]) -> tuple[EntryId, ...]:
    return tuple(sorted(ids, key=lambda entry: sha256(f"{lots}:{entry}".encode()).digest()))
