"""Making a format's fixtures real: pairings, with their matches and commitments."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from itertools import count
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import joinedload

from league.accounts.people import current_ids
from league.core.config import config
from league.core.db import db, insert_all, new_id
from league.tables.commands import director
from league.tables.commands import setup as table_setup
from league.tables.commands.setup import NewMatch
from league.tournaments import public_log
from league.tournaments.duplicate import boards as duplicate
from league.tournaments.models import Entry, EntryPlayer, Offer, Pairing, Round, Substitution, Tournament
from league.tournaments.plan import Plan
from league.tournaments.values import Fixture, Side, Step


def carry_out(tournament: Tournament, step: Step, now: datetime) -> None:
    for pairing in in_slots(tournament, step.void):
        void(pairing, now)
    _publish(tournament, step.add, now)
    for pairing in in_slots(tournament, step.forfeit):
        assert pairing.match
        director.impose(pairing.match, (0, 0), step.forfeit[pairing.slot], pairing.time_of_result(now), forfeit=True)
    public_log.write_notes(tournament, step.notes, now)


def in_slots(tournament: Tournament, slots: Iterable[str]) -> Sequence[Pairing]:
    if not (wanted := list(slots)):
        return []
    current = select(Pairing).where(Pairing.tournament_id == tournament.id, ~Pairing.is_void, Pairing.slot.in_(wanted))
    return db.session.scalars(current.options(joinedload(Pairing.match)).order_by(Pairing.round, Pairing.table)).all()


def void(pairing: Pairing, now: datetime, successor_id: str | None = None) -> None:
    pairing.is_void = True
    if pairing.match:
        director.void(pairing.match, now, successor_id)


def replace(
    pairing: Pairing, players: tuple[str, ...], opens_at: datetime | None, now: datetime, *, is_live: bool
) -> Pairing:
    """Voids a match and puts a new one, with a new shuffle, in its place."""
    kept = ("tournament_id", "slot", "round", "table", "sides", "label", "deals", "is_postponed")
    successor = Pairing(id=new_id(), **{column: getattr(pairing, column) for column in kept})
    tournament, players = pairing.tournament, current_ids(players)
    match = _new_match(tournament, tournament.plan, successor.id, players, pairing, opens_at, is_live)
    if pairing.match and pairing.match.play_by:
        match = dataclasses.replace(match, play_by=_with_time_to_play(tournament.plan, pairing.match.play_by, now))
        successor.agreed_at = pairing.agreed_at if pairing.agreed_at and pairing.agreed_at > now else None
    table_setup.set_up([match])
    db.session.add(successor)
    db.session.flush()
    for model in (Offer, Substitution):
        db.session.execute(update(model).filter_by(pairing_id=pairing.id).values(pairing_id=successor.id))
    void(pairing, now, successor.id)
    return successor


def bring_back(pairing: Pairing, now: datetime) -> None:
    """Undoes a voiding or a forfeit. A match's log only grows, so a new match takes its place."""
    if match := pairing.match:
        replace(pairing, match.players, match.opens_at, now, is_live=match.shuffle_id is not None)
    else:
        pairing.is_void = False


def round_times(tournament: Tournament, numbers: Iterable[int]) -> dict[int, datetime | None]:
    """A round never comes before an earlier one: it follows at the plan's interval, or as soon as that has ended."""
    rows = select(Round.number, Round.starts_at).where(Round.tournament_id == tournament.id)
    by_hand, plan, wanted = dict(db.session.execute(rows).all()), tournament.plan, set(numbers)
    times: dict[int, datetime | None] = {}
    latest = None
    for number in range(1, max(wanted, default=0) + 1):
        moment = by_hand.get(number) or plan.round_time(number, config().zone)
        if moment and latest and moment <= latest:
            moment = dataclasses.replace(plan, first_round_at=latest).round_time(2, config().zone) or latest
        times[number], latest = moment, moment or latest
    return {number: times[number] for number in sorted(wanted)}


def window_ends(tournament: Tournament, numbers: Iterable[int]) -> dict[int, datetime]:
    """By round, when the next one begins. Empty where matches are appointments."""
    if tournament.plan.timing != "window":
        return {}
    following = round_times(tournament, [number + 1 for number in numbers])
    return {number - 1: moment for number, moment in following.items() if moment}


