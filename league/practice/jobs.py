"""Deletes what visitors without an account leave behind by practising, once it has been kept for the stated time."""

from datetime import datetime
from itertools import islice

from sqlalchemy import ColumnElement, and_, delete, exists, func, select

from league.accounts import people, visitors
from league.accounts.models import Person
from league.analysis.models import Analysis, Progress
from league.core import runtime
from league.core.db import db, transaction
from league.core.isolation import isolated
from league.practice import operations as practice
from league.tables import presence
from league.tables.commands import takebacks
from league.tables.models import UNFINISHED, Match, MatchSeat, Shuffle, StoredEvent
from league.verify.aces.models import PLAYERS, TalliedMatch, Tally

MATCHES_A_SWEEP = 100
_LOOKED_AT = 10 * MATCHES_A_SWEEP


def sweep(now: datetime) -> None:
    """One match a transaction: the tables wait for as long as it takes."""
    old_enough = select(Person.id).where(people.IS_VISITOR, Person.created_at <= now - practice.VISITORS_KEPT)
    theirs = select(Match.id).join(MatchSeat).where(MatchSeat.person_id.in_(old_enough), Match.is_practice)
    outlived = db.session.scalars(theirs.where(_is_done_with(now)).limit(_LOOKED_AT)).all()
    unwatched = (match_id for match_id in outlived if not presence.people_at(match_id))
    for match_id in islice(unwatched, MATCHES_A_SWEEP):
        with isolated(f"delete practice match {match_id}"), transaction():
            # Another process may have been first, or someone may just have asked for its review.
            if db.session.scalar(select(Match.id).where(Match.id == match_id, _is_done_with(now))):
                _delete(match_id)
        runtime.let_others_run()


def _is_done_with(now: datetime) -> ColumnElement[bool]:
    """The match is old enough, and nothing else has work to do on it."""
    long_ago = now - practice.VISITORS_KEPT
    is_tallied = exists().where(TalliedMatch.match_id == Match.id, TalliedMatch.deals.is_not(None))
    # The next number is one more than the highest, and the tallies would pass over a number that was used again.
    is_not_the_last = Match.sequence < select(func.max(Match.sequence)).correlate(None).scalar_subquery()
    return and_(
        Match.status.not_in(UNFINISHED),
        Match.is_unsettled.is_not(True),  # given an equality, SQLite would walk every match by this column's index
        func.coalesce(Match.ended_at, Match.sit_by) <= long_ago,  # one that nobody came to has no end
        Match.sequence.is_(None) | (is_tallied & is_not_the_last),
        ~exists().where(Analysis.match_id == Match.id, Analysis.progress == Progress.WAITING),
    )


def _delete(match_id: str) -> None:
    """The visitor goes with their last match. The deals stay counted in the site's tallies, which are only sums."""
    own = (
        select(Match.shuffle_id, MatchSeat.person_id)
        .join(MatchSeat)
        .filter_by(match_id=match_id, number=takebacks.OWN_SEAT)
    )
    shuffle_id, visitor_id = db.session.execute(own).one()
    for part in (Analysis, TalliedMatch, StoredEvent, MatchSeat):
        db.session.execute(delete(part).filter_by(match_id=match_id))
    db.session.execute(delete(Match).filter_by(id=match_id))
    db.session.execute(delete(Shuffle).filter_by(id=shuffle_id))
    if not db.session.scalar(select(exists().where(MatchSeat.person_id == visitor_id))):
        db.session.execute(delete(Tally).filter_by(scope=PLAYERS, holder=visitor_id))
        # One who has a name may be waiting at a casual table. The lobby forgets those.
        db.session.execute(delete(Person).filter_by(id=visitor_id, name=visitors.NAMELESS))
