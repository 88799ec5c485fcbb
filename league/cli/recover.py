"""``batak recover``."""

import click

from league import startup
from league.accounts import credentials
from league.app import create_app
from league.core.config import config
from league.core.db import transaction
from league.core.errors import SetupError
from league.core.times import utc_now


@click.command()
@click.argument("username")
def recover(username: str) -> None:
    """Print a one-time link at which an administrator chooses a new password. The server may be running."""
    with create_app().app_context():
        startup.migrate()
        with transaction():
            secret = credentials.reset_for_administrator(username, utc_now())
        if secret is None:
            raise SetupError(f"the site in {config().data} has no administrator named {username!r}")
        click.echo(f"Open this on the site, within an hour: {config().base_url or ''}/reset/{secret}")
