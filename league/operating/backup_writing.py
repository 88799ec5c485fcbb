"""The part of a running site's backup that a worker process does, behind the tables."""

import errno
import shutil
import tempfile
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import StatementError

from league.core.errors import SetupError
from league.operating import backup_file, copies
from league.operating.backup_shelves import END_OF_LIST, Backup, Shelf


class Cause(StrEnum):
    """All that a page says of a failure: the error's own words may quote a row."""

    FULL = "full"
    FOLDER = "folder"
    DATABASE = "database"
    OTHER = "other"


def cause_of(error: BaseException | None) -> Cause:
    if isinstance(error, SetupError):
        return cause_of(error.__cause__)
    if isinstance(error, OSError):
        return Cause.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else Cause.FOLDER
    return Cause.DATABASE if isinstance(error, StatementError) else Cause.OTHER


def write(data: str, database_url: str, folder: str, moment: str) -> tuple[Cause, str] | None:
    """Returns what went wrong, if anything did, with words for the log."""
    try:
        _write(Path(data), database_url, Shelf(Path(folder)).place_for(datetime.fromisoformat(moment)))
    except (SetupError, OSError) as error:
        words = str(error).partition(" with text ")[0]  # SQLite quotes what it cannot decode
        password = make_url(database_url).password
        return cause_of(error), words.replace(password, "[hidden]") if password else words
    return None


def _write(data: Path, database_url: str, backup: Backup) -> None:
    if backup.path.exists():
        raise SetupError(f"{backup.path} exists, and nothing is overwritten")
    drafts = backup.path.with_name(".drafts")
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
