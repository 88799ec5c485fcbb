"""Which matches count where.

The site counts live matches as they were played, so no organiser's typing can move a rating outside the club.
It leaves out a match by house rules, and one in which the computer stood in for a player.
A club counts its tournament matches as they stand, with paper results and rulings.
A profile's record counts every match as it stands, rated or not, unless it was annulled. Practice counts nowhere.
"""

from datetime import datetime, time

from sqlalchemy import Integer, bindparam, func, select, tuple_

from engine.match import Ending
from league.core.config import config
from league.core.db import db
from league.ratings import boards, careers, ledger
from league.ratings.formulas import cekirdek_by_seat, results_by_seat
from league.ratings.ledger import Posting
from league.ratings.models import SITE, LedgerLine
from league.tables.models import Match, MatchStatus

CONTESTED = (Ending.PLAYED, Ending.THIRTEEN, Ending.TARGET, Ending.CALLED, Ending.TIMEOUT, Ending.RESIGNED)
CASUAL_MATCHES_A_DAY = 3

_IN_CLUB = select(LedgerLine.sequence).where(LedgerLine.scope == bindparam("club")).limit(1)
_OWN_PLACE = _IN_CLUB.where(LedgerLine.match_id == bindparam("match"))
_ENDED_AT = bindparam("ended_at", type_=Match.ended_at.type)
_PLACE_BEFORE = (
    _IN_CLUB.join(Match)
    .where(tuple_(Match.ended_at, Match.sequence) < tuple_(_ENDED_AT, bindparam("sequence", type_=Integer)))
    .order_by(LedgerLine.sequence.desc())
)


def rate(match: Match, now: datetime, *, is_new: bool = False) -> None:
    """Brings every ledger into line with a match that has its place in the order. Of a new one, none has a line."""
    assert match.sequence is not None and match.ended_at is not None
    if match.is_practice:
        return
    week = boards.week_of(match.ended_at, config().zone)
    blank = Posting(match.sequence, match.id, week, list(match.players), [], [0, 0, 0, 0])
    if match.is_rated and match.ending in CONTESTED and ledger.post(SITE, match.sequence, _for_the_site(match, blank)):
        boards.close_again_if_closed(week, now)
    results = _results_that_stand(match)
    if match.club_id and match.tournament_id:
        _post_to_the_club(match.club_id, match, blank._replace(results=results) if results else None, is_new)
    careers.note(match, None if match.is_annulled else results, is_new=is_new)


def _post_to_the_club(club_id: str, match: Match, posting: Posting | None, is_new: bool) -> None:
    """A club's order is that of play, so last year's results go in before this year's."""
    place = None if is_new else db.session.scalar(_OWN_PLACE, {"club": club_id, "match": match.id})
    if place is not None:
        ledger.post(club_id, place, posting and posting._replace(sequence=place))
    elif posting:
        before = {"club": club_id, "ended_at": match.ended_at, "sequence": match.sequence}
        ledger.insert(club_id, posting._replace(sequence=1 + (db.session.scalar(_PLACE_BEFORE, before) or 0)))


def _for_the_site(match: Match, blank: Posting) -> Posting | None:
    if match.is_annulled or match.stand_ins:
        return None
    if match.tournament_id is None and _casual_matches_earlier(match) >= CASUAL_MATCHES_A_DAY:
        return None
    finished_deals = sum(deal["score"] is not None for deal in match.transcript or ())
    cekirdek = cekirdek_by_seat(match.winner, finished_deals, match.loser_seat)
    return blank._replace(results=results_by_seat(match.winner), cekirdek=cekirdek)


def _results_that_stand(match: Match) -> list[float] | None:
    if match.status == MatchStatus.VOID:
        return None
    if match.ruling:
        return None if match.ruling["forfeit"] else results_by_seat(match.ruling["winner"])
    return results_by_seat(match.winner) if match.ending in (*CONTESTED, Ending.PAPER) else None


def _casual_matches_earlier(match: Match) -> int:
    """The rated matches outside tournaments that the same four people finished earlier that day."""
    assert match.ended_at
    zone = config().zone
    midnight = datetime.combine(match.ended_at.astimezone(zone).date(), time(), zone)
    same_four = (
        select(LedgerLine.match_id)
        .join(Match)
        .where(LedgerLine.scope == SITE, LedgerLine.person_id.in_(match.players), LedgerLine.sequence < match.sequence)
        .where(Match.tournament_id.is_(None), Match.ended_at >= midnight)
        .group_by(LedgerLine.match_id)
        .having(func.count() == len(match.players))
    )
    return len(db.session.scalars(same_four).all())
