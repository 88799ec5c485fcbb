"""Play-by windows. One that closes unplayed stays open, holds up nothing, and is a question for the organiser."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from flask_babel import gettext as _

from league.accounts import clubs
from league.accounts.inbox import About
from league.accounts.models import Person
from league.core.errors import Conflict, Refusal
from league.tables.commands import director
from league.tables.models import Match, MatchStatus
from league.tournaments import public_log, queries, revisions, telling
from league.tournaments.models import Pairing, Tournament
from league.tournaments.rounds import pairings

LONGEST_POSTPONEMENT = timedelta(days=120)
USUAL_EXTENSION = timedelta(days=7)
IS_UNPLAYED = Match.status.in_((MatchStatus.PENDING, MatchStatus.READY))


def close_lapsed(tournament: Tournament, now: datetime) -> None:
    if tournament.plan.is_league:
        has_lapsed = Pairing.match.has(IS_UNPLAYED & (Match.play_by <= now))
        for pairing in queries.pairings(tournament, has_lapsed, ~Pairing.is_overdue):
            put_to_the_organiser(pairing, "window_closed", now)


def put_to_the_organiser(pairing: Pairing, log_code: str, now: datetime) -> None:
    pairing.is_overdue = pairing.is_postponed = True
    public_log.write(pairing.tournament, None, log_code, now, **pairing.facts)
    telling.tell_players(pairing, About.WINDOW_CLOSED, None, now)
    telling.ask_organisers(pairing, About.UNPLAYED_MATCH, now)


def extend(actor: Person, pairing: Pairing, play_by: datetime, now: datetime) -> None:
    clubs.require_organiser(actor, pairing.tournament.club_id)
    if not (pairing.match and pairing.match.play_by and pairing.is_unplayed):
        raise Conflict("no_window", _("Only a match that is still to be played in its window can be given longer."))
    if play_by == pairing.match.play_by:
        return
    require_within_reach(play_by, now)
    if play_by < pairing.match.play_by:
        raise Refusal("window_shortened", _("That is before the window closes. A window can only be made longer."))
    pairing.is_postponed = True
    public_log.write(pairing.tournament, actor, "window_extended", now, **pairing.facts, time=play_by.isoformat())
    move_end(pairing, play_by, now)
    telling.tell_players(pairing, About.WINDOW_EXTENDED, actor, now, until=play_by, play_by=play_by.isoformat())


def follow_round_times(actor: Person, tournament: Tournament, numbers: Iterable[int], now: datetime) -> None:
    """Each window ends when the next round begins, unless it has been given an end of its own."""
    ends = pairings.window_ends(tournament, numbers)
    for pairing in queries.pairings(tournament, Pairing.round.in_(ends), Pairing.match.has(IS_UNPLAYED)):
        assert pairing.match and pairing.match.play_by
        was, end = pairing.match.play_by, ends[pairing.round]
        if end > was or (end < was and not pairing.is_postponed):
            move_end(pairing, max(end, pairing.agreed_at or end), now)
            if pairing.match.status == MatchStatus.READY:
                telling.tell_players(pairing, About.WINDOW_EXTENDED, actor, now, until=end, play_by=end.isoformat())


def move_end(pairing: Pairing, play_by: datetime, now: datetime) -> None:
    assert pairing.match
    director.set_window(pairing.match, play_by, now)
    if play_by > now:
        pairing.is_overdue = False
    revisions.advance_soon(pairing.tournament, now)


def require_within_reach(time: datetime, now: datetime) -> None:
    if not now < time <= now + LONGEST_POSTPONEMENT:
        raise Refusal("out_of_range", _("Choose a time within the next %(days)d days.", days=LONGEST_POSTPONEMENT.days))
