"""``batak restore``."""

from functools import partial
from pathlib import Path

import click

from league.core.config import data_folder, database_url
from league.operating import copies


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Make a site from the backup in FILE, in a new data folder or an empty database. Nothing is overwritten."""
    if not file.is_file():
        raise click.UsageError(f"{file} must be an ordinary file, as it is read twice")
    tally = copies.Tally(partial(click.echo, err=True))
    header = copies.restore(data_folder(), database_url(), file, tally)
    click.echo(f"Restored {tally.rows:,} rows, as they were at {header.made_at}; the data folder is {data_folder()}")
