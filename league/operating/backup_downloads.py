"""Which backup a page may give out: one in which no seed is still secret."""

from sqlalchemy import select

from league.core import runtime
from league.core.db import db
from league.operating.backup_shelves import END_OF_LIST, Backup
from league.tables.models import UNFINISHED, Match


def without_secret_seeds(backups: list[Backup]) -> Backup | None:
    """The first of ``backups`` that will do.

    Every shuffle in it counts, and not only those that were secret then: after a restore, ended matches may be open.
    """
    in_use = select(Match.shuffle_id).where(Match.status.in_(UNFINISHED), Match.shuffle_id.is_not(None))
    secret = set(db.session.scalars(in_use))
    db.session.rollback()
    return runtime.off_loop(lambda: next((each for each in backups if _holds_none_of(secret, each)), None))


def _holds_none_of(shuffle_ids: set[str | None], backup: Backup) -> bool:
    try:
        held = backup.shuffle_list.read_text(errors="replace").split()
    except OSError:  # it was pruned meanwhile
        return False
    return held[-1:] == [END_OF_LIST] and shuffle_ids.isdisjoint(held)
