"""A backup on disk: gzip, and inside it one JSON value a line. Every later release must read this.

The header comes first. Each table is then a heading, its rows and ``null``; another ``null`` ends the file.
"""

import gzip
import json
import os
import re
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from league.core.errors import SetupError
from league.operating.backups.contents import Section

FORMAT = "batak-backup/1"
MAX_LINE_BYTES = 32 * 1024 * 1024
MAX_EXPANSION = 200
_OPENING = b'{"format":"batak-backup/'
_encode = json.JSONEncoder(separators=(",", ":")).encode


@dataclass(frozen=True)
class Header:
    revision: str
    made_at: str
    site_key: str = field(repr=False)
    cookie_key: str = field(repr=False)


def write(path: Path, header: Header, sections: Iterable[Section]) -> None:
    """The file appears only when it is whole, on disk and read back, and only its owner can open it."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".batak-backup-")
    draft = Path(name)
    try:
        with open(descriptor, "wb") as file:  # noqa: PTH123  (a descriptor)
            with TextIOWrapper(gzip.GzipFile("", "wb", 3, file), "ascii", newline="\n") as text:
                text.writelines(f"{_encode(value)}\n" for value in _values(header, sections))
            file.flush()
            os.fsync(file.fileno())
        checked_header(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def checked_header(path: Path) -> Header:
    """Reads to the end, where the checksum is, so that a damaged file is refused before anything is made of it."""
    lines = _lines(path)
    fields = _parsed(path, next(lines, b""))
    if fields["format"] != FORMAT:
        raise SetupError(f"{path} was made by a newer version of Batak League")
    values: list[Any] = [fields.get(name) for name in Header.__annotations__]
    if not all(isinstance(value, str) and value.isprintable() for value in values):
        raise _damaged(path)
    header = Header(*values)
    if not all(re.fullmatch("[0-9a-f]{64}", key) for key in (header.site_key, header.cookie_key)):
        raise _damaged(path)
    for _line in lines:
        pass
    return header


def sections(path: Path) -> Iterator[Section]:
    lines = _lines(path)

    def following() -> Any:
        return _parsed(path, next(lines, b""))

    following()
    for heading in iter(following, None):
        match heading:
            case {"table": str(name), "columns": list(columns)} if all(isinstance(each, str) for each in columns):
                yield Section(name, columns, _rows(path, following, len(columns)))
            case _:
                raise _damaged(path)
    if next(lines, None) is not None:
        raise _damaged(path)


def _values(header: Header, sections: Iterable[Section]) -> Iterator[Any]:
    yield {"format": FORMAT, **asdict(header)}
    for section in sections:
        yield {"table": section.table, "columns": section.columns}
        yield from section.rows
        yield None
    yield None


def _rows(path: Path, following: Callable[[], Any], width: int) -> Iterator[list[Any]]:
    for row in iter(following, None):
        if type(row) is not list or len(row) != width:
            raise _damaged(path)
        yield row


def _lines(path: Path) -> Iterator[bytes]:
    room = MAX_LINE_BYTES + MAX_EXPANSION * path.stat().st_size
    foreign = SetupError(f"{path} is not a backup as `batak backup` writes it, or has been unpacked")
    is_ours = False
    try:
        with gzip.open(path) as file:
            if not (is_ours := file.read(len(_OPENING)) == _OPENING):
                raise foreign
            file.rewind()
            while line := file.readline(MAX_LINE_BYTES + 1):
                room -= len(line)
                if room < 0 or len(line) > MAX_LINE_BYTES:
                    raise SetupError(f"{path} unpacks to far more than a backup of its size can hold")
                yield line
    except EOFError as error:
        raise SetupError(f"{path} is cut short") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise (_damaged(path) if is_ours else foreign) from error


def _parsed(path: Path, line: bytes) -> Any:
    try:
        return json.loads(line.decode())
    except (ValueError, RecursionError) as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> SetupError:
    return SetupError(f"{path} is damaged")
