"""Posting to the ledger. A new match, a correction and an annulment are one operation: replay from that place on.

One transaction replays one short stretch. If lines remain, a ``Replay`` row says where ``replay_on`` is to go on.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.orm import aliased

from engine.cards import SEATS
from league.accounts.models import Person
from league.accounts.people import current_ids
from league.core.db import db, insert_all
from league.core.isolation import isolated
from league.ratings import boards
from league.ratings.formulas import Strength, elo_changes
from league.ratings.models import SITE, LedgerLine, Rating, Replay

STRETCH = 25  # matches
_GAP = 1024

Line = dict[str, Any]

_WORKED_OUT = ("rating_before", "matches_before", "change")
_PLACE = ("scope", "sequence", "seat")
_REWRITE = update(LedgerLine).where(*(LedgerLine.__table__.c[name] == bindparam(f"at_{name}") for name in _PLACE))

_earlier = aliased(LedgerLine)
_LAST_SEQUENCE = (
    select(func.max(_earlier.sequence))
    .where(_earlier.person_id == Person.id, _earlier.scope == bindparam("scope"), _earlier.sequence < bindparam("end"))
    .scalar_subquery()
)
_LAST_LINES = (
    select(Person.id, LedgerLine.rating_before, LedgerLine.matches_before, LedgerLine.change)
    .join(LedgerLine, LedgerLine.person_id == Person.id)
    .where(Person.id.in_(bindparam("people")), LedgerLine.scope == bindparam("scope"))
    .where(LedgerLine.sequence == _LAST_SEQUENCE.correlate(Person))
)
_LINES_FROM = (
    select(LedgerLine.__table__)
    .where(LedgerLine.scope == bindparam("scope"), LedgerLine.sequence >= bindparam("start"))
    .order_by(LedgerLine.sequence, LedgerLine.seat)
    .limit(bindparam("count"))
)
_RATINGS = select(Rating).where(Rating.scope == bindparam("scope"), Rating.person_id.in_(bindparam("people")))
_PAST_THE_END = 2**31 - 1


class Posting(NamedTuple):
    """A rated match; the last three are by seat."""

    sequence: int
    match_id: str
    week: str
    players: Sequence[str]
    results: Sequence[float]
    cekirdek: Sequence[int]


def post(scope: str, sequence: int, posting: Posting | None) -> bool:
    """Makes ``posting`` the match at this place in the order, or leaves the place empty. Says whether that is news."""
    return _post(scope, sequence, posting, _lines_from(scope, sequence, len(SEATS) + 1))


def insert(scope: str, posting: Posting) -> None:
    """If its place is taken, moves every line from there on. The gap is wide, as more of one event will follow."""
    sequence = posting.sequence
    if (ahead := _lines_from(scope, sequence, 1)) and ahead[0]["sequence"] == sequence:
        own = update(LedgerLine).where(LedgerLine.scope == scope).execution_options(synchronize_session=False)
        # By way of negative numbers, since a key is checked row by row.
        db.session.execute(own.where(LedgerLine.sequence >= sequence).values(sequence=-LedgerLine.sequence - _GAP))
        db.session.execute(own.where(LedgerLine.sequence < 0).values(sequence=-LedgerLine.sequence))
        ahead = _lines_from(scope, sequence, 1)
    _post(scope, sequence, posting, ahead)


def _post(scope: str, sequence: int, posting: Posting | None, ahead: list[Line]) -> bool:
    """``ahead`` begins the lines from this place on. Nearly always there are none, and nothing to replay."""
    posting = posting and posting._replace(players=list(current_ids(posting.players)))
    struck = [line for line in ahead if line["sequence"] == sequence]
    if posting == (_posting_of(struck) if struck else None):
        return False
    strengths = _strengths(scope, posting.players, sequence) if posting else {}
    written = lines_of(scope, posting, strengths) if posting else []
    if struck:
        db.session.execute(delete(LedgerLine).filter_by(scope=scope, sequence=sequence))
    insert_all(LedgerLine, written)

    earned: Counter[str] = Counter()
    for sign, lines in ((-1, struck), (1, written)):
        for line in lines:
            earned[line["person_id"]] += sign * line["cekirdek"]
    _restate(scope, earned, {line["week"] for line in struck + written}, None if ahead else strengths)
    if ahead:
        _replay(scope, sequence + 1)
    return True


def merge(leaving_id: str, staying_id: str) -> None:
    """Replays every scope as if the one who stays had played both people's matches."""
    theirs, weeks = LedgerLine.person_id == leaving_id, boards.weeks_played(leaving_id)
    by_scope = select(LedgerLine.scope, func.min(LedgerLine.sequence), func.sum(LedgerLine.cekirdek))
    careers = db.session.execute(by_scope.where(theirs).group_by(LedgerLine.scope)).all()
    db.session.execute(update(LedgerLine).where(theirs).values(person_id=staying_id))
    db.session.execute(delete(Rating).where(Rating.person_id == leaving_id))
    boards.total_again(weeks, [leaving_id])
    for scope, first, cekirdek in careers:
        _restate(scope, {staying_id: cekirdek}, weeks)
        _replay(scope, first)


