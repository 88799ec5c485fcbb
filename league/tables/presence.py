"""Which sockets have joined which tables."""

from blinker import Signal

from league.channel import Connection

player_dropped = Signal("A player's socket closed during play; the subject is the Table.")
player_returned = Signal("A player joined a paused table; the subject is the Table.")

_at_table: dict[str, set[Connection]] = {}
_tables_of: dict[Connection, set[str]] = {}


def arrive(connection: Connection, match_id: str) -> None:
    _at_table.setdefault(match_id, set()).add(connection)
    _tables_of.setdefault(connection, set()).add(match_id)


def depart(connection: Connection) -> set[str]:
    """Forgets the connection, and returns the tables that it was at."""
    match_ids = _tables_of.pop(connection, set())
    for match_id in match_ids:
        _at_table[match_id].discard(connection)
        if not _at_table[match_id]:
            del _at_table[match_id]
    return match_ids


def audience(match_id: str) -> tuple[Connection, ...]:
    return tuple(_at_table.get(match_id, ()))


def devices(match_id: str, players: tuple[str, ...]) -> list[int]:
    """The number of open sockets of each player."""
    people = [connection.person_id for connection in audience(match_id)]
    return [people.count(player) for player in players]
