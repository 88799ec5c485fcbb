"""The three computer players. Each gets a seat's view and nothing else, and keeps nothing between moves."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from engine.bots import easy, medium
from engine.bots.reading import BadView, read
from engine.view import View

__all__ = ["LEVELS", "BadView", "choose", "is_compiled", "warm_up"]

LEVELS = ("easy", "medium", "hard")


def choose(level: str, view: View, *, seed: int, clock: Callable[[], float]) -> str:
    """The level's action, or ``BadView``. The same seed and view give the same action.

    Only hard reads the ``clock``, which counts seconds, and only to cut its thinking short on a slow machine.
    """
    if level not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}, not {level}")
    sight = read(view)
    if len(sight.legal) == 1:
        return sight.legal[0]
    if level == "hard":
        action: str = _hard().choose(sight, seed, clock)
        return action
    return easy.choose(sight) if level == "easy" else medium.choose(sight)


def warm_up() -> None:
    """Loads or compiles all that hard needs, so that its first move is as quick as any other."""
    _hard().warm_up()


def is_compiled() -> bool:
    """Whether ``warm_up`` would only load, as far as numba's files show without importing it."""
    folders = [Path(__file__).with_name(name) for name in ("hard", "solver")]
    compiled = [[file.stat().st_mtime for file in folder.glob("__pycache__/*.nbi")] for folder in folders]
    written = max(file.stat().st_mtime for folder in folders for file in folder.glob("*.py"))
    return all(compiled) and max(map(max, compiled)) >= written


def _hard() -> ModuleType:
    """Imported only when asked for: easy and medium must not wait for numba."""
    return import_module("engine.bots.hard")
