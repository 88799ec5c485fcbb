"""Restoring from the page. The backup becomes a site beside the running one, and takes its place at a start."""

import json
import logging
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import IO, NamedTuple

from filelock import Timeout
from flask_babel import gettext as _
from sqlalchemy import NullPool, create_engine, text

from league.core import runtime
from league.core.config import COOKIE_KEY, DATABASE, SITE_KEY, config, sqlite_url
from league.core.errors import Conflict, Refusal, SetupError, Unavailable
from league.core.process import process
from league.core.workers.pool import WorkFailed
from league.operating.backups import copies, jobs

logger = logging.getLogger(__name__)

_DRAFT, _FACTS = "restoring", "facts.json"
# The database goes last: while it waits, the switch is unfinished.
_OF_A_SITE = (f"{DATABASE}-wal", f"{DATABASE}-shm", "backups", SITE_KEY, COOKIE_KEY, DATABASE)


class Draft(NamedTuple):
    made_at: str
    people: int
    tournaments: int

    @property
    def moment(self) -> datetime:
        return datetime.fromisoformat(self.made_at)


def is_possible() -> bool:
    is_plain = config().database_url == sqlite_url(config().data / DATABASE) and not config().is_clustered
    return is_plain and process().can_stop_itself


def draft() -> Draft | None:
    with suppress(OSError, ValueError):
        return Draft(*json.loads((config().data / _DRAFT / _FACTS).read_text()))
    return None


def prepare(upload: IO[bytes]) -> None:
    folder = config().data / _DRAFT
    try:
        with jobs.alone(jobs.PATIENCE_SECONDS):
            discard()
            folder.mkdir(mode=0o700)
            with (folder / "upload").open("wb") as copy:
                runtime.off_loop(shutil.copyfileobj, upload, copy)
            fault = jobs.in_a_worker("switching:restore_in", str(folder))
    except Timeout:
        raise jobs.busy() from None
    except (OSError, WorkFailed) as error:
        discard()
        raise Unavailable("not_restored", _("The backup could not be unpacked. The disk may be full.")) from error
    if fault:
        discard()
        raise Refusal(
            "not_restored", _("Nothing has changed, as that file cannot be restored: %(why)s", why=_why(fault))
        )


def discard() -> None:
    shutil.rmtree(config().data / _DRAFT, ignore_errors=True)


def accept(seen: str, now: datetime) -> Path:
    """``seen`` is the backup's time on the page. Returns where the present site will be kept."""
    data, stamp = config().data, f"{now:%Y%m%d-%H%M%S}"
    if waiting := next(data.glob("restored-*"), None):  # a second tap
        return _aside(waiting)
    if (ready := draft()) is None or ready.made_at != seen:
        raise Conflict("no_draft", _("That backup is no longer waiting. Choose its file again."))
    if not jobs.back_up_now(now):  # which is the way back
        raise Unavailable("not_backed_up", _("The present site could not be backed up, so nothing has changed."))
    return _aside((data / _DRAFT).rename(data / f"restored-{stamp}"))


def finish(data: Path) -> None:
    """At a start, with the folder locked. A crash at any step leaves the rest for the next start."""
    for waiting in data.glob("restored-*"):
        if (waiting / DATABASE).exists():
            (aside := _aside(waiting)).mkdir(mode=0o700, exist_ok=True)
            for name in _OF_A_SITE:
                if (data / name).exists() and not (aside / name).exists():
                    (data / name).rename(aside / name)
                if (waiting / name).exists():
                    (waiting / name).rename(data / name)
            logger.info("restored a backup; the site as it was is in %s", aside)
        shutil.rmtree(waiting)


def restore_in(folder: str) -> str | None:
    """In a worker. Returns what is wrong with the file, if anything."""
    upload, url = Path(folder, "upload"), sqlite_url(Path(folder, DATABASE))
    try:
        header = copies.restore(Path(folder), url, upload, copies.Tally())
        datetime.fromisoformat(header.made_at)
    except (SetupError, ValueError) as error:
        return str(error).removeprefix(f"{upload} ")
    upload.unlink()
    with create_engine(url, poolclass=NullPool).connect() as site:
        people = site.scalar(text("SELECT count(*) FROM people WHERE login IS NOT NULL OR guest_of IS NOT NULL"))
        tournaments = site.scalar(text("SELECT count(*) FROM tournaments"))
    Path(folder, _FACTS).write_text(json.dumps(Draft(header.made_at, people, tournaments)))
    return None


def _aside(waiting: Path) -> Path:
    return waiting.with_name(waiting.name.replace("restored", "before"))


def _why(fault: str) -> str:
    if fault.startswith("is not a backup"):
        return _("it is not a backup of this program, or it has been unpacked. A backup's name ends in .backup.")
    if fault.startswith("was made by a newer"):
        return _("a newer version made it. Start that version instead.")
    return _("it is damaged or cut short. Try an earlier backup.")