def replay_on() -> bool:
    """Replays the next stretch that is owed, and says whether one was."""
    for scope, sequence in db.session.execute(
        select(Replay.scope, Replay.sequence).order_by(Replay.sequence.desc())
    ).all():
        with isolated(f"replay the ratings of {scope}"):  # the shortest first
            _replay(scope, sequence)
            return True
    return False


def ratings_of(scope: str, person_ids: Iterable[str]) -> dict[str, Rating]:
    rows = db.session.scalars(_RATINGS, {"scope": scope, "people": list(person_ids)})
    return {row.person_id: row for row in rows}


def lines_of(scope: str, posting: Posting, strengths: dict[str, Strength]) -> list[Line]:
    """Also moves the four players' ``strengths`` on."""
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


def _replay(scope: str, sequence: int) -> None:
    """Needs nothing but the lines before ``sequence``, so any process can take it up at any time."""
    size = STRETCH * len(SEATS)
    ahead = _lines_from(scope, sequence, size + 1)
    if ahead:
        _work_out_again(scope, ahead[:size])
    owed = db.session.get(Replay, scope)
    if owed and owed.sequence < sequence:
        return  # it has yet to come by here
    if len(ahead) > size:
        db.session.merge(Replay(scope=scope, sequence=ahead[size]["sequence"]))
    elif owed:
        db.session.delete(owed)
    db.session.flush()


def _work_out_again(scope: str, old: list[Line]) -> None:
    strengths = _strengths(scope, {line["person_id"] for line in old}, old[0]["sequence"])
    postings = [_posting_of(list(lines)) for _, lines in groupby(old, key=lambda line: line["sequence"])]
    new = [line for posting in postings for line in lines_of(scope, posting, strengths)]
    # A correction reaches only those who later met someone that it touched, so only their lines are written.
    if moved := [line for line, was in zip(new, old, strict=True) if line != was]:
        values = [
            {name: line[name] for name in _WORKED_OUT} | {f"at_{name}": line[name] for name in _PLACE} for line in moved
        ]
        db.session.connection().execute(_REWRITE, values)
        _restate(scope, {line["person_id"]: 0 for line in moved}, {line["week"] for line in moved})


def _restate(
    scope: str, earned: Mapping[str, int], weeks: Collection[str], latest: Mapping[str, Strength] | None = None
) -> None:
    """Brings the totals of those whose lines have changed into step. ``earned`` is the çekirdek that each gained."""
    latest, ratings = latest or _strengths(scope, earned, _PAST_THE_END), ratings_of(scope, earned)
    for player, cekirdek in earned.items():
        if player not in ratings:
            db.session.add(ratings.setdefault(player, Rating(scope=scope, person_id=player, cekirdek=0)))
        rating, strength = ratings[player], latest.get(player, Strength())
        if cekirdek or (rating.rating, rating.matches) != strength:
            rating.rating, rating.matches = strength
            rating.cekirdek += cekirdek
    if scope == SITE:
        boards.total_again(weeks, earned)


def _strengths(scope: str, person_ids: Iterable[str], before: int) -> dict[str, Strength]:
    last = db.session.execute(_LAST_LINES, {"scope": scope, "people": list(person_ids), "end": before})
    return {player: Strength(rating + change, matches + 1) for player, rating, matches, change in last}


def _lines_from(scope: str, sequence: int, count: int) -> list[Line]:
    rows = db.session.execute(_LINES_FROM, {"scope": scope, "start": sequence, "count": count})
    names = list(rows.keys())
    return [dict(zip(names, row, strict=True)) for row in rows]


def _posting_of(lines: Sequence[Line]) -> Posting:
    players, results, cekirdek = ([line[name] for line in lines] for name in ("person_id", "result", "cekirdek"))
    return Posting(lines[0]["sequence"], lines[0]["match_id"], lines[0]["week"], players, results, cekirdek)
