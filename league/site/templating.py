"""What every template may use, and how one is loaded."""

import threading
from collections.abc import MutableMapping
from typing import Any

from flask import Flask
from flask.templating import DispatchingJinjaLoader
from jinja2 import Environment, StrictUndefined, Template

from league.accounts import access
from league.core import runtime
from league.core.config import config
from league.core.times import rfc3339, utc_now
from league.core.web import public_url
from league.lobby import by_name
from league.notices import card
from league.tables.computer import driver as computer
from league.tournaments import snapshots, words
from league.tournaments.hall import chat_texts
from league.tournaments.rounds import offers


class _OffLoopLoader(DispatchingJinjaLoader):
    """A page's first visit compiles its templates, for up to half a second. The tables play on, and a crowd waits."""

    def __init__(self, app: Flask) -> None:
        super().__init__(app)
        self._compiling, self._compiled = threading.Lock(), dict[str, Template]()

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        with self._compiling:
            if not (name in self._compiled and self._compiled[name].is_up_to_date):
                self._compiled[name] = runtime.off_loop(super().load, environment, name, globals)
            return self._compiled[name]


def install(app: Flask) -> None:
    app.jinja_env.loader = _OffLoopLoader(app)
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["rfc3339"] = rfc3339
    app.jinja_env.globals.update(
        words=words,
        chat_texts=chat_texts,
        visitor=access.visitor,
        next_card=lambda page: (asker := by_name.asker()) and card.for_page(asker, page, utc_now()),
        outcome_of=snapshots.outcome_of,
        players_may_move=offers.players_may_move,
        public_url=public_url,
        computer_is_compiling=computer.is_compiling,
        site_name=lambda: config().name,
        site_zone=lambda: config().zone.key,
    )
