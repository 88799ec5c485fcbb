"""A match's own time: offered by one pair and picked by the other, or set by an organiser."""

from collections.abc import Collection
from datetime import datetime, timedelta

from flask_babel import format_datetime
from flask_babel import gettext as _

from league.accounts.inbox import About
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict, Refusal
from league.core.times import rfc3339
from league.tables.commands import director
from league.tables.commands import setup as table_setup
from league.tournaments import public_log, revisions, telling
from league.tournaments.models import Answer, Offer, Pairing
from league.tournaments.rounds import windows

MOST_TIMES = 60  # that one pair may offer for one match, since each offer rings the other's phones
_TIME_TO_PLAY = timedelta(hours=3)  # left in a window after a time that the organiser sets beyond its end


def players_may_move(pairing: Pairing) -> bool:
    return pairing.is_unplayed and pairing.tournament.plan.is_league


def standing(pairing: Pairing, now: datetime, team: int | None = None) -> list[Offer]:
    """Those that can still be accepted."""
    unanswered = (each for each in pairing.offers if each.answer is None and each.time > now)
    return [each for each in unanswered if team in (None, each.team)] if pairing.is_unplayed else []


def offer(actor: Person, pairing: Pairing, times: Collection[datetime], now: datetime) -> None:
    """They take the place of the pair's earlier ones. The match keeps its time until the other pair picks one."""
    team = _moving_team(actor, pairing)
    earlier = standing(pairing, now, team)
    if set(times) == {each.time for each in earlier}:
        return
    for time in times:
        _require_playable_at(pairing, time, now)
    if sum(each.team == team for each in pairing.offers) >= MOST_TIMES:
        raise Conflict("too_many_offers", _("You have offered very many times for this match. Ask the organiser."))
    _answer_all(earlier, Answer.WITHDRAWN, now)
    made = [Offer(team=team, time=time, person_id=actor.id, offered_at=now) for time in sorted(set(times))]
    pairing.offers.extend(made)
    offered = [each.time.isoformat() for each in made]
    telling.tell_players(
        pairing, About.TIMES_OFFERED, actor, now, team=1 - team, until=made[-1].time, times=offered, by=team
    )
    revisions.bump(pairing.tournament)


def accept(actor: Person, pairing: Pairing, seen: str, now: datetime) -> None:
    """``seen`` is the time on the answerer's screen."""
    team = _moving_team(actor, pairing)
    if pairing.appointed_at and seen == rfc3339(pairing.appointed_at) and not standing(pairing, now):
        return  # the partner was first
    named = [each for each in standing(pairing, now) if rfc3339(each.time) == seen]
    picked = next((each for each in named if each.team != team), None)
    if picked is None:
        raise Conflict("own_proposal", _("The other pair must accept it.")) if named else _no_longer_stands()
    _answer_all([picked], Answer.ACCEPTED, now)
    set_time(actor, pairing, picked.time, now)


def decline(actor: Person, pairing: Pairing, seen: str, now: datetime, *, own: bool = False) -> None:
    """Refuses all the other pair's times, or takes back one's ``own``. ``seen`` is one of them."""
    team = _moving_team(actor, pairing)
    offered = standing(pairing, now, team if own else 1 - team)
    if seen not in [rfc3339(each.time) for each in offered]:
        raise _no_longer_stands()
    _answer_all(offered, Answer.WITHDRAWN if own else Answer.DECLINED, now)
    if not own:
        telling.tell_players(pairing, About.TIMES_DECLINED, actor, now, team=1 - team, by=team)
    revisions.bump(pairing.tournament)


def set_time(actor: Person, pairing: Pairing, time: datetime, now: datetime) -> None:
    """An appointment then holds up neither later rounds nor its round's archive. A window grows to hold the time."""
    match = pairing.match
    if match is None or not pairing.is_unplayed:
        raise Conflict("already_begun", _("Only a match that has not begun can be moved."))
    if match.is_duplicate:
        raise Conflict("duplicate", _("A duplicate round starts together, so move or pause the whole round."))
    if time == pairing.appointed_at and time > now and not standing(pairing, now):
        return
    if time <= now:
        raise Refusal("in_the_past", _("Choose a time that is still to come."))
    if pairing.tournament.plan.timing == "window":
        _set_time_in_window(pairing, time, now)
    else:
        pairing.is_postponed, pairing.is_overdue = True, False
        director.put_off(match, time, now)
    _answer_all([each for each in pairing.offers if each.answer is None], Answer.PASSED_OVER, now)
    public_log.write(pairing.tournament, actor, "match_moved", now, **pairing.facts, time=time.isoformat())
    telling.tell_players(pairing, About.TIME_SET, actor, now, until=time, time=time.isoformat())
    revisions.advance_soon(pairing.tournament, now)


def hold_if_unanswered(match_id: str, now: datetime) -> bool:
    """A pair that asked for another time and got no answer is not forfeited by a timer."""
    pairing = db.session.get(Pairing, match_id)
    if not (pairing and any(each.answer is None for each in pairing.offers)):
        return False
    windows.move_end(pairing, now, now)
    windows.put_to_the_organiser(pairing, "held", now)
    return True


def _set_time_in_window(pairing: Pairing, time: datetime, now: datetime) -> None:
    match = pairing.match
    assert match and match.play_by
    pairing.agreed_at, match.times_moved = time, match.times_moved + 1
    if time > match.play_by:
        pairing.is_postponed = True
        windows.move_end(pairing, time + _TIME_TO_PLAY, now)
    if match.opens_at and time < match.opens_at:  # played early: the window opens now
        table_setup.move([match.id], now)


def _require_playable_at(pairing: Pairing, time: datetime, now: datetime) -> None:
    windows.require_within_reach(time, now)
    play_by = pairing.match and pairing.match.play_by
    if play_by and pairing.tournament.plan.timing == "window" and time > play_by:
        message = _(
            "This match is to be played by %(time)s. Only the organiser can give it longer.",
            time=format_datetime(play_by, "d MMMM EEEE, HH:mm"),
        )
        raise Refusal("after_the_window", message)


def _answer_all(offers: Collection[Offer], answer: Answer, now: datetime) -> None:
    for each in offers:
        each.answer, each.answered_at = answer, now


def _no_longer_stands() -> Conflict:
    return Conflict("proposal_changed", _("That proposal no longer stands."))


def _moving_team(actor: Person, pairing: Pairing) -> int:
    team = pairing.seat_of(actor) % 2
    if not players_may_move(pairing):
        raise Conflict("fixed_time", _("Only an organiser can move this match."))
    return team
