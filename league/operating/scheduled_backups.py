"""The site backs itself up."""

from datetime import datetime


def sweep(now: datetime) -> None:
    """Start a backup if one is due."""
