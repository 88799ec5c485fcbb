"""``batak restore``."""

import os
from functools import partial
from pathlib import Path

import click

from league.core.config import data_folder, database_url
from league.operating.backups import copies, damage


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--data", help="The data folder, in place of BATAK_DATA.")
@click.option("--replace", is_flag=True, help="Put it in the place of a damaged database, which is kept aside.")
def restore(file: Path, data: str | None, replace: bool) -> None:
    """Make a site from the backup in FILE, in a new data folder or an empty database. Nothing is overwritten."""
    if not file.is_file():
        raise click.UsageError(f"{file} must be an ordinary file, as it is read twice")
    settings = {**os.environ, "BATAK_DATA": data} if data else os.environ
    folder, url, tally = data_folder(settings), database_url(settings), copies.Tally(partial(click.echo, err=True))
    header, aside = (
        damage.replace(folder, url, file, tally) if replace else (copies.restore(folder, url, file, tally), None)
    )
    click.echo(f"Restored {tally.rows:,} rows, as they were at {header.made_at}; the data folder is {folder}")
    if aside:
        click.echo(f"The damaged database is kept in {aside}. You can start the site again.")
