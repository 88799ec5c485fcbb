"""What every template may use."""

from flask import Flask
from jinja2 import StrictUndefined

from league.accounts import access
from league.config import config
from league.times import rfc3339
from league.tournaments import scheduling, snapshot, words
from league.web import public_url


def install(app: Flask) -> None:
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["rfc3339"] = rfc3339
    app.jinja_env.globals.update(
        words=words,
        visitor=access.visitor,
        outcome_of=snapshot.outcome_of,
        players_may_move=scheduling.players_may_move,
        public_url=public_url,
        site_zone=lambda: config().zone.key,
    )
