"""Standings, placings and crosstables, derived from an event's results."""

from league.tournaments.formats.lots import draw_lots
from league.tournaments.formats.table.games import Game
from league.tournaments.formats.table.order import Row, Table
from league.tournaments.formats.table.tiebreaks import TIEBREAKS
from league.tournaments.ranking.crosstables import Crosstable, crosstable
from league.tournaments.ranking.places import Placing, champion, placings, standings, tiebreaks_of

__all__ = [
    "TIEBREAKS",
    "Crosstable",
    "Game",
    "Placing",
    "Row",
    "Table",
    "champion",
    "crosstable",
    "draw_lots",
    "placings",
    "standings",
    "tiebreaks_of",
]
