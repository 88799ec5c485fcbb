"""What the worker process runs. The server never imports this, nor the solver."""

from typing import Any

from engine.bots import hindsight
from engine.bots.judging.weighing import weigh
from engine.bots.solver import Solver
from engine.deal import Deal
from engine.rules import Rules


def last_of(rules: dict[str, Any], deals: list[tuple[int, list[list[str]], list[str]]]) -> dict[str, Any]:
    """Each deal is its dealer, hands and actions. The earlier ones give the score that the players knew."""
    *earlier, deal = (
        Deal.begin(dealer, tuple(map(tuple, hands)), Rules.from_json(rules)).after_all(actions)
        for dealer, hands, actions in deals
    )
    return {"findings": hindsight.solve(deal, Solver())._asdict(), **weigh(deal, earlier)._asdict()}
