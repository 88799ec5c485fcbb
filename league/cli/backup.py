"""``batak backup``."""

from functools import partial
from pathlib import Path

import click

from league.core.config import data_folder, database_url
from league.operating.backups import copies


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write the whole site, with its keys, to a new FILE. The server may be running.

    The file holds the seeds of matches still to be played, so guard it.
    """
    tally = copies.Tally(partial(click.echo, err=True))
    copies.back_up(data_folder(), database_url(), file, tally)
    click.echo(f"Backed up {tally.rows:,} rows and the site's keys to {file}")
