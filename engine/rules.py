"""What a table chooses, and how a broken rule is reported."""

from dataclasses import dataclass

MATCH_LENGTHS = (3, 5, 7)


@dataclass(frozen=True, slots=True)
class Rules:
    """A stored match must replay the same for ever: a variant is a new field, never a changed meaning."""

    deals: int = 3
    raise_after_ruff: bool = True

    def __post_init__(self) -> None:
        if self.deals not in MATCH_LENGTHS:
            raise ValueError(f"a match has 3, 5 or 7 deals, not {self.deals}")


class IllegalAction(ValueError):
    """An action against the rules. ``rule`` names the one that forbids it."""

    def __init__(self, action: str, rule: str) -> None:
        super().__init__(f"{action!r} breaks the rule {rule}")
        self.action = action
        self.rule = rule
