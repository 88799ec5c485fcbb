"""Setting up from what a club already has: a saved rule set, or last week's event."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import clubs
from league.accounts.models import Person
from league.core.config import config
from league.core.db import db, find, not_found
from league.core.errors import Conflict
from league.core.names import NAME_LENGTH, alphabetical, checked_name, folded
from league.tournaments.about import details
from league.tournaments.models import RuleSet, Tournament
from league.tournaments.plan import TIMES, Plan
from league.tournaments.setup import operations as setup
from league.tournaments.stages import chain

MAX_RULE_SETS = 30
_WEEK = timedelta(weeks=1)
_COUNT = re.compile(r"^\d{1,3}(?=\. )|(?<=[ #])\d{1,3}$")  # "12. Cuma Turnuvası", "Friday Cup 12"


def rule_sets(club_id: str) -> Sequence[RuleSet]:
    saved = db.session.scalars(select(RuleSet).filter_by(club_id=club_id))
    return sorted(saved, key=lambda each: alphabetical(each.name))


def rule_set_of(club_id: str, rule_set_id: str) -> RuleSet:
    if (found := find(RuleSet, rule_set_id)).club_id != club_id:
        raise not_found()
    return found


def save_rule_set(actor: Person, tournament: Tournament, name: str) -> RuleSet:
    clubs.require_organiser(actor, tournament.club_id)
    name, saved = checked_name(name), rule_sets(tournament.club_id)
    if any(folded(each.name) == folded(name) for each in saved):
        raise Conflict("name_taken", _("A rule set is called %(name)s already. Choose another name.", name=name))
    if len(saved) >= MAX_RULE_SETS:
        raise Conflict("too_many_rule_sets", _("A club keeps at most %(most)d rule sets.", most=MAX_RULE_SETS))
    plan, clauses = tournament.plan.without_times().as_json(), details.of(tournament)["clauses"]
    db.session.add(rule_set := RuleSet(club_id=tournament.club_id, name=name, stored_plan=plan, clauses=clauses))
    db.session.flush()
    return rule_set


def delete_rule_set(actor: Person, rule_set: RuleSet) -> None:
    clubs.require_organiser(actor, rule_set.club_id)
    db.session.delete(rule_set)


def last_event(club_id: str) -> Tournament | None:
    own = select(Tournament).filter_by(club_id=club_id, division=None, first_stage_id=None)
    return db.session.scalar(own.order_by(Tournament.created_at.desc()).limit(1))


def copy(actor: Person, tournament: Tournament, now: datetime) -> Tournament:
    """Its first stage's settings and description, without its entries. A number in its name goes up by one."""
    first = chain.first_stage(tournament)
    plan = _in_the_coming_week(first.plan, now)
    day = (plan.first_round_at or now).astimezone(config().zone).date()
    season = first.season if first.season and not first.division and day <= first.season.ends_on else None
    name = _COUNT.sub(lambda count: str(int(count[0]) + 1), first.name, count=1)[:NAME_LENGTH]
    copied = setup.create(actor, first.club, name, plan, now, season)
    copied.about = dict(first.about)
    return copied


def _in_the_coming_week(plan: Plan, now: datetime) -> Plan:
    """Its times move on by whole weeks of the wall clock: at least one, and as many as put its start ahead."""
    times = {name: moment for name in TIMES if (moment := getattr(plan, name))}
    if not times:
        return plan
    weeks = max((now - (plan.first_round_at or max(times.values()))) // _WEEK + 1, 1)
    return replace(
        plan, **{name: (at.astimezone(config().zone) + weeks * _WEEK).astimezone(UTC) for name, at in times.items()}
    )
