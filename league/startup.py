"""What happens once, when a server starts: the migration, the keys, the jobs and the first link."""

import atexit
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from alembic import command
from alembic.util import CommandError
from flask import Flask, current_app
from sqlalchemy.exc import DatabaseError

from league import channel, jobs, runtime
from league.accounts import tokens
from league.config import config
from league.db import transaction
from league.errors import SetupError
from league.times import utc_now
from league.verify import publishing


def migrate() -> None:
    try:
        command.upgrade(current_app.extensions["migrate"].migrate.get_config(), "head")
    except CommandError as error:
        raise SetupError(f"the database was written by a newer version of Batak League ({error})") from error
    except DatabaseError as error:
        raise SetupError(f"cannot open the database: {error.orig}") from error


@contextmanager
def running(app: Flask, address: str) -> Iterator[str]:
    """Yields what to tell whoever started the server."""
    with app.app_context():
        migrate()
        with transaction():
            publishing.register_site_key(utc_now())
            setup_secret = tokens.issue_setup_secret(utc_now())
        address = config().base_url or address
        lines = [f"Batak League is serving at {address} (data in {config().data})"]
    if setup_secret:
        lines.append(f"Open this link, once, to become the site's administrator: {address}/setup/{setup_secret}")
    scheduler = jobs.start(app)
    runtime.tune()
    try:
        yield "\n".join(lines)
    finally:
        scheduler.shutdown(wait=False)
        channel.drain(app)


def run_until_exit(app: Flask) -> None:
    """For a server that is not ours to stop, such as gunicorn."""
    site = ExitStack()
    print(site.enter_context(running(app, "the address that gunicorn binds")), flush=True)
    atexit.register(site.close)
