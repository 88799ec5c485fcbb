"""Whether a pair's cards fit the hidden hands better than its own view explains."""

from collections.abc import Iterable
from math import fsum, sqrt
from typing import NamedTuple

# The beliefs fit some players badly, and so credit them with a little that grows with the deals. This much is excused.
EXCUSED_SHARE = 0.2
FLAGGED_FROM = 3.5  # standard deviations beyond that
FEWEST_DEALS = 10  # below this the sum is too far from normal to be read


class Evidence(NamedTuple):
    """Of one card, or summed over many."""

    excess: float = 0  # how much more often it was a best card in truth than in the layouts that the view allows
    variance: float = 0  # of that, for an honest player
    in_full: float = 0  # the excess that someone who saw every card would have had

    @property
    def deviations(self) -> float:
        return self.excess / sqrt(self.variance) if self.variance else 0

    @property
    def share(self) -> float:
        """The size of the effect: about 0 for an honest pair, and 1 for one that always sees the cards."""
        return self.excess / self.in_full if self.in_full > 0 else 0

    @property
    def unexplained(self) -> float:
        return self._replace(excess=self.excess - EXCUSED_SHARE * max(self.in_full, 0)).deviations


class Record(NamedTuple):
    """A pair's deals. Partners who share their hands gain only in defence, so the two parts are also read apart."""

    declaring: list[Evidence]
    defending: list[Evidence]

    @property
    def deals(self) -> int:
        return len(self.declaring) + len(self.defending)

    @property
    def parts(self) -> dict[str, Evidence]:
        declaring, defending = total(self.declaring), total(self.defending)
        return {"declaring": declaring, "defending": defending, "both": total([declaring, defending])}

    @property
    def is_flagged(self) -> bool:
        return self.deals >= FEWEST_DEALS and any(part.unexplained >= FLAGGED_FROM for part in self.parts.values())


def total(pieces: Iterable[Evidence]) -> Evidence:
    return Evidence(*map(fsum, zip(*pieces, strict=True)))
