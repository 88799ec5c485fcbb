"""Pairings held back for the organiser to look at and adjust. No seed is drawn until they are published."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import clubs
from league.accounts.models import Person
from league.core import signing
from league.core.db import db
from league.core.errors import Conflict, Refusal
from league.tournaments import formats, public_log, revisions, snapshots
from league.tournaments.models import Entry, LogLine, Pairing, Tournament
from league.tournaments.rounds import pairings
from league.tournaments.values import Fixture, Note, Snapshot, Step


def await_check(actor: Person, tournament: Tournament, number: int, now: datetime) -> None:
    """Has the round after this one held back, however its last result comes in. The log tells the players why."""
    is_latest = not db.session.scalar(
        select(Pairing.id).filter_by(tournament_id=tournament.id, round=number + 1, is_void=False).limit(1)
    )
    if tournament.format.pairs_by_round and is_latest and not _awaits_check(tournament, number):
        public_log.write(tournament, actor, "slips_typed", now, round=number)


def hold_back(tournament: Tournament, snapshot: Snapshot, step: Step) -> Step:
    """Keeps a new round, or the opening draw, as a draft. Returns what may be carried out now."""
    is_a_draw = tournament.format.pairs_by_round or not snapshot.fixtures
    is_new_round = (
        is_a_draw and step.add and step.add[0].round > max((each.round for each in snapshot.fixtures), default=0)
    )
    if not (is_new_round and (tournament.plan.review_pairings or _awaits_check(tournament, step.add[0].round - 1))):
        return step
    if tournament.draft is None:
        # With the results in it, its mark changes at a correction even if the pairings do not.
        checked = [asdict(each) for each in snapshot.fixtures if each.round == step.add[0].round - 1]
        tournament.draft = _stored(step, swaps=[]) | {"results": signing.digest(checked)}
    drafted = {fixture.slot for fixture in step.add}
    return Step(step.void, forfeit={slot: side for slot, side in step.forfeit.items() if slot not in drafted})


def drafted(tournament: Tournament) -> tuple[Fixture, ...]:
    return fixtures_in(tournament.draft["fixtures"] if tournament.draft else [])


def fixtures_in(stored: list[Any]) -> tuple[Fixture, ...]:
    return tuple(Fixture(**each | {"sides": tuple(map(tuple, each["sides"]))}) for each in stored)


def swap(actor: Person, tournament: Tournament, one: Entry, other: Entry) -> None:
    """Two entries change places: in this round where rounds are paired in turn, otherwise in the whole draw."""
    draft = _draft(actor, tournament)
    fixtures, exchanged = drafted(tournament), {one.id: other.id, other.id: one.id}
    placed = {entry for fixture in fixtures if fixture.bye != "requested" for entry in fixture.entries}
    if one == other or not exchanged.keys() <= placed:
        raise Refusal("cannot_swap", _("Choose two different entries from these pairings."))
    if tournament.format.pairs_by_round:
        step = Step(add=tuple(_with_exchanged(fixture, exchanged) for fixture in fixtures))
    else:
        one.seed, other.seed = other.seed, one.seed
        step = formats.advance(snapshots.of(tournament))
    tournament.draft = draft | _stored(step, swaps=[*draft["swaps"], [one.id, other.id]])
    revisions.bump(tournament)


def publish(actor: Person, tournament: Tournament, seen: str, now: datetime) -> None:
    """``seen`` is the mark of the draft that the organiser looked at, so that no other is published."""
    draft, fixtures = _draft(actor, tournament), drafted(tournament)
    if seen != mark(tournament):
        raise Conflict("draft_changed", _("The pairings have changed since you looked. Check them again."))
    notes = tuple(Note(note["code"], note["round"], tuple(note["entries"])) for note in draft["notes"])
    pairings.carry_out(tournament, Step(add=fixtures, notes=notes), now)
    for swapped in draft["swaps"]:
        public_log.write(tournament, actor, "swapped", now, entries=swapped, round=fixtures[0].round)
    revisions.replan(tournament, now)


def mark(tournament: Tournament) -> str:
    return signing.digest(tournament.draft)[:16]


def _awaits_check(tournament: Tournament, number: int) -> bool:
    typed = select(LogLine.facts).filter_by(tournament_id=tournament.id, code="slips_typed")
    return {"round": number} in db.session.scalars(typed).all()


def _draft(actor: Person, tournament: Tournament) -> dict[str, Any]:
    clubs.require_organiser(actor, tournament.club_id)
    if tournament.draft is None:
        raise Conflict("no_draft", _("No pairings are waiting to be published."))
    return tournament.draft


def _stored(step: Step, swaps: list[list[str]]) -> dict[str, Any]:
    return {"fixtures": [asdict(each) for each in step.add], "notes": [asdict(n) for n in step.notes], "swaps": swaps}


def _with_exchanged(fixture: Fixture, exchanged: dict[str, str]) -> Fixture:
    first, second = (tuple(exchanged.get(entry, entry) for entry in side) for side in fixture.sides)
    return replace(fixture, sides=(first, second))
