"""How an event's stages hang together. Each is a tournament, and exactly one of them gives the title.

A later stage's ``origin`` holds the stage that it is drawn from (``after``), its ``places`` there, whether it is
``for_title``, and who was ``sent``: for each of its entries, that entry's id in the earlier stage.
"""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select

from league.core.db import db
from league.tournaments import overview, revisions
from league.tournaments.models import Admission, Tournament
from league.tournaments.overview import Overview
from league.tournaments.standings.places import Placing


def first_stage(tournament: Tournament) -> Tournament:
    return db.session.get_one(Tournament, tournament.first_stage_id) if tournament.first_stage_id else tournament


def stages(tournament: Tournament) -> list[Tournament]:
    """All of its event's, in the order that they were added."""
    first = first_stage(tournament)
    later = select(Tournament).filter_by(first_stage_id=first.id).order_by(Tournament.created_at, Tournament.id)
    return [first, *db.session.scalars(later)]


def drawn_from(tournament: Tournament) -> list[Tournament]:
    return [stage for stage in stages(tournament) if stage.origin and stage.origin["after"] == tournament.id]


def road_to_the_title(tournament: Tournament) -> list[Tournament]:
    """From the first stage to the one that gives the title. A stage that is cancelled hands it back."""
    first, *later = stages(tournament)
    road = [first]
    following = {
        each.origin["after"]: each
        for each in later
        if each.origin and each.origin["for_title"] and not each.is_cancelled
    }
    while road[-1].id in following:
        road.append(following[road[-1].id])
    return road


def title_stage(tournament: Tournament) -> Tournament:
    return tournament if tournament.gives_title else road_to_the_title(tournament)[-1]


def move_the_title(tournament: Tournament, now: datetime) -> None:
    """After a stage of its event was added, deleted, cancelled or reopened."""
    last = road_to_the_title(tournament)[-1]
    for stage in stages(tournament):
        if stage.gives_title == (stage is last):
            revisions.bump(stage)
        else:
            stage.gives_title, stage.champion_id = stage is last, None
            revisions.advance_soon(stage, now)


def in_places(seen: Overview, first: int, last: int) -> list[str]:
    """Best first. Entries that left are passed over, and all who share a place that is asked for are taken."""
    staying = [each for each in seen.placings if seen.entries[each.entry].status == Admission.ENTERED]
    ranks = [each.rank for each in staying]
    return [each.entry for each in staying if first <= 1 + bisect_left(ranks, each.rank) <= last]


def has_moved_on(stage: Tournament) -> bool:
    """Whether a correction has since put others in the places that this stage was drawn from."""
    if stage.origin is None or stage.is_cancelled:
        return False
    earlier = overview.of(db.session.get_one(Tournament, stage.origin["after"]))
    return set(in_places(earlier, *stage.origin["places"])) != set(stage.origin["sent"].values())


def placings_of_the_event(road: Sequence[Tournament]) -> list[Placing]:
    """Of the first stage's entries: by how far along the road each got, and then by its place there."""
    merit: dict[str, tuple[int, int]] = {}
    for stage in reversed(road):
        merit = {each.entry: (1, each.rank) for each in overview.of(stage).placings} | {
            entry: (depth - 1, rank) for entry, (depth, rank) in merit.items()
        }
        if stage.origin:
            merit = {earlier: merit[entry] for entry, earlier in stage.origin["sent"].items() if entry in merit}
    order = sorted(merit.values())
    return sorted((Placing(entry, 1 + bisect_left(order, own)) for entry, own in merit.items()), key=lambda p: p.rank)


def champions_first_entry(road: Sequence[Tournament]) -> str | None:
    entry_id = road[-1].champion_id
    for stage in reversed(road):
        entry_id = stage.origin["sent"].get(entry_id) if stage.origin else entry_id
    return entry_id
