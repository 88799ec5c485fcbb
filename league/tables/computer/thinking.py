"""What a worker process runs for a computer player."""

import time

from engine.bots import levels
from engine.view import View


def choose(level: str, view: View, seed: int) -> str:
    return levels.choose(level, view, seed=seed, clock=time.process_time)
