"""What some notices are about, read in a few queries, and whether each is still true."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import joinedload, selectinload

from league.accounts.inbox import About, Notice
from league.accounts.people import names_of
from league.core.db import db
from league.lobby import fourths
from league.lobby.models import CasualTable
from league.tables.models import Match, MatchStatus
from league.tournaments import overview, snapshots, telling
from league.tournaments.desk import operations as desk
from league.tournaments.models import LogLine, Pairing, Substitution, Tournament
from league.tournaments.results import operations as results
from league.tournaments.rounds import offers


class Subjects:
    def __init__(self, notices: Sequence[Notice]) -> None:
        def cited(fact: str) -> set[str]:
            return {each.facts[fact] for each in notices if fact in each.facts}

        ids = {each.match_id for each in notices if each.match_id}
        matches = select(Match).where(Match.id.in_(ids)).options(selectinload(Match.seats))
        parts = (joinedload(Pairing.tournament), selectinload(Pairing.offers), selectinload(Pairing.reports))
        self.matches = {each.id: each for each in db.session.scalars(matches)} if ids else {}
        pairings = db.session.scalars(select(Pairing).where(Pairing.id.in_(ids)).options(*parts)).all() if ids else ()
        self.pairings = {each.id: each for each in pairings}
        self.sides = overview.names_in(pairings) if pairings else overview.Names({})

        people = {person for each in notices for person in each.facts.get("people", ())}
        self.names = names_of(people) if people else {}
        self.announcements: dict[tuple[str, int], tuple[str, str]] = {}  # a deleted tournament's line ids come again
        self._standing_lines = set()
        if lines := cited("line"):
            said = select(LogLine.tournament_id, LogLine.id, LogLine.reason, Tournament.name).join(Tournament)
            self.announcements = {
                (row.tournament_id, row.id): (row.reason, row.name)
                for row in db.session.execute(said.where(LogLine.id.in_(lines)))
            }
            self._standing_lines = {each.id for each in desk.standing_announcements(cited("tournament"))}

    def stands(self, notice: Notice, now: datetime) -> bool:
        """One that does not is only history."""
        facts, match = notice.facts, self.matches.get(notice.match_id or "")
        if notice.expires_at <= now:
            return False
        if notice.about == About.ANNOUNCEMENT:
            return facts["line"] in self._standing_lines
        if notice.about == About.FOURTH_WANTED:
            table = db.session.get(CasualTable, facts["table"])
            return table is not None and fourths.needs_a_fourth(table)
        if match and notice.about in (About.ENDING, About.CORRECTION):
            outcome = snapshots.outcome_of(match) if match.status == MatchStatus.FINISHED else None
            return outcome is not None and telling.outcome_facts(outcome) == facts["outcome"]
        return match is None or _stands_for(self.pairings[match.id], match, notice, now)


def _stands_for(pairing: Pairing, match: Match, notice: Notice, now: datetime) -> bool:
    facts = notice.facts
    if notice.about == About.DIRECTOR_CALLED:
        return pairing.director_called_by is not None
    if not pairing.is_unplayed:
        return False
    match notice.about:
        case About.UNPLAYED_MATCH:
            return pairing.awaits_the_organiser
        case About.SCORES_DIFFER:
            return results.is_disputed(pairing)
        case About.ASKED_TO_PLAY:
            request = db.session.get(Substitution, facts["request"])
            return request is not None and not request.is_taken
        case About.SUBSTITUTE:
            return facts["people"][1] in match.players
        case About.WILL_NOT_PLAY:
            return True
    return notice.person_id in match.players and _stands_for_a_player(pairing, match, notice, now)


def _stands_for_a_player(pairing: Pairing, match: Match, notice: Notice, now: datetime) -> bool:
    facts = notice.facts
    match notice.about:
        case About.TIMES_OFFERED:
            return any(each.offered_at == notice.at for each in offers.standing(pairing, now))
        case About.TIMES_DECLINED:
            return not offers.standing(pairing, now) and all(
                (each.answered_at or now) <= notice.at for each in pairing.offers if each.answer
            )
        case About.TIME_SET | About.REMINDER:
            return pairing.appointed_at == datetime.fromisoformat(facts["time"])
        case About.WINDOW_OPEN | About.WINDOW_EXTENDED | About.WINDOW_CLOSING:
            is_arranged = notice.about == About.WINDOW_CLOSING and (pairing.agreed_at or now) > now
            return match.play_by == datetime.fromisoformat(facts["play_by"]) and not is_arranged
        case About.WINDOW_CLOSED:
            return pairing.is_overdue
        case About.SCORE_TO_CONFIRM:
            return any(each.mark == facts["mark"] for each in pairing.reports)
    return match.status == MatchStatus.READY
