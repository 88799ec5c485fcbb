"""Counts the cards of ended matches, a few at a time, so that the page only adds up a handful of rows."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import product
from typing import Any

from sqlalchemy import delete, func, select, update

from engine import shuffle
from engine.cards import SEATS, Card
from league import runtime
from league.db import db, insert_all, transaction
from league.site.aces.measures import Counts, added, counted
from league.site.aces.models import PLAYERS, SITE, TalliedMatch, Tally, TallyProgress
from league.tables.models import Match, Seat, Shuffle
from league.tables.secrecy import IS_PUBLIC
from league.tournaments.models import Pairing

BATCH = 10
_BATCHES_A_SWEEP = 25

Holder = tuple[str, str]  # a tally's scope and holder


def sweep(_now: datetime) -> None:
    for _ in range(_BATCHES_A_SWEEP):
        if not tally_a_batch():
            return
        runtime.let_others_run()


def matches_behind() -> int:
    """How many ended matches the tallies have yet to take up."""
    return (db.session.scalar(select(func.max(Match.sequence))) or 0) - _progress()[1]


def tally_a_batch() -> bool:
    """Says whether there was work. Public deals never change, so they are dealt before the transaction begins."""
    db.session.rollback()
    batches, sequence = _progress()
    ended = select(Match.id, Match.sequence).where(Match.sequence > sequence).order_by(Match.sequence)
    waiting = select(TalliedMatch.match_id).where(TalliedMatch.deals.is_(None))
    released = db.session.scalars(select(Match.id).where(Match.id.in_(waiting), IS_PUBLIC).limit(BATCH)).all()
    new = db.session.execute(ended.limit(BATCH - len(released))).all()
    match_ids = [*released, *(match.id for match in new)]
    if not match_ids:
        return False
    public = _public_matches(match_ids)
    additions = _counts_in([match for match in public if match.transcript])
    deals = {match.id: len(match.transcript or ()) for match in public}

    with transaction():
        if db.session.scalar(select(TallyProgress.name)) is None:
            insert_all(TallyProgress, [{"batches": 0, "sequence": 0}])
        step = {"batches": batches + 1, "sequence": new[-1].sequence if new else sequence}
        claim = update(TallyProgress).filter_by(batches=batches).values(step)
        if not db.session.connection().execute(claim).rowcount:
            return False
        db.session.execute(delete(TalliedMatch).where(TalliedMatch.match_id.in_(released)))
        insert_all(TalliedMatch, [{"match_id": each, "deals": deals.get(each)} for each in match_ids])
        _add(additions)
    return True


def _progress() -> tuple[int, int]:
    row = db.session.execute(select(TallyProgress.batches, TallyProgress.sequence)).one_or_none()
    return (row.batches, row.sequence) if row else (0, 0)


def _public_matches(match_ids: Sequence[str]) -> Sequence[Any]:
    columns = (Match.id, Match.tournament_id, Match.shuffle_id, Match.transcript)
    query = select(*columns, Shuffle.seed, Shuffle.contributions, Pairing.sides)
    joined = query.outerjoin(Shuffle, Shuffle.id == Match.shuffle_id).outerjoin(Pairing, Pairing.id == Match.id)
    return db.session.execute(joined.where(Match.id.in_(match_ids), IS_PUBLIC)).all()


def _counts_in(matches: Sequence[Any]) -> dict[Holder, Counts]:
    seats = select(Seat.match_id, Seat.number, Seat.person_id).where(Seat.match_id.in_([each.id for each in matches]))
    players = {(seat.match_id, seat.number): seat.person_id for seat in db.session.execute(seats)}
    return runtime.off_loop(_deal_again, matches, players, _deals_counted([match.shuffle_id for match in matches]))


def _deal_again(
    matches: Sequence[Any], players: dict[tuple[str, int], str], already: dict[str, int]
) -> dict[Holder, Counts]:
    """``already`` says how many deals of each shuffle the seats have counted."""
    holdings: dict[Holder, list[Sequence[Card]]] = defaultdict(list)
    for match in matches:
        key = shuffle.key(match.shuffle_id, match.seed, match.contributions)
        for number in range(1, len(match.transcript) + 1):
            hands = shuffle.hands(key, number)
            # The tables of a duplicate round play one deal, which the seats count once.
            scopes = filter(None, (SITE, match.tournament_id)) if number > already.get(match.shuffle_id, 0) else ()
            for scope, seat in product(scopes, SEATS):
                holdings[scope, str(seat)].append(hands[seat])
            for seat in SEATS:
                holdings[PLAYERS, players[match.id, seat]].append(hands[seat])
            for team, side in enumerate(match.sides or ()):
                own = hands[team::2]
                for entry, cards in zip(side, own if len(side) == 2 else [own[0] + own[1]], strict=True):
                    holdings[match.tournament_id, entry].append(cards)
        already[match.shuffle_id] = max(len(match.transcript), already.get(match.shuffle_id, 0))
    return {holder: counted(held) for holder, held in holdings.items()}


def _deals_counted(shuffle_ids: Sequence[str]) -> dict[str, int]:
    most = select(Match.shuffle_id, func.max(TalliedMatch.deals)).join(TalliedMatch).group_by(Match.shuffle_id)
    rows = db.session.execute(most.where(Match.shuffle_id.in_(shuffle_ids)))
    return {each: deals for each, deals in rows if each and deals}


def _add(additions: dict[Holder, Counts]) -> None:
    scopes, holders = ({key[part] for key in additions} for part in (0, 1))
    touched = select(Tally.__table__).where(Tally.scope.in_(scopes), Tally.holder.in_(holders))
    stored = {(tally.scope, tally.holder): tally.counts for tally in db.session.execute(touched)}
    new: list[dict[str, Any]] = []
    grown: list[dict[str, Any]] = []
    for (scope, holder), counts in additions.items():
        before = stored.get((scope, holder))
        row = {"scope": scope, "holder": holder, "counts": added([before, counts]) if before else counts}
        (grown if before else new).append(row)
    insert_all(Tally, new)
    if grown:
        db.session.execute(update(Tally), grown)
