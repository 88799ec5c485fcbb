"""What is next for a person: every source's steps, ranked. Nothing is stored but what they have dismissed."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from flask import url_for
from flask_babel import gettext as _
from sqlalchemy import delete, select

from league.accounts import guests
from league.accounts.models import Person
from league.accounts.people import ids_of
from league.core.db import db
from league.notices import lobby_steps, log_steps, match_steps, notice_steps, tournament_steps
from league.notices.models import Dismissal
from league.notices.steps import RANKS, Button, Kind, Step, Tone
from league.tournaments import queries

_MATCHES_READ = 200


@dataclass(frozen=True)
class Card:
    page: str
    lead: Step | None  # what to do, or what is being waited for
    news: Step | None
    rest: list[Step]
    interrupts: bool  # whether it may be laid over a table
    stands_ms: int | None  # until the clock alone changes it


def for_page(person: Person, page: str, now: datetime) -> Card:
    everything, path = steps_for(person, page, now), page.partition("?")[0]
    dismissed = set(db.session.scalars(select(Dismissal.key).where(Dismissal.person_id.in_(ids_of(person)))))
    steps = [
        step for step in everything if path not in step.shown_at and not (step.is_dismissable and step.key in dismissed)
    ]
    lead = next((step for step in steps if step.tone != Tone.NEWS), None)
    news = next((step for step in steps if step.tone == Tone.NEWS), None)
    is_seated_here = any(step.key == f"table/{path.rpartition('/')[2]}" for step in everything)
    changes_at = min((step.changes_at for step in everything if step.changes_at), default=None)
    return Card(
        page,
        lead,
        news,
        [step for step in steps if step not in (lead, news)],
        interrupts=not is_seated_here and any(map(_cannot_wait, steps)),
        stands_ms=int((changes_at - now).total_seconds() * 1000) if changes_at else None,
    )


def signed_out(page: str) -> Card:
    """For a page that is still open, and would otherwise go on as if all were well."""
    title, details = (
        _("You have been signed out"),
        [_("Until you sign in again, this page cannot call you to a table.")],
    )
    with_a_pass = Button(_("I have a pass"), url_for("passes.enter"))
    sign_in = Button(_("Sign in"), url_for("accounts.sign_in", next=page))
    step = Step(Kind.SIGNED_OUT, Tone.QUESTION, "signed-out", title, details, sign_in, with_a_pass)
    return Card(page, step, None, [], interrupts=False, stands_ms=None)


def steps_for(person: Person, page: str, now: datetime) -> list[Step]:
    """A button that posts comes back to ``page``."""
    pairings = queries.next_matches(person, _MATCHES_READ)
    entries = queries.current_entries(person, ended_after=now - tournament_steps.PLACE_TOLD_FOR)
    tournaments = {each.tournament for each in pairings}
    tournaments |= {each.tournament for each in entries if each.invited_id != person.id}
    steps = [
        *match_steps.ahead(person, pairings, now),
        *notice_steps.of_the_stream(person, now),
        *tournament_steps.of_entries(person, entries, pairings, page, now),
        *log_steps.changes_of_lineup(person, entries, now),
        *log_steps.announcements(tournaments),
        *lobby_steps.of_the_lobby(person, page, now),
        *_guest_records(person),
    ]
    return sorted(steps, key=lambda step: RANKS[step.kind])


def dismiss(person: Person, key: str, now: datetime) -> None:
    """Only a step that the person has. Dismissals of steps that have gone are dropped, so they never pile up."""
    keys = {step.key for step in steps_for(person, "/", now) if step.is_dismissable}
    if key in keys:
        db.session.execute(delete(Dismissal).where(Dismissal.person_id == person.id, Dismissal.key.not_in(keys)))
        db.session.merge(Dismissal(person_id=person.id, key=key))


def _cannot_wait(step: Step) -> bool:
    return step.tone in (Tone.URGENT, Tone.NEWS) or step.kind in (Kind.PAPER_TABLE, Kind.SCORE_TO_CONFIRM)


def _guest_records(person: Person) -> Iterator[Step]:
    for guest, club in guests.offered_to(person):
        title = _(
            "%(club)s asks whether you are its guest %(name)s. If so, that guest's matches and Elo become yours, "
            "for good.",
            club=club.name,
            name=guest.name,
        )
        yes, no = (
            Button(label, url_for("account.answer_offer", guest_id=guest.id, verb=verb), posts=True)
            for label, verb in ((_("Yes, that is me"), "accept"), (_("That is not me"), "decline"))
        )
        yield Step(Kind.GUEST_RECORD, Tone.QUESTION, f"guest/{guest.id}", title, [], yes, no)
