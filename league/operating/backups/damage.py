"""Noticing at the start that the database is damaged or emptied, and bringing a backup back in its place."""

import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, make_url

from league.core.config import SITE_KEY, backup_folder, read_secret, sqlite_url
from league.core.errors import SetupError
from league.core.times import utc_now
from league.operating import folder_lock
from league.operating.backups import copies
from league.operating.backups import file as backup_file
from league.operating.backups.file import Header

_SQLITES_FILES = ("-wal", "-shm", "")  # the log first: one that was left behind would be applied to the new file


class Restorable(SetupError):
    def __init__(self, message: str, backup: Path, header: Header) -> None:
        super().__init__(message)
        self.backup, self.made_at = backup, header.made_at


def place_of(database_url: str | URL) -> str:
    """A file's path, or an address without its password."""
    return str(_file_of(database_url) or make_url(database_url))


def require_sound(data: Path, database_url: str, *, is_alone: bool) -> None:
    """Before anything opens the database: SQLite would make a missing file, and drop an emptied one's log."""
    if not (fault := _fault(data, database_url, is_alone=is_alone)):
        return
    told = f"the database {place_of(database_url)} {fault}"
    if (newest := _newest_backup(data)) is None:
        advice = f"If you have one elsewhere, run: {_command(data, 'FILE')}. To begin anew, move the whole folder away"
        raise SetupError(f"{told}, and there is no backup in {data / 'backups'}. {advice}")
    path, header = newest
    advice = "To bring it back, with what is there now kept aside, run"
    raise Restorable(
        f"{told}. The newest backup is of {header.made_at}. {advice}: {_command(data, path)}", path, header
    )


def replace(data: Path, database_url: str, backup: Path, tally: copies.Tally) -> tuple[Header, Path | None]:
    """Also gives the folder to which the damaged files went. Nothing is moved until the backup has been restored."""
    with folder_lock.held(data), copies.failing_as("cannot restore"):
        if (file := _file_of(database_url)) is None:
            return copies.restore(data, database_url, backup, tally), None
        if file.exists() and not _fault(data, database_url, is_alone=True):
            raise SetupError(f"the database {file} is not damaged, and nothing is overwritten")
        draft, aside = file.with_name(f"{file.name}.restoring"), file.with_name(f"damaged-{utc_now():%Y%m%d-%H%M%S}")
        for unfinished in _files_of(draft):
            unfinished.unlink()
        header = copies.restore(data, sqlite_url(draft), backup, tally, [SITE_KEY])  # a download has its own cookie key
        damaged = _files_of(file)
        for each in damaged:
            aside.mkdir(mode=0o700, exist_ok=True)
            each.rename(aside / each.name)
        draft.rename(file)
        return header, aside if damaged else None


def _fault(data: Path, database_url: str, *, is_alone: bool) -> str | None:
    last, file = folder_lock.last_server(data), _file_of(database_url)
    has_served = last is not None and last.database == place_of(database_url)
    if file and not file.exists():
        return "is missing" if has_served else None
    if file and not file.stat().st_size:  # which, of several that start at once, one may just have made
        return "has been emptied" if has_served or (is_alone and (data / SITE_KEY).exists()) else None
    if file and is_malformed(file):
        return "is damaged"
    return "has been emptied" if has_served and not copies.holds_a_site(database_url) else None


def is_malformed(file: Path) -> bool:
    """Reads every page, and changes none."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as database:
            return database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",) or _has_zeroed_json(database)
    except sqlite3.DatabaseError as error:  # a lock, say, is told when the database is opened
        return getattr(error, "sqlite_errorname", "SQLITE_CORRUPT").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _has_zeroed_json(database: sqlite3.Connection) -> bool:
    """SQLite does not check the last page of a long value. An event is short, and a bad one stops only its match."""
    columns = database.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name != 'match_events' AND c.type = 'JSON'"
    )
    return any(
        database.execute(f"""SELECT 1 FROM "{table}" WHERE instr(CAST("{column}" AS BLOB), x'00')""").fetchone()
        for table, column in columns.fetchall()
    )


def _newest_backup(data: Path) -> tuple[Path, Header] | None:
    """Of this site, and whole."""
    files = [path for folder in (data / "backups", backup_folder()) if folder for path in folder.glob("*.backup")]
    for path in sorted(files, key=lambda path: path.stat().st_mtime, reverse=True):
        with suppress(SetupError, OSError):
            if (header := backup_file.checked_header(path)).site_key == read_secret(data / SITE_KEY):
                return path, header
    return None


def _command(data: Path, backup: Path | str) -> str:
    program = sys.argv[0] if Path(sys.argv[0]).stem == "batak" else "batak"
    words = (program, "restore", "--replace", "--data", str(data), str(backup))
    return " ".join(f'"{word}"' if " " in word else word for word in words)


def _file_of(database_url: str | URL) -> Path | None:
    url = make_url(database_url)
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def _files_of(database: Path) -> list[Path]:
    return [path for ending in _SQLITES_FILES if (path := Path(f"{database}{ending}")).exists()]
