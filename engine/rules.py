"""What a table chooses, and how a broken rule is reported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

MATCH_LENGTHS = (3, 5, 7)
# What each field of Rules may be. static/engine/rules.js says the same.
CHOICES: dict[str, Sequence[Any]] = {"deals": MATCH_LENGTHS, "raise_after_ruff": (True, False)}
# Any other rule is left out of JSON at its default, so that adding one changes no lock and no archive.
ALWAYS_STATED = ("deals", "raise_after_ruff")


@dataclass(frozen=True, slots=True)
class Rules:
    """A stored match must replay the same for ever: a variant is a new field, never a changed meaning."""

    deals: int = 3
    raise_after_ruff: bool = True

    def __post_init__(self) -> None:
        if self.deals not in MATCH_LENGTHS:
            raise ValueError(f"a match has 3, 5 or 7 deals, not {self.deals}")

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
