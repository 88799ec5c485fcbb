"""What a table chooses, and how a broken rule is reported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

MATCH_LENGTHS = (3, 5, 7)  # of the standard game
MOST_DEALS = 21
# What each field of Rules may be stated as. static/engine/rules.js says the same.
CHOICES: dict[str, Sequence[Any]] = {
    "deals": range(1, MOST_DEALS + 1),
    "raise_after_ruff": (True, False),
    "scoring": ("tricks",),
    "target": range(1, 2**53),
    "thirteen_wins": (True,),
}
# Any other rule is left out of JSON at its default, so that adding one changes no lock and no archive.
ALWAYS_STATED = ("deals", "raise_after_ruff")


@dataclass(frozen=True, slots=True)
class Rules:
    """A stored match must replay the same for ever: a variant is a new field, never a changed meaning."""

    deals: int = 3  # with a target, the most that are played
    raise_after_ruff: bool = True
    scoring: Literal["standard", "tricks"] = "standard"
    target: int | None = None
    thirteen_wins: bool = False

    def __post_init__(self) -> None:
        if self.deals not in CHOICES["deals"]:
            raise ValueError(f"a match has 1 to {MOST_DEALS} deals, not {self.deals}")

    @property
    def is_standard(self) -> bool:
        """Anything else is played by house rules."""
        return self.deals in MATCH_LENGTHS and self == Rules(self.deals, self.raise_after_ruff)

    @property
    def points_a_trick(self) -> int:
        """The scale of the scores."""
        return 1 if self.scoring == "tricks" else 10

    @classmethod
    def from_json(cls, stated: Mapping[str, Any]) -> "Rules":
        """The rules among the values of a row, a form or a request. One that is left out or null takes its default."""
        return cls(**{key: stated[key] for key in CHOICES if stated.get(key) is not None})

    def as_json(self) -> dict[str, Any]:
        chosen = {key: getattr(self, key) for key in CHOICES}
        return {key: value for key, value in chosen.items() if key in ALWAYS_STATED or value != getattr(STANDARD, key)}


STANDARD = Rules()


def malformed_rule(stated: Mapping[str, Any]) -> str | None:
    """The first rule that is missing from JSON, or has a value that it may not have."""
    for key, choices in CHOICES.items():
        is_allowed = type(stated.get(key)) is type(choices[0]) and stated[key] in choices
        if not is_allowed and (key in stated or key in ALWAYS_STATED):
            return key
    return None


class IllegalAction(ValueError):
    """An action against the rules. ``rule`` names the one that forbids it."""

    def __init__(self, action: str, rule: str) -> None:
        super().__init__(f"{action!r} breaks the rule {rule}")
        self.action = action
        self.rule = rule
