"""What one move's thinking has to draw on: a seeded generator, and a clock that only ever cuts it short."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from numpy.random import Generator

Item = TypeVar("Item")

# No piece of work begins after this. The longest piece leaves a much slower machine inside 1.5 seconds.
LAST_START_SECONDS = 1.0


class Thinking(NamedTuple):
    rng: Generator
    clock: Callable[[], float]
    began: float

    @property
    def is_late(self) -> bool:
        return self.clock() - self.began > LAST_START_SECONDS

    def in_time(self, pieces: Iterable[Item]) -> Iterator[Item]:
        """The first piece of work, and as many more as there is time for."""
        for piece in pieces:
            yield piece
            if self.is_late:
                return
