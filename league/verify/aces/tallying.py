"""Counts the cards of ended matches, a few at a time, so that the page only adds up a handful of rows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import product
from typing import Any

from sqlalchemy import bindparam, delete, func, select, update

from engine import shuffle
from engine.cards import SEATS, Card
from league.core import runtime
from league.core.db import db, insert_all, transaction
from league.core.isolation import isolated
from league.core.locks import Scope
from league.tables.models import Match, MatchSeat, Shuffle
from league.tables.secrecy import IS_PUBLIC
from league.tournaments.models import Pairing
from league.verify.aces.measures import Counts, added, counted
from league.verify.aces.models import PLAYERS, SITE, TalliedMatch, Tally, TallyProgress

BATCH = 10
_BATCHES_A_SWEEP = 25

Holder = tuple[str, str]  # a tally's scope and holder

_DEALT = (
    select(Match.tournament_id, Match.shuffle_id, Match.transcript, Shuffle.seed, Shuffle.contributions, Pairing.sides)
    .outerjoin(Shuffle, Shuffle.id == Match.shuffle_id)
    .outerjoin(Pairing, Pairing.id == Match.id)
    .where(Match.id == bindparam("id"))
)
_PLAYERS = select(MatchSeat.person_id).where(MatchSeat.match_id == bindparam("id")).order_by(MatchSeat.number)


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
    additions, deals = _counts_in(match_ids)
    with transaction(Scope("tallies")):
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


def _counts_in(match_ids: Sequence[str]) -> tuple[dict[Holder, Counts], dict[str, int]]:
    """What to add to each tally, and how many deals were counted of each match that is public."""
    public = select(Match.id, Match.shuffle_id).where(Match.id.in_(match_ids), IS_PUBLIC)
    shuffle_ids = {match.id: match.shuffle_id for match in db.session.execute(public)}
    already, deals = _deals_counted(list(shuffle_ids.values())), dict.fromkeys(shuffle_ids, 0)
    holdings: dict[Holder, list[Sequence[Card]]] = defaultdict(list)
    for match_id, shuffle_id in shuffle_ids.items():
        with isolated(f"count the cards of match {match_id}"):
            match = db.session.execute(_DEALT, {"id": match_id}).one()
            players = db.session.scalars(_PLAYERS, {"id": match_id}).all()
            for holder, cards in runtime.off_loop(list, _holdings(match, players, already.get(shuffle_id, 0))):
                holdings[holder].append(cards)
            deals[match_id] = len(match.transcript or ())
            already[shuffle_id] = max(deals[match_id], already.get(shuffle_id, 0))
    return runtime.off_loop(lambda: {holder: counted(held) for holder, held in holdings.items()}), deals


def _holdings(match: Any, players: Sequence[str], already: int) -> Iterator[tuple[Holder, Sequence[Card]]]:
    """The tables of a duplicate round play one deal, which the seats count once: they have ``already`` so many."""
    if not match.transcript:
        return
    key = shuffle.key(match.shuffle_id, match.seed, match.contributions)
    for number in range(1, len(match.transcript) + 1):
        hands = shuffle.hands(key, number)
        for scope, seat in product(filter(None, (SITE, match.tournament_id)) if number > already else (), SEATS):
            yield (scope, str(seat)), hands[seat]
        for seat in SEATS:
            yield (PLAYERS, players[seat]), hands[seat]
        for team, side in enumerate(match.sides or ()):
            own = hands[team::2]
            for entry, cards in zip(side, own if len(side) == 2 else [own[0] + own[1]], strict=True):
                yield (match.tournament_id, entry), cards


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
