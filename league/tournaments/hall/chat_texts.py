"""Ready texts for a group chat. Each ends with its link, and gives times in the site's zone."""

from collections.abc import Sequence
from datetime import datetime

from flask import url_for
from flask_babel import format_datetime
from flask_babel import gettext as _

from league.core.web import public_url
from league.tournaments import snapshots, words
from league.tournaments.models import Offer, Pairing, Substitution, Tournament
from league.tournaments.overview import Names
from league.tournaments.values import Decided


def fixtures(tournament: Tournament, number: int, pairings: Sequence[Pairing], names: Names, has_more: bool) -> str:
    ends = [each.match.play_by for each in pairings if each.match and each.match.play_by and each.is_unplayed]
    heading = [f"{tournament.name} · {_('Round %(number)d', number=number)}"]
    heading += [_("Play by %(time)s", time=_time(min(ends)))] if ends else []
    link = public_url(url_for("tournaments.show", tournament_id=tournament.id, round=number))
    return "\n".join([*heading, "", *(_line(each, names) for each in pairings), *["…"] * has_more, "", link])


def result(pairing: Pairing, names: Names) -> str:
    return "\n".join([_heading(pairing), _line(pairing, names), _link(pairing)])


def nudge(pairing: Pairing, names: Names, now: datetime) -> str:
    assert pairing.match and pairing.match.play_by
    if pairing.agreed_at and pairing.agreed_at > now:
        asking = _("Don't forget: the match is on %(time)s.", time=_time(pairing.agreed_at))
    elif pairing.is_overdue:
        asking = _("This match is overdue. Can it be played now?")
    else:
        asking = _("When shall this be played? It is due by %(time)s.", time=_time(pairing.match.play_by))
    return "\n".join([_heading(pairing), _sides(pairing, names), asking, _link(pairing)])


def offer(pairing: Pairing, offered: Sequence[Offer]) -> str:
    asking = _("Can we play our match at %(time)s? Answer here:", time=" / ".join(_time(each.time) for each in offered))
    return f"{asking}\n{_link(pairing)}"


def play_for_me(request: Substitution, names: Names) -> str:
    asking = _("Will you play a match in place of %(name)s?", name=request.leaving.name)
    link = public_url(url_for("substitutes.show", key=request.id))
    return "\n".join([asking, _heading(request.pairing), _line(request.pairing, names), link])


def come_to_the_table(pairing: Pairing) -> str:
    link = public_url(url_for("tables.show", match_id=pairing.id))
    return "\n".join([_("We are waiting for you at the table!"), _heading(pairing), link])


def _line(pairing: Pairing, names: Names) -> str:
    if pairing.match is None:
        return f"{names.side_name(pairing.sides[0])}: {_('Bye')}"
    sides, outcome = [names.side_name(side) for side in pairing.sides], snapshots.outcome_of(pairing.match)
    if outcome and outcome.how != Decided.FORFEIT:
        first, second = (str(total).replace("-", "−") for total in outcome.score)
        thirteen = f" ({_('13 bid and made')})" if outcome.is_won_from_behind else ""
        ending = f" ({words.ENDINGS[pairing.match.ending or '']})" if outcome.how == Decided.ABANDONED else thirteen
        winner = f" · 🏆 {sides[outcome.winner]}" if ending and outcome.winner is not None else ""
        return f"{sides[0]} {first} : {second} {sides[1]}{ending}{winner}"
    if outcome:
        state = (
            _("neither side came")
            if outcome.winner is None
            else _("%(name)s wins by forfeit", name=sides[outcome.winner])
        )
    elif pairing.is_unplayed and pairing.appointed_at:
        state = _time(pairing.appointed_at)
    else:
        state = _("No time yet") if pairing.is_in_a_window else str(words.MATCH_STATUSES[pairing.status])
    return f"{_sides(pairing, names)}: {state}"


def _sides(pairing: Pairing, names: Names) -> str:
    return " – ".join(map(names.side_name, pairing.sides))


def _heading(pairing: Pairing) -> str:
    return f"{pairing.tournament.name} · {_('Round %(number)d', number=pairing.round)}"


def _link(pairing: Pairing) -> str:
    return public_url(url_for("match.show", match_id=pairing.id))


def _time(moment: datetime) -> str:
    return format_datetime(moment, "d MMMM EEEE, HH:mm")
