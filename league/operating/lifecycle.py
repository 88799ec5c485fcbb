"""Stopping at the administrator's word, and keeping the machine awake while tables play."""

import logging
import threading
import time
from typing import NamedTuple

from flask import Flask
from sqlalchemy import func, select

from league.core.db import db
from league.core.isolation import isolated
from league.core.process import process
from league.tables.commands.setup import IS_AN_OPEN_WINDOW
from league.tables.models import OPEN, Match

logger = logging.getLogger(__name__)

_LAST_PAGE_SECONDS = 2  # for the page that says so to fetch its styles
_LOOKS_APART_SECONDS = 10


class Stop(NamedTuple):
    at: float
    starts_again: bool


def ask_to_stop(*, starts_again: bool = False) -> None:
    process().stop = process().stop or Stop(time.monotonic() + _LAST_PAGE_SECONDS, starts_again)


def is_time_to_stop(app: Flask) -> bool:
    return (stop := process(app).stop) is not None and time.monotonic() >= stop.at


def tables_in_use() -> int:
    in_use = Match.status.in_(OPEN) & ~Match.is_practice & ~IS_AN_OPEN_WINDOW
    return db.session.scalar(select(func.count()).select_from(Match).where(in_use)) or 0


def keep_awake(app: Flask) -> None:
    """Not a job, as the library must let go in the thread that took hold."""
    from wakepy import keep  # only a hall's machine pays for its import

    def is_needed() -> bool:
        time.sleep(_LOOKS_APART_SECONDS)
        with app.app_context(), isolated("look for tables in use"):
            return tables_in_use() > 0
        return True

    def watch() -> None:
        while True:
            if is_needed():
                with keep.running(on_fail="pass") as mode:
                    process(app).is_kept_awake = bool(mode.active)
                    logger.info("the machine %s kept awake while tables play", "is" if mode.active else "cannot be")
                    while is_needed():
                        pass
                process(app).is_kept_awake = None

    threading.Thread(target=watch, daemon=True).start()
