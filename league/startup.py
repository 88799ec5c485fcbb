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
from league.core.errors import SetupError
from league.core.process import process, site_address
from league.core.realtime import server as realtime
from league.core.times import utc_now
from league.notices.push import subscriptions
from league.operating import folder_lock, lifecycle, logs, network, settings
from league.operating.backups import copies, damage, switching
from league.verify import publishing

logger = logging.getLogger(__name__)

_RELOAD_SECONDS = 15  # on a reload, gunicorn starts the new worker before it stops the old


@contextmanager
def claiming_the_data(patience_seconds: float = 0.5) -> Iterator[None]:
    """Before the app is made, which would create whatever is missing."""
    is_clustered = bool(os.environ.get("BATAK_REDIS_URL"))
    with folder_lock.held(data_folder(), shared=is_clustered, patience_seconds=patience_seconds):
        with copies.failing_as("cannot put the restored site in place"):
            switching.finish(data_folder())
        damage.require_sound(data_folder(), database_url(), is_alone=not is_clustered)
        yield


def migrate() -> None:
    copies.migrate(config().data, db.engine)


@contextmanager
def running(app: Flask, own_url: str, hall_port: int | None = None) -> Iterator[str]:
    """Yields what to tell whoever started the server."""
    with app.app_context(), copies.failing_as(f"cannot start in {data_folder()}"):
        if config().smtp and not (config().base_url or hall_port):
            raise SetupError("BATAK_SMTP_URL needs BATAK_BASE_URL: the links in mail are built from it")
        migrate()
        settings.follow()
        last = folder_lock.last_server(config().data)
        process().network = network.Network(hall_port, last_url=last and last.hall_url) if hall_port else None
        network.follow()
        with transaction():
            known_keys = [each.key for each in publishing.site_keys()]
            publishing.register_site_key(utc_now())
            setup_secret = tokens.issue_setup_secret(utc_now())
        subscriptions.site_key()
        if known_keys and config().signer.public_key not in known_keys:
            logger.warning("the site.key in %s is new to this site; all its machines must have the same", config().data)
        facts = (version("batak-league"), os.getpid(), runtime.NAME, db.engine.name)
        address, hall_url = site_address() or own_url, (hall := process().network) and hall.last_url
        server = folder_lock.Server(address, damage.place_of(db.engine.url), own_url, hall_url or None)
        folder_lock.note_server(config().data, server)
        lines = [f"Batak League is serving at {address} (data in {config().data})"]
    if setup_secret:
        lines.append(f"Open this link, once, to become the site's administrator: {address}/setup/{setup_secret}")
    scheduler = jobs.start(app)
    if hall_port:
        lifecycle.keep_awake(app)
    runtime.tune(process(app).connections.__len__)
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
