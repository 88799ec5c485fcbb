"""How long a tournament should take, and which plan fits an evening. The minutes are a planning allowance."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from engine.rules import MATCH_LENGTHS, Rules
from engine.scoring import likely_deals_left
from league.tournaments import formats
from league.tournaments.plan import Plan
from league.tournaments.values import FormatError

MINUTES_A_DEAL = 7
MINUTES_BETWEEN_ROUNDS = 4
_MOST_SWISS_ROUNDS = 12


@dataclass(frozen=True)
class Estimate:
    plan: Plan
    rounds: int
    finish: datetime


def of(plan: Plan, field_size: int, now: datetime, zone: ZoneInfo) -> Estimate | None:
    """``None`` for a field that the plan cannot run."""
    rounds = _rounds(plan, field_size)
    if rounds is None:
        return None
    one_round, last_round = (timedelta(minutes=_round_minutes(plan, label)) for label in ("", "final"))
    back_to_back = max(now, plan.first_round_at or now) + (rounds - 1) * one_round
    return Estimate(plan, rounds, max(back_to_back, plan.round_time(rounds, zone) or now) + last_round)


def suggest(pairs: int, minutes: float) -> Plan:
    """A round robin if one fits, else the longest Swiss that does: either way, everyone plays all evening."""
    longest_first = [Rules(deals) for deals in sorted(MATCH_LENGTHS, reverse=True)]
    candidates = [
        Plan(double=True, rules=longest_first[0]),
        *(Plan(rules=rules) for rules in longest_first),
        *(Plan(format="swiss", rounds=rounds) for rounds in range(_MOST_SWISS_ROUNDS, 0, -1)),
    ]
    fitting = (plan for plan in candidates if (n := _rounds(plan, pairs)) and n * _round_minutes(plan) <= minutes)
    return next(fitting, candidates[-1])


def _rounds(plan: Plan, field_size: int) -> int | None:
    try:
        formats.check(plan.settings(), field_size)
    except FormatError:
        return None
    return formats.planned_rounds(plan.settings(), field_size)


def _round_minutes(plan: Plan, label: str = "") -> int:
    play = likely_deals_left(plan.rules_for(label)) * MINUTES_A_DEAL
    # After the limit, the deal in progress is still played out.
    return (min(play, plan.limit_minutes + MINUTES_A_DEAL) if plan.limit_minutes else play) + MINUTES_BETWEEN_ROUNDS
