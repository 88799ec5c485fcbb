"""The tournaments that a person is part of, and what their pages and public logs must be told."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, select

from league.accounts import people
from league.accounts.models import Person, Token
from league.core.db import db
from league.tables.models import UNFINISHED, Match, MatchSeat, MatchStatus
from league.tournaments import public_log, revisions
from league.tournaments.models import Admission, Entry, EntryPlayer, LogLine, Tournament, TournamentStatus


def matches_of(person: Person) -> Select[Any]:
    """A subquery of match ids, with those played as a guest who has since been merged into the person."""
    return select(MatchSeat.match_id).where(MatchSeat.person_id.in_(people.ids_of(person)))


def unfinished_matches_of(person: Person) -> Sequence[Match]:
    """Casual ones too. A sealed match has ended, though its row does not say so yet."""
    theirs = select(Match).join(MatchSeat).where(MatchSeat.person_id == person.id)
    return db.session.scalars(theirs.where(Match.status.in_(UNFINISHED), ~Match.is_sealed).order_by(Match.id)).all()


def entries_of(person: Person) -> Sequence[Entry]:
    own = select(EntryPlayer.entry_id).where(EntryPlayer.person_id == person.id)
    return db.session.scalars(select(Entry).where(Entry.id.in_(own)).order_by(Entry.id)).unique().all()


def tournaments_of(person: Person, *conditions: ColumnElement[bool]) -> Sequence[Tournament]:
    """As a player in an entry, or as a substitute in one match."""
    entered = select(EntryPlayer.tournament_id).where(EntryPlayer.person_id == person.id)
    seated = select(Match.tournament_id).where(Match.id.in_(matches_of(person)))
    theirs = select(Tournament).where(Tournament.id.in_(entered.union(seated)), *conditions)
    return db.session.scalars(theirs.order_by(Tournament.created_at.desc())).all()


def unfinished_tournaments_of(person: Person) -> Sequence[Tournament]:
    return tournaments_of(person, Tournament.status != TournamentStatus.FINISHED)


def guests_in(tournament: Tournament) -> Sequence[Person]:
    """Those who may yet have to sit down."""
    still_in = Entry.status.not_in((Admission.WITHDRAWN, Admission.DISQUALIFIED))
    entered = select(EntryPlayer.person_id).join(Entry).where(Entry.tournament_id == tournament.id, still_in)
    seated = select(MatchSeat.person_id).join(Match).where(Match.tournament_id == tournament.id)
    due = Person.id.in_(entered.union(seated.where(Match.status.in_(UNFINISHED))))
    guests = select(Person).where(due, Person.guest_of.is_not(None), ~Person.is_banned)
    return db.session.scalars(guests.order_by(Person.sort_name, Person.created_at)).all()


def in_mid_match(person_ids: Sequence[str]) -> set[str]:
    """At a live table, or called to one. A table with no deadline, such as a paper one, may stay open for ever."""
    is_on = (Match.status == MatchStatus.PLAYING) | ((Match.status == MatchStatus.READY) & Match.due_at.is_not(None))
    return set(
        db.session.scalars(select(MatchSeat.person_id).join(Match).where(MatchSeat.person_id.in_(person_ids), is_on))
    )


def latest_entries(among: Iterable[Person], within: Tournament | None = None) -> dict[str, Entry]:
    """By person id. A tournament and a partner are how an organiser tells two namesakes apart."""
    theirs = select(EntryPlayer.person_id, Entry).join(Entry).join(Entry.tournament)
    wanted = theirs.where(EntryPlayer.person_id.in_([person.id for person in among]))
    if within:
        wanted = wanted.where(Entry.tournament_id == within.id)
    return dict(db.session.execute(wanted.order_by(Tournament.created_at)).unique().all())


def show_new_name(person: Person) -> None:
    for tournament in tournaments_of(person):
        revisions.bump(tournament)


def disclose(actor: Person, code: str, players: Iterable[Person], now: datetime) -> None:
    """Whoever can sign in as a player can see their cards, so the player's tournaments hear of it in public."""
    ids = [player.id for player in players]
    entered = select(EntryPlayer.person_id, EntryPlayer.tournament_id).where(EntryPlayer.person_id.in_(ids))
    seated = select(MatchSeat.person_id, Match.tournament_id).join(Match).where(MatchSeat.person_id.in_(ids))
    places = entered.union(seated).subquery()
    theirs = select(places.c.person_id, Tournament).join(Tournament, Tournament.id == places.c.tournament_id)
    for person_id, tournament in db.session.execute(theirs.where(Tournament.status != TournamentStatus.FINISHED)).all():
        public_log.write(tournament, actor, code, now, people=[person_id])


def disclose_on_use(token: Token, code: str, now: datetime) -> None:
    """Tells the tournaments that the person entered after the secret was issued."""
    if token.issuer is None or token.person is None or token.issuer == token.person:
        return
    for tournament in unfinished_tournaments_of(token.person):
        told = select(LogLine.facts).filter_by(tournament_id=tournament.id, code=code)
        if {"people": [token.person_id]} not in db.session.scalars(told.where(LogLine.at >= token.created_at)).all():
            public_log.write(tournament, token.issuer, code, now, people=[token.person_id])
