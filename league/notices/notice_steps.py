"""Steps that come from a person's stream of notices: those that the state of their matches does not already say."""

from collections.abc import Iterator
from datetime import datetime

from flask import url_for
from sqlalchemy import select

from league.accounts.inbox import About, Notice
from league.accounts.models import Person
from league.core.db import db
from league.notices import wording
from league.notices.steps import Kind, Step, Tone, timed
from league.notices.subjects import Subjects
from league.tables.models import UNFINISHED, Match

ON_THE_CARD = {
    About.PLAYERS_WAITING: (Kind.TABLE_OPEN, Tone.URGENT),
    About.FOURTH_WANTED: (Kind.FOURTH_WANTED, Tone.QUESTION),
    About.ASKED_TO_PLAY: (Kind.PARTNER_ASKS, Tone.QUESTION),
    About.UNPLAYED_MATCH: (Kind.FOR_THE_ORGANISER, Tone.QUESTION),
    About.SCORES_DIFFER: (Kind.FOR_THE_ORGANISER, Tone.QUESTION),
    About.DIRECTOR_CALLED: (Kind.FOR_THE_ORGANISER, Tone.QUESTION),
    About.WILL_NOT_PLAY: (Kind.LINEUP, Tone.NEWS),
    About.TIMES_DECLINED: (Kind.NEW_TIME, Tone.NEWS),
    About.TIME_SET: (Kind.NEW_TIME, Tone.NEWS),
    About.WINDOW_EXTENDED: (Kind.NEW_TIME, Tone.NEWS),
    About.ENDING: (Kind.FORFEIT, Tone.NEWS),
    About.CORRECTION: (Kind.FORFEIT, Tone.NEWS),
}
_CALLS = (About.PLAYERS_WAITING, About.FOURTH_WANTED)
_RESULTS = (About.ENDING, About.CORRECTION)
_NOTICES_READ = 40


def of_the_stream(person: Person, now: datetime) -> Iterator[Step]:
    current = select(Notice).where(
        Notice.person_id == person.id, Notice.expires_at > now, Notice.about.in_(ON_THE_CARD)
    )
    may_stand = Notice.match_id.is_(None) | Notice.about.in_(_RESULTS) | Match.status.in_(UNFINISHED)
    newest_first = current.outerjoin(Match).where(may_stand).order_by(Notice.at.desc())
    notices = db.session.scalars(newest_first.limit(_NOTICES_READ)).all()
    subjects, told = Subjects(notices), set()
    for notice in notices:
        kind, tone = ON_THE_CARD[About(notice.about)]
        if (kind, notice.match_id) not in told and subjects.stands(notice, now):
            told.add((kind, notice.match_id))
            yield _step(notice, kind, tone, subjects)


def _step(notice: Notice, kind: Kind, tone: Tone, subjects: Subjects) -> Step:
    title, details, button = wording.of(notice, subjects)
    shown_at = [button.url.partition("#")[0]]
    if notice.about in _RESULTS:
        is_on_the_table = notice.about == About.ENDING and not subjects.matches[notice.match_id or ""].ruling
        shown_at = [url_for("tables.show", match_id=notice.match_id)] * is_on_the_table
    if notice.about in (*_CALLS, *_RESULTS):
        details = [*details, timed("%(time)s", notice.at, "clock" if notice.about in _CALLS else "full")]
    return Step(
        kind,
        tone,
        f"notice/{notice.id}",
        title,
        details,
        main=None if tone == Tone.NEWS else button,
        shown_at=tuple(shown_at),
        may_be_put_away=notice.about in _CALLS,
        changes_at=notice.expires_at if notice.about in _CALLS else None,
    )
