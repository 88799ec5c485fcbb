"""What the worker process runs. The server never imports this, nor the solver."""

from typing import Any

from engine.bots import hindsight
from engine.bots.solver import Solver
from engine.deal import Deal
from engine.rules import Rules


def findings(dealer: int, hands: list[list[str]], rules: dict[str, Any], actions: list[str]) -> dict[str, Any]:
    deal = Deal.begin(dealer, tuple(map(tuple, hands)), Rules.from_json(rules)).after_all(actions)
    return hindsight.solve(deal, Solver())._asdict()
