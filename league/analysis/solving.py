"""What the worker process runs. The server never imports this, nor the solver."""

from typing import Any

from engine.bots import hindsight
from engine.bots.solver import Solver
from engine.deal import Deal


def findings(dealer: int, hands: list[list[str]], raise_after_ruff: bool, actions: list[str]) -> dict[str, Any]:
    deal = Deal.begin(dealer, tuple(map(tuple, hands)), raise_after_ruff=raise_after_ruff).after_all(actions)
    return hindsight.solve(deal, Solver())._asdict()
