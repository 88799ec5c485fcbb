"""The page around a live table, and the news on its result. Everything about the game reaches it over the socket."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import access, people
from league.accounts.models import Person
from league.core.db import db, find
from league.core.times import utc_now
from league.practice.pages import LEVELS
from league.ratings import boards, policy
from league.ratings.models import SITE, LedgerLine
from league.tables.models import Match
from league.tables.rules_form import as_posted
from league.tournaments.hall import chat_texts
from league.tournaments.models import LogLine, Pairing

pages = Blueprint("tables", __name__)


@pages.get("/tables/<match_id>")
def show(match_id: str) -> ResponseReturnValue:
    match = find(Match, match_id)
    if match.shuffle_id is None:
        return redirect(url_for("match.show", match_id=match_id))
    if match.tournament_id:
        setting = _in_a_tournament(find(Pairing, match_id))
    else:
        setting = _in_practice(match) if match.is_practice else _from_the_lobby(match)
    is_known = access.visitor() or match.is_practice or _own_seat(match) is not None
    return render_template(
        "tables/table.html",
        match_id=match_id,
        tournament_id=match.tournament_id,
        sitters=[{"level": each.computer_level, "is_guest": each.is_guest} for each in _seated_at(match)],
        pass_url=url_for("passes.enter", next=request.path),
        verify_url=url_for("verify.page", match=match_id),
        sign_in_url=None if is_known else url_for("accounts.sign_in", next=request.path),
        **{"has_rematch": False, "has_director": False, "again": None, "nudge": None, **setting},
    )


@pages.get("/tables/<match_id>/news")
def news(match_id: str) -> ResponseReturnValue:
    """What has come of a match since it ended. A sealed duplicate result is its own four players' secret."""
    match = find(Match, match_id)
    seat = _own_seat(match)
    may_know = seat is not None or not match.is_sealed
    successor = find(Match, match.successor_id) if match.successor_id else None
    line = db.session.get(LedgerLine, (SITE, match.sequence, seat)) if match.sequence and seat is not None else None
    is_invited = successor is not None and _own_seat(successor) is not None
    decisions = _decisions(match, successor) if may_know else []
    if line and (match.ruling or successor):
        decisions.append(_("The site's Elo counts the match as played."))
    return {
        "is_settled": not match.is_unsettled,
        "ruling": match.ruling if may_know and not successor else None,
        "decisions": decisions,
        "earnings": _earnings(line) if line else [],
        "unearned": None if line or seat is None else _why_unearned(match),
        "new_table": url_for("tables.show", match_id=match.successor_id) if is_invited else None,
    }


def _seated_at(match: Match) -> list[Person]:
    return [find(Person, person_id) for person_id in people.current_ids(match.players)]


def _own_seat(match: Match) -> int | None:
    players, own = people.current_ids(match.players), access.player_id()
    return players.index(own) if own in players else None


def _decisions(match: Match, successor: Match | None) -> list[str]:
    said = [
        _("%(coming)s plays in place of %(leaving)s.", coming=coming.name, leaving=leaving.name)
        for leaving, coming in (zip(_seated_at(match), _seated_at(successor), strict=True) if successor else ())
        if coming != leaving
    ]
    if said:
        said.append(_("The organiser made this change after the shuffle, so the match starts again with new cards."))
    if reason := _latest_reason(match):
        said.append(_("The reason given: %(reason)s", reason=reason))
    return said


def _latest_reason(match: Match) -> str | None:
    """From the public log, for the decision that stands."""
    if match.tournament_id is None:
        return None
    codes = ("replayed", "substituted") if match.successor_id else ("corrected", "decided")
    of_this_match = LogLine.facts["match"].as_string() == match.id
    reasons = select(LogLine.reason).where(LogLine.tournament_id == match.tournament_id, LogLine.code.in_(codes))
    return db.session.scalar(reasons.where(of_this_match).order_by(LogLine.id.desc()).limit(1))


def _earnings(line: LedgerLine) -> list[dict[str, str]]:
    """The change is that of the rounded ratings, so that it adds up with what the profile shows."""
    rating = round(line.rating_before + line.change)
    change = rating - round(line.rating_before)
    figures = [
        {"label": _("Elo, now %(rating)d", rating=rating), "value": f"{change:+}".replace("-", "−")},
        {"label": _("Çekirdek"), "value": f"{line.cekirdek:+}"},
    ]
    is_this_week = line.week == boards.named_week("current", utc_now())
    for row in boards.rows(line.week, person_id=line.person_id):
        label = _("Place this week") if is_this_week else _("Place that week")
        figures.append({"label": label, "value": f"{row.rank}."})
    return figures


def _why_unearned(match: Match) -> str | None:
    if match.is_practice:
        return _("Practice earns no Elo or çekirdek.")
    if not match.rules.is_standard:
        return _("A match by house rules earns no site Elo or çekirdek.")
    if not match.is_rated:
        return _("This table is unrated: it earns no Elo or çekirdek.")
    if match.is_sealed:
        return _("Elo and çekirdek are worked out when the round's last table ends.")
    if match.is_unsettled:
        return _("Working out Elo and çekirdek…")
    if match.is_annulled:
        return _("The match no longer counts for Elo or çekirdek.")
    if match.ending not in policy.CONTESTED:
        return _("A match that was not played out earns no site Elo or çekirdek.")
    if match.stand_ins:
        return _("The computer stood in for a player, so the match earns no site Elo or çekirdek.")
    if match.tournament_id is None:
        return _(
            "Only the first %(count)d matches of a day between the same four earn Elo and çekirdek.",
            count=policy.CASUAL_MATCHES_A_DAY,
        )
    return None


def _in_a_tournament(pairing: Pairing) -> dict[str, Any]:
    return {
        "title": f"{pairing.tournament.name} · {_('Round %(number)d', number=pairing.round)}",
        "back_url": url_for("tournaments.show", tournament_id=pairing.tournament_id),
        "back_label": _("Event page"),
        "has_director": True,
        "nudge": chat_texts.come_to_the_table(pairing) if pairing.tournament.plan.is_league else None,
    }


def _from_the_lobby(match: Match) -> dict[str, Any]:
    return {
        "title": _("Rated casual table") if match.is_rated else _("Unrated casual table"),
        "back_url": url_for("lobby.index"),
        "has_rematch": True,
        "back_label": _("Lobby"),
    }


def _in_practice(match: Match) -> dict[str, Any]:
    level = find(Person, match.players[-1]).computer_level or ""
    return {
        "title": f"{_('Against the computer')} · {LEVELS[level]}",
        "back_url": url_for("practice.index"),
        "back_label": _("Leave the table"),
        "again": {"level": level, **as_posted(match.rules)},
    }
