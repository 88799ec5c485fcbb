from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from league.core.db import Model
from league.verify.aces.measures import Counts

SITE, PLAYERS = "site", "players"


class Tally(Model):
    """What one holder was dealt. The site's holders are the four seats; a tournament's, those and its entries."""

    __tablename__ = "card_tallies"

    scope: Mapped[str] = mapped_column(primary_key=True)  # SITE, PLAYERS or a tournament's id
    holder: Mapped[str] = mapped_column(primary_key=True)  # a seat's number, or the id of a person or an entry
    counts: Mapped[Counts] = mapped_column(JSON)


class TalliedMatch(Model):
    __tablename__ = "tallied_matches"

    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    deals: Mapped[int | None] = mapped_column(index=True)  # None while another table still plays them


class TallyProgress(Model):
    """One row. A batch is stored only if no other was since it began, so two processes never count a match twice."""

    __tablename__ = "tally_progress"

    name: Mapped[str] = mapped_column(primary_key=True, default="cards")
    batches: Mapped[int]
    sequence: Mapped[int]  # of the last match that was taken up
