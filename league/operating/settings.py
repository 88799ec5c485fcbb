"""The settings that the administrator's page holds. They are stored under the names of the variables, which win."""

import logging
from collections.abc import Mapping

from flask import current_app
from sqlalchemy import delete, select
from sqlalchemy.orm import Mapped, mapped_column

from league.core.config import config
from league.core.db import Model, db, transaction
from league.core.errors import SetupError
from league.core.process import process

logger = logging.getLogger(__name__)


class Setting(Model):
    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


def choose(values: Mapping[str, str]) -> None:
    """An empty value brings the default back. Raises ``SetupError`` for what a start would refuse."""
    config().with_choices({**process().chosen_settings, **values})
    with transaction():
        db.session.execute(delete(Setting).where(Setting.name.in_(values)))
        db.session.add_all(Setting(name=name, value=value) for name, value in values.items() if value)
    follow()


def follow() -> None:
    """Takes up what is stored, whichever process stored it."""
    stored = {row.name: row.value for row in db.session.execute(select(Setting.name, Setting.value))}
    if stored == process().chosen_settings:
        return
    process().chosen_settings = stored
    try:
        current_app.config["BATAK"] = config().with_choices(stored)
    except SetupError as error:  # such as a zone that this machine lacks; the page must open, to mend it
        logger.warning("the settings of the administrator's page are passed over: %s", error)
