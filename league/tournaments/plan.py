"""Everything that an organiser chooses for a tournament."""

from dataclasses import asdict, dataclass, fields, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

from engine.clock import LIVE
from engine.rules import STANDARD, Rules
from league.tournaments.values import PERCENTAGES, Points, Settings

SEEDINGS = ("entry", "elo", "hand", "lots")
MAX_CLOCK_SECONDS = 86_400
MAX_ROUNDS = 128
DAY_MINUTES = 24 * 60
WEEK_MINUTES = 7 * DAY_MINUTES
TIMES = ("first_round_at", "check_in_opens_at", "entries_close_at")
_FINALS = ("final", "final_decider")
_POINTS = ("win", "draw", "loss", "bye")


@dataclass(frozen=True)
class Plan:
    """Stored as JSON. A field added later needs a default that keeps earlier tournaments as they were."""

    format: str = "round_robin"
    play: Literal["live", "paper"] = "live"
    rules: Rules = STANDARD  # in JSON, forms and requests its keys stand among the plan's own
    final_deals: int | None = None
    final_target: int | None = None
    move_seconds: int = LIVE.move_ms // 1000
    reserve_seconds: int = LIVE.reserve_ms // 1000
    on_timeout: Literal["lose", "stand_in"] = "lose"
    duplicate: bool = False  # every table of a round plays the same deals
    ranked_by: Literal["matches", "matchpoints", "score"] = "matches"

    first_round_at: datetime | None = None
    round_every_minutes: int | None = None
    timing: Literal["appointment", "window"] = "appointment"  # a window lasts from its round's time to the next's
    pace: Literal["rounds", "free"] = "rounds"  # free: a match opens as soon as both sides are free
    sit_down_seconds: int = 600
    latecomers: Literal["forfeit", "ask"] = "forfeit"
    limit_minutes: int | None = None
    own_substitutes: int = 0  # in how many of its matches a pair may bring one without the organiser
    substitutes_from: Literal["club", "anywhere"] = "anywhere"

    capacity: int | None = None
    entries_close_at: datetime | None = None  # to players; an organiser can still enter anyone
    needs_approval: bool = False
    check_in_opens_at: datetime | None = None
    seeding: str = "entry"
    review_pairings: bool = False

    rounds: int | None = None
    double: bool = False
    third_place: bool = False
    every_place: bool = False
    drawn: Literal["decider", "seed"] = "decider"
    groups: int | None = None
    qualifiers: int = 2
    best_of_the_rest: int = 0
    win_points: float = 2
    draw_points: float = 1
    loss_points: float = 0
    bye_points: float = 2
    tiebreaks: tuple[str, ...] = ()
    disqualified_results: Literal["stand", "forfeit"] = "stand"

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Plan":
        times: dict[str, Any] = {key: datetime.fromisoformat(stored[key]) for key in TIMES if stored.get(key)}
        return cls.of(stored | times)

    @classmethod
    def of(cls, choices: dict[str, Any]) -> "Plan":
        """The plan in a form's or a request's values; what is left out or blank takes its default."""
        chosen = {field.name: choices[field.name] for field in fields(cls) if choices.get(field.name) is not None}
        chosen["tiebreaks"] = tuple(chosen.get("tiebreaks", ()))
        chosen["rules"] = Rules.from_json(choices)
        return cls(**chosen)

    def changed(self, choices: dict[str, Any]) -> "Plan":
        return self.of(vars(self) | self.rules.as_json() | choices)

    def without_times(self) -> "Plan":
        return self.changed(dict.fromkeys((*TIMES, "round_every_minutes", "timing")))

    @property
    def is_league(self) -> bool:
        """Whether the pairs arrange their own times: in a window, or where no fixture is drawn from another."""
        is_spread_out = self.format == "round_robin" and (self.round_every_minutes or 0) >= DAY_MINUTES
        return self.timing == "window" or (is_spread_out and not self.duplicate)

    def as_json(self) -> dict[str, Any]:
        times = {key: moment.isoformat() for key in TIMES if (moment := getattr(self, key))}
        return {key: value for key, value in asdict(self).items() if key != "rules"} | self.rules.as_json() | times

    def settings(self, lots: str = "") -> Settings:
        shared = {field.name: getattr(self, field.name) for field in fields(Settings) if hasattr(self, field.name)}
        points = Points(*(getattr(self, f"{name}_points") for name in _POINTS))
        points = PERCENTAGES if self.ranked_by == "matchpoints" else points
        return Settings(**shared, points=points, points_a_trick=self.rules.points_a_trick, lots=lots)

    def rules_for(self, label: str, deals: int | None = None) -> Rules:
        """Of a fixture, by its label and any length of its own."""
        if label in _FINALS:
            final = {"deals": self.final_deals, "target": self.final_target}
            return Rules.from_json(self.rules.as_json() | {key: value for key, value in final.items() if value})
        return replace(self.rules, deals=deals or self.rules.deals)

    def round_time(self, number: int, zone: ZoneInfo) -> datetime | None:
        """Whole days are counted on the wall clock, so a weekly 20:00 is still 20:00 after the clocks change."""
        if self.first_round_at is None or number == 1:
            return self.first_round_at
        if self.round_every_minutes is None:
            return None
        first = self.first_round_at.astimezone(UTC if self.round_every_minutes % DAY_MINUTES else zone)
        return (first + (number - 1) * timedelta(minutes=self.round_every_minutes)).astimezone(UTC)