def _with_time_to_play(plan: Plan, play_by: datetime, now: datetime) -> datetime:
    """A match that is set up after its window has closed gets a whole one from now."""
    return play_by if play_by > now else now + timedelta(minutes=plan.round_every_minutes or 0)


def _publish(tournament: Tournament, fixtures: Sequence[Fixture], now: datetime) -> None:
    if not fixtures:
        return
    times = round_times(tournament, {fixture.round for fixture in fixtures})
    players, offline = players_by_entry(tournament), _entries_without_phones(tournament)
    tables = {number: _free_tables(tournament, number) for number in times}
    plan, ends = tournament.plan, window_ends(tournament, times)
    if 1 not in ends:  # these waited for earlier results
        ends = {number: _with_time_to_play(plan, end, now) for number, end in ends.items()}
    shared_shuffle = cache(partial(duplicate.shuffle_for_round, tournament.id))
    rows: list[dict[str, Any]] = []
    matches = []
    for fixture in fixtures:
        pairing_id = new_id()
        rows.append(
            {
                "id": pairing_id,
                "tournament_id": tournament.id,
                "table": None if fixture.bye else next(tables[fixture.round]),
                "sides": [list(side) for side in fixture.sides],
                **{column: getattr(fixture, column) for column in ("slot", "round", "label", "deals", "bye")},
            }
        )
        if not fixture.bye:
            seated, opens_at = _by_seat(fixture.sides, players), times[fixture.round]
            is_live = plan.play == "live" and offline.isdisjoint(fixture.entries)
            match = _new_match(tournament, plan, pairing_id, seated, fixture, opens_at, is_live)
            if plan.duplicate and is_live and (shuffle_id := shared_shuffle(fixture.round)):
                match = dataclasses.replace(match, shared_shuffle_id=shuffle_id, forfeits_latecomers=True)
            matches.append(dataclasses.replace(match, play_by=ends[fixture.round]) if ends else match)
    table_setup.set_up(matches)
    insert_all(Pairing, rows)
    for number in times:
        round_row(tournament.id, number).needs_archive = True


def _new_match(
    tournament: Tournament,
    plan: Plan,
    match_id: str,
    players: tuple[str, ...],
    fixture: Fixture | Pairing,
    opens_at: datetime | None,
    is_live: bool,
) -> NewMatch:
    return NewMatch(
        id=match_id,
        players=players,
        rules=plan.rules_for(fixture.label, fixture.deals),
        move_seconds=plan.move_seconds,
        reserve_seconds=plan.reserve_seconds,
        on_timeout=plan.on_timeout,
        is_live=is_live,
        forfeits_latecomers=is_live and plan.latecomers == "forfeit",
        limit_minutes=plan.limit_minutes,
        opens_at=opens_at,
        tournament_id=tournament.id,
        club_id=tournament.club_id,
    )


def _by_seat(sides: tuple[Side, Side], players: dict[str, list[str]]) -> tuple[str, ...]:
    first, second = ([player for entry in side for player in players[entry]] for side in sides)
    return first[0], second[0], first[1], second[1]


def players_by_entry(tournament: Tournament) -> dict[str, list[str]]:
    players = defaultdict(list)
    rows = select(EntryPlayer.entry_id, EntryPlayer.person_id).join(Entry).where(Entry.tournament_id == tournament.id)
    for entry_id, person_id in db.session.execute(rows.order_by(EntryPlayer.place)):
        players[entry_id].append(person_id)
    return players


def _entries_without_phones(tournament: Tournament) -> set[str]:
    return set(db.session.scalars(select(Entry.id).where(Entry.tournament_id == tournament.id, ~Entry.has_phones)))


def _free_tables(tournament: Tournament, number: int) -> Iterator[int]:
    in_round = select(Pairing.table).filter_by(tournament_id=tournament.id, round=number, is_void=False)
    taken = set(db.session.scalars(in_round))
    return (table for table in count(1) if table not in taken)


def round_row(tournament_id: str, number: int) -> Round:
    row = db.session.get(Round, (tournament_id, number)) or Round(tournament_id=tournament_id, number=number)
    db.session.add(row)
    return row
