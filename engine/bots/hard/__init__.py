"""The strongest level. So far it moves as medium does."""

from collections.abc import Callable

from engine.bots import medium
from engine.bots.sight import Sight


def choose(sight: Sight, seed: int, clock: Callable[[], float]) -> str:
    return medium.choose(sight)


def warm_up() -> None:
    """Nothing is compiled yet."""
