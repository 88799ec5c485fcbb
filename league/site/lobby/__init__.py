"""Casual tables: finding three other players, outside any tournament."""

from league.site.lobby import pages, sockets  # noqa: F401  (sockets registers its handlers on import)
from league.site.lobby.attendance import sweep

__all__ = ["PAGES", "sweep"]

PAGES = (pages.pages,)
