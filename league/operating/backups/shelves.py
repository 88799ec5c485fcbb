"""The site's own backups in a folder: their names, which of them are kept, and their copies in a second folder."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

END_OF_LIST = "."
NEWEST_KEPT = 6
# And the last of each of so many hours, days, weeks and months. Those without a backup do not count.
PERIODS_KEPT = {"%Y%m%d%H": 8, "%Y%m%d": 7, "%G%V": 5, "%Y%m": 6}


class Backup(NamedTuple):
    made_at: datetime
    path: Path

    @property
    def shuffle_list(self) -> Path:
        """The ids of the shuffles that it holds. It also marks a backup in the data folder as the job's own."""
        return self.path.with_name(f".{self.path.stem}.shuffles")


class Shelf(NamedTuple):
    folder: Path
    site_mark: str = ""  # ends each name in a second folder, which other sites may share

    @property
    def drafts(self) -> Path:
        return self.folder / ".drafts"

    def place_for(self, moment: datetime) -> Backup:
        moment = moment.astimezone(UTC).replace(microsecond=0)
        return Backup(moment, self.folder / moment.strftime(self._name_format))

    def backups(self) -> list[Backup]:
        """Newest first."""
        found = []
        for path in self.folder.glob("auto-*.backup"):
            with suppress(ValueError):
                backup = self.place_for(datetime.strptime(path.name, self._name_format).replace(tzinfo=UTC))
                if backup.path == path and (self.site_mark or backup.shuffle_list.exists()):
                    found.append(backup)
        return sorted(found, reverse=True)

    def newest(self, now: datetime) -> Backup | None:
        """One that was made while the clock ran ahead must not put off the next."""
        return next((each for each in self.backups() if each.made_at <= now), None)

    def prune(self, now: datetime) -> None:
        backups = self.backups()
        kept = worth_keeping((each.made_at for each in backups), now)
        for each in backups:
            if each.made_at not in kept:
                each.path.unlink(missing_ok=True)
                each.shuffle_list.unlink(missing_ok=True)

    def catch_up_with(self, source: "Shelf", now: datetime) -> None:
        """The folder is never made: with the stick unplugged, that would put it on the machine's own disk."""
        offered, held = source.backups(), {each.made_at for each in self.backups()}
        wanted = worth_keeping(held | {each.made_at for each in offered}, now) - held
        for backup in offered:
            if backup.made_at in wanted:
                self._receive(backup)
                self.prune(now)

    @property
    def _name_format(self) -> str:
        return f"auto-%Y%m%d-%H%M%S{self.site_mark}.backup"

    def _receive(self, backup: Backup) -> None:
        """Without links or changes of mode, which FAT lacks."""
        draft, made = self.folder / f".auto{self.site_mark}.part", backup.path.stat().st_mtime
        try:
            draft.touch(mode=0o600)
            with backup.path.open("rb") as original, draft.open("wb") as copy:
                shutil.copyfileobj(original, copy)
                copy.flush()
                os.fsync(copy.fileno())
            with suppress(PermissionError):  # the stick is mounted as another user's
                os.utime(draft, (made, made))  # or an old backup that was copied late would pass for the newest
            draft.replace(self.place_for(backup.made_at).path)
        finally:
            draft.unlink(missing_ok=True)


def worth_keeping(moments: Iterable[datetime], now: datetime) -> set[datetime]:
    """Those ahead of the clock are thinned apart, since either they or the clock may be right."""
    oldest_first, kept = sorted(moments), set()
    for series in ([each for each in oldest_first if each <= now], [each for each in oldest_first if each > now]):
        kept.update(series[-NEWEST_KEPT:])
        for period, number in PERIODS_KEPT.items():
            last_of_each = {moment.strftime(period): moment for moment in series}
            kept.update(list(last_of_each.values())[-number:])
    return kept
