"""The part of a running site's backup that a worker process does, behind the tables."""

import errno
import secrets
import shutil
import tempfile
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import StatementError

from league.core.errors import SetupError
from league.operating.backups import copies, damage
from league.operating.backups import file as backup_file
from league.operating.backups.contents import Section
from league.operating.backups.shelves import END_OF_LIST, Backup, Shelf


class Cause(StrEnum):
    """All that a page says of a failure: the error's own words may quote a row."""

    FULL = "full"
    FOLDER = "folder"
    DATABASE = "database"
    OTHER = "other"


class Malformed(SetupError):
    pass


def cause_of(error: BaseException | None) -> Cause:
    if isinstance(error, Malformed):
        return Cause.DATABASE
    if isinstance(error, SetupError):
        return cause_of(error.__cause__)
    if isinstance(error, OSError):
        return Cause.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else Cause.FOLDER
    return Cause.DATABASE if isinstance(error, StatementError) else Cause.OTHER


def write(data: str, database_url: str, folder: str, moment: str) -> tuple[Cause, str] | None:
    """Returns what went wrong, if anything did, with words for the log."""
    try:
        shelf = Shelf(Path(folder))
        _write(Path(data), database_url, shelf.place_for(datetime.fromisoformat(moment)), shelf.drafts)
    except (SetupError, OSError) as error:
        words = str(error).partition(" with text ")[0]  # SQLite quotes what it cannot decode
        password = make_url(database_url).password
        return cause_of(error), words.replace(password, "[hidden]") if password else words
    return None


def write_for_download(source: str, target: str) -> None:
    """Without what would put its holder in a player's seat on the running site, and so show that player's cards."""
    header = replace(backup_file.checked_header(Path(source)), cookie_key=secrets.token_hex(32))
    backup_file.write(Path(target), header, map(_without_ways_in, backup_file.sections(Path(source))))


def _without_ways_in(section: Section) -> Section:
    if section.table == "tokens":  # a pass's code is short enough to be found from its digest
        purpose = section.columns.index("purpose")
        return section._replace(rows=(row for row in section.rows if row[purpose] != "pass"))
    if section.table == "settings":  # the mailbox holds the links that were sent
        name = section.columns.index("name")
        return section._replace(rows=(row for row in section.rows if row[name] != "BATAK_SMTP_URL"))
    if section.table == "outbox":  # a letter may hold a link that sets a password
        list(section.rows)  # the next table comes after them
        return section._replace(rows=[])
    return section


def _write(data: Path, database_url: str, backup: Backup, drafts: Path) -> None:
    if backup.path.exists():
        raise SetupError(f"{backup.path} exists, and nothing is overwritten")
    if database_url.startswith("sqlite") and damage.is_malformed(Path(damage.place_of(database_url))):
        raise Malformed("the database is damaged")  # and its copy would push a sound one out
    shutil.rmtree(drafts, ignore_errors=True)  # of a worker that was killed
    drafts.mkdir(mode=0o700, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=drafts) as scratch:
        draft, shuffle_list = Path(scratch, "backup"), Path(scratch, "shuffles")
        copies.back_up(data, database_url, draft, copies.Tally())
        # The last line shows that the list is whole.
        shuffle_list.write_text("".join(f"{each}\n" for each in [*_shuffles_in(draft), END_OF_LIST]))
        shuffle_list.replace(backup.shuffle_list)
        draft.replace(backup.path)


def _shuffles_in(path: Path) -> list[str]:
    for section in backup_file.sections(path):
        if section.table == "shuffles":
            place = section.columns.index("id")
            return [row[place] for row in section.rows]
        for _row in section.rows:
            pass
    raise SetupError("the backup has no table of shuffles")
