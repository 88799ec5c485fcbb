"""Posting to the ledger. A new match, a correction and an annulment are one operation: replay from that place on."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, delete, func, select
from sqlalchemy.orm import joinedload

from engine.cards import SEATS
from league.accounts.people import current_ids
from league.db import db, insert_all
from league.ratings.formulas import Strength, elo_changes
from league.ratings.models import LedgerLine, Rating


class Posting(NamedTuple):
    """A rated match; the last three are by seat."""

    sequence: int
    match_id: str
    week: str
    players: Sequence[str]
    results: Sequence[float]
    cekirdek: Sequence[int]


def post(scope: str, sequence: int, posting: Posting | None) -> None:
    """Makes ``posting`` the match at this place in the order; ``None`` leaves the place empty."""
    here = [posting._replace(players=list(current_ids(posting.players)))] if posting else []
    _replay(scope, sequence, lambda old: [*here, *(each for each in old if each.sequence > sequence)])


def merge(leaving_id: str, staying_id: str) -> None:
    """Replays every scope as if the one who stays had played both people's matches."""

    def reseated(posting: Posting) -> Posting:
        return posting._replace(players=[staying_id if each == leaving_id else each for each in posting.players])

    firsts = select(LedgerLine.scope, func.min(LedgerLine.sequence)).where(LedgerLine.person_id == leaving_id)
    for scope, sequence in db.session.execute(firsts.group_by(LedgerLine.scope)).all():
        _replay(scope, sequence, lambda old: [reseated(each) for each in old])
    db.session.execute(delete(Rating).where(Rating.person_id == leaving_id))


def _replay(scope: str, sequence: int, rewrite: Callable[[list[Posting]], list[Posting]]) -> None:
    from_here = (LedgerLine.scope == scope, LedgerLine.sequence >= sequence)
    old_lines = db.session.execute(
        select(LedgerLine.__table__).where(*from_here).order_by(LedgerLine.sequence, LedgerLine.seat)
    ).all()
    old_postings = [_posting_of(list(lines)) for _, lines in groupby(old_lines, key=lambda line: line.sequence)]
    postings = rewrite(old_postings)
    if postings == old_postings:
        return

    earlier = {line.person_id: Strength(line.rating_before, line.matches_before) for line in reversed(old_lines)}
    others = ratings_of(scope, {player for each in postings for player in each.players} - earlier.keys())
    strengths = earlier | {player: Strength(row.rating, row.matches) for player, row in others.items()}
    new_lines = [line for each in postings for line in _apply(scope, each, strengths)]

    # A correction reaches only those who later met someone that it touched, so only their lines are written.
    old = {(line.sequence, line.seat): line._asdict() for line in old_lines}
    new = {(line["sequence"], line["seat"]): line for line in new_lines}
    struck = [line for key, line in old.items() if new.get(key) != line]
    written = [line for key, line in new.items() if old.get(key) != line]
    if struck:
        at_place = [LedgerLine.__table__.c[name] == bindparam(name) for name in ("scope", "sequence", "seat")]
        db.session.connection().execute(delete(LedgerLine).where(*at_place), struck)
    insert_all(LedgerLine, written)

    earned: Counter[str] = Counter()
    for sign, lines in ((-1, struck), (1, written)):
        for line in lines:
            earned[line["person_id"]] += sign * line["cekirdek"]
    ratings = others | ratings_of(scope, earned.keys() - others.keys())
    for player, cekirdek in earned.items():
        rating = ratings.get(player) or Rating(scope=scope, person_id=player, cekirdek=0)
        rating.rating, rating.matches = strengths[player]
        rating.cekirdek += cekirdek
        db.session.add(rating)


def ratings_of(scope: str, person_ids: Iterable[str]) -> dict[str, Rating]:
    rows = db.session.scalars(select(Rating).where(Rating.scope == scope, Rating.person_id.in_(set(person_ids))))
    return {row.person_id: row for row in rows}


def ranking(scope: str) -> Select[Any]:
    rated = select(Rating).where(Rating.scope == scope, Rating.matches > 0)
    return rated.options(joinedload(Rating.person)).order_by(Rating.rating.desc(), Rating.person_id)


def _posting_of(lines: Sequence[Any]) -> Posting:
    first = lines[0]
    players, results = [line.person_id for line in lines], [line.result for line in lines]
    return Posting(first.sequence, first.match_id, first.week, players, results, [line.cekirdek for line in lines])


def _apply(scope: str, posting: Posting, strengths: dict[str, Strength]) -> list[dict[str, Any]]:
    before = [strengths.get(player, Strength()) for player in posting.players]
    changes = elo_changes(before, posting.results)
    for seat, player in enumerate(posting.players):
        strengths[player] = Strength(before[seat].rating + changes[seat], before[seat].matches + 1)
    return [
        {
            "scope": scope,
            "sequence": posting.sequence,
            "seat": seat,
            "match_id": posting.match_id,
            "person_id": posting.players[seat],
            "week": posting.week,
            "result": posting.results[seat],
            "cekirdek": posting.cekirdek[seat],
            "rating_before": before[seat].rating,
            "matches_before": before[seat].matches,
            "change": changes[seat],
        }
        for seat in SEATS
    ]
