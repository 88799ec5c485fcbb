"""``batak move``."""

from functools import partial

import click

from league.core.config import data_folder, database_url, with_driver
from league.operating.backups import copies


@click.command()
@click.argument("url")
def move(url: str) -> None:
    """Copy a stopped SQLite site into the empty PostgreSQL database at URL.

    URL looks like postgresql://USER@HOST/DATABASE. A password may be given in PGPASSWORD.
    """
    tally = copies.Tally(partial(click.echo, err=True))
    copies.move(database_url(), with_driver(url), tally)
    click.echo(f"Copied {tally.rows:,} rows. Set BATAK_DATABASE_URL to that address before you serve again.")
    click.echo(f"Keep {data_folder()}: every machine needs its site.key and cookie.key.")
