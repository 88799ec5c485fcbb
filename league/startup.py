"""What happens once, when a server starts: the folder's lock, the migration, the keys, the jobs and the first link."""

import atexit
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import version

from flask import Flask

from league import jobs
from league.accounts import tokens
from league.core import runtime
from league.core.config import config, data_folder, database_url
from league.core.db import db, transaction
from league.core.realtime import server as realtime
from league.core.times import utc_now
from league.notices.push import subscriptions
from league.operating import folder_lock, logs
from league.operating.backups import copies, damage
from league.verify import publishing

logger = logging.getLogger(__name__)

_RELOAD_SECONDS = 15  # on a reload, gunicorn starts the new worker before it stops the old


@contextmanager
def claiming_the_data(patience_seconds: float = 0.5) -> Iterator[None]:
    """Before the app is made, which would create whatever is missing."""
    is_clustered = bool(os.environ.get("BATAK_REDIS_URL"))
    with folder_lock.held(data_folder(), shared=is_clustered, patience_seconds=patience_seconds):
        damage.require_sound(data_folder(), database_url(), is_alone=not is_clustered)
        yield


def migrate() -> None:
    copies.migrate(config().data, db.engine)


@contextmanager
def running(app: Flask, address: str) -> Iterator[str]:
    """Yields what to tell whoever started the server."""
    with app.app_context(), copies.failing_as(f"cannot start in {data_folder()}"):
        migrate()
        with transaction():
            known_keys = [each.key for each in publishing.site_keys()]
            publishing.register_site_key(utc_now())
            setup_secret = tokens.issue_setup_secret(utc_now())
        subscriptions.site_key()
        if known_keys and config().signer.public_key not in known_keys:
            logger.warning("the site.key in %s is new to this site; all its machines must have the same", config().data)
        facts = (version("batak-league"), os.getpid(), runtime.NAME, db.engine.name)
        address = config().base_url or address
        folder_lock.note_server(config().data, folder_lock.Server(address, damage.place_of(db.engine.url)))
        lines = [f"Batak League is serving at {address} (data in {config().data})"]
    if setup_secret:
        lines.append(f"Open this link, once, to become the site's administrator: {address}/setup/{setup_secret}")
    scheduler = jobs.start(app)
    runtime.tune()
    logger.info("version %s started as process %d, on %s and %s", *facts)
    try:
        yield "\n".join(lines)
    finally:
        scheduler.shutdown(wait=False)
        with app.app_context():
            realtime.drain()
        logger.info("stopped")


def run_until_exit(create_app: Callable[[], Flask]) -> Flask:
    """For a server that is not ours to stop, such as gunicorn."""
    logs.to_standard_error()
    site = ExitStack()
    atexit.register(site.close)
    site.enter_context(claiming_the_data(_RELOAD_SECONDS))
    app = create_app()
    print(site.enter_context(running(app, "the address that gunicorn binds")), flush=True)
    return app
