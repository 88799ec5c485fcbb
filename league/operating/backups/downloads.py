"""Which backup a page may give out: one in which no seed is still secret."""

import logging
import shutil
import tempfile
from pathlib import Path
from typing import IO

from filelock import Timeout
from flask_babel import gettext as _
from sqlalchemy import select

from league.core import runtime
from league.core.db import db, new_id
from league.core.errors import Conflict, Unavailable
from league.core.workers.pool import WorkFailed
from league.operating.backups import jobs
from league.operating.backups.shelves import END_OF_LIST, Backup
from league.tables.models import UNFINISHED, Match

logger = logging.getLogger(__name__)


def without_secret_seeds(backups: list[Backup]) -> Backup | None:
    """The first of ``backups`` that will do.

    Every shuffle in it counts, and not only those that were secret then: after a restore, ended matches may be open.
    """
    in_use = select(Match.shuffle_id).where(Match.status.in_(UNFINISHED), Match.shuffle_id.is_not(None))
    secret = set(db.session.scalars(in_use))
    db.session.rollback()
    return runtime.off_loop(lambda: next((each for each in backups if _holds_none_of(secret, each)), None))


def opened(name: str) -> IO[bytes]:
    """A copy of the backup with this name, which is gone once it is closed."""
    shelf = jobs.own_shelf()
    backup = without_secret_seeds([each for each in shelf.backups() if each.path.name == name])
    if backup is None:
        raise Conflict("not_offered", _("That backup is no longer on offer."))
    copy = shelf.drafts / new_id()
    try:
        with jobs.alone(jobs.PATIENCE_SECONDS):
            shelf.drafts.mkdir(mode=0o700, exist_ok=True)
            jobs.in_a_worker("writing:write_for_download", str(backup.path), str(copy))
            return runtime.off_loop(_nameless, copy)
    except Timeout:
        raise jobs.busy() from None
    except (OSError, WorkFailed) as error:
        logger.warning("could not prepare %s for download: %s", name, error)
        message = _("The file could not be prepared. The disk may be full, or that backup damaged.")
        raise Unavailable("not_prepared", message) from error


def _nameless(path: Path) -> IO[bytes]:
    """Windows would not delete the file itself while it is open."""
    copy = tempfile.TemporaryFile(dir=path.parent.parent)  # noqa: SIM115  (the answer closes it)
    with path.open("rb") as file:
        shutil.copyfileobj(file, copy)
    path.unlink()
    copy.seek(0)
    return copy


def _holds_none_of(shuffle_ids: set[str | None], backup: Backup) -> bool:
    try:
        held = backup.shuffle_list.read_text(errors="replace").split()
    except OSError:  # it was pruned meanwhile
        return False
    return held[-1:] == [END_OF_LIST] and shuffle_ids.isdisjoint(held)
