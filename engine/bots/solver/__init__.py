"""An exact solver for Batak with all four hands open. See docs/solver.md."""

from engine.bots.solver.search import OutOfNodes
from engine.bots.solver.solver import Solver

__all__ = ["OutOfNodes", "Solver"]
