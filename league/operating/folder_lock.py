"""One server a data folder. Two would each take the other's players for absent, and forfeit them."""

import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from filelock import ReadWriteLock, Timeout

from league.core.errors import SetupError

_LOCK, _LAST_SERVER = "server.lock", "server.json"
_LEAST_ROOM_BYTES = 1024 * 1024


class AlreadyRunning(SetupError):
    pass


class Server(NamedTuple):
    address: str  # empty while it is starting
    database: str  # its address, without a password
    own_url: str = ""  # at which its own machine reaches it
    hall_url: str | None = None


@contextmanager
def held(data: Path, *, shared: bool = False, patience_seconds: float = 0.5) -> Iterator[None]:
    """The system frees the lock when its process dies. The processes of a site with Redis hold it ``shared``."""
    _require_writable(data)
    with closing(ReadWriteLock(data / _LOCK, is_singleton=False)) as lock:
        try:
            (lock.acquire_read if shared else lock.acquire_write)(patience_seconds)
        except Timeout:
            where = (
                f"at {server.address}" if (server := last_server(data)) and server.address else "and is still starting"
            )
            raise AlreadyRunning(
                f"Batak League is already running on {data}, {where}. Use that one, or stop it first"
            ) from None
        if not shared:
            amend_note(data, address="")
        yield


def note_server(data: Path, server: Server) -> None:
    draft = data / f"{_LAST_SERVER}.{os.getpid()}"
    draft.write_text(json.dumps(server._asdict()))
    try:
        draft.replace(data / _LAST_SERVER)
    except PermissionError:  # on Windows, while a second start is reading it
        time.sleep(0.1)
        draft.replace(data / _LAST_SERVER)


def amend_note(data: Path, **changes: Any) -> None:
    if server := last_server(data):
        note_server(data, server._replace(**changes))


def last_server(data: Path) -> Server | None:
    with suppress(OSError, ValueError, TypeError):
        return Server(**json.loads((data / _LAST_SERVER).read_text()))
    return None


def _require_writable(data: Path) -> None:
    """SQLite would say no more than "disk I/O error"."""
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=data) as probe:
            probe.write(bytes(_LEAST_ROOM_BYTES))
    except OSError as error:
        raise SetupError(f"cannot write in the data folder {data}: {error.strerror}") from error
