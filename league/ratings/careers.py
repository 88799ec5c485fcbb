"""What a profile counts, noted when a match is settled so that no page has to replay a career."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import delete, exists, select

from engine import shuffle
from engine.auction import Auction
from engine.cards import right_of, team_of
from engine.match import Ending
from league.accounts.models import Person
from league.core.db import db, insert_all
from league.ratings.models import CareerLine, Contract
from league.tables.models import Match, MatchStatus


def note(match: Match, results: Sequence[float] | None, *, is_new: bool = False) -> None:
    """Replaces whatever was noted of the match. Without ``results`` by seat, it is listed but not counted.

    Nor is one counted in which the site's computer players sat. A casual match that never began is not even listed.
    """
    for model in () if is_new else (CareerLine, Contract):
        db.session.execute(delete(model).where(model.match_id == match.id))
    if match.status == MatchStatus.VOID or (match.tournament_id is None and match.ending == Ending.FORFEIT):
        return
    counts = not (match.is_annulled or _has_computers(match))
    lines = [
        {
            "match_id": match.id,
            "seat": seat,
            "person_id": person_id,
            "ended_at": match.ended_at,
            "result": results[seat] if results and counts else None,
        }
        for seat, person_id in enumerate(match.players)
    ]
    insert_all(CareerLine, lines)
    if counts:
        insert_all(Contract, list(_contracts(match)))


def _has_computers(match: Match) -> bool:
    computers = exists().where(Person.id.in_(match.players), Person.is_unlisted, Person.computer_level.is_not(None))
    return match.tournament_id is None and bool(db.session.scalar(select(computers)))


def _contracts(match: Match) -> Iterator[dict[str, Any]]:
    """Only the auction is replayed: a declarer's score is positive exactly when the contract was made."""
    finished = [deal for deal in match.transcript or () if deal["score"] is not None]
    if not finished:
        return
    assert match.shuffle and match.shuffle.contributions is not None
    first_dealer = shuffle.first_dealer(shuffle.key(match.shuffle.id, match.shuffle.seed, match.shuffle.contributions))
    for earlier, deal in enumerate(finished):
        auction, calls = Auction.opened_by(right_of(first_dealer, earlier)), iter(deal["actions"])
        while not auction.is_over:
            auction = auction.after(next(calls))
        yield {
            "match_id": match.id,
            "deal": earlier + 1,
            "person_id": match.players[auction.declarer],
            "bid": auction.bid,
            "is_made": deal["score"][team_of(auction.declarer)] > 0,
        }
