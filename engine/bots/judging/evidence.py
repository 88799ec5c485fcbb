"""Whether a pair's cards fit the hidden hands better than its own view explains."""

from collections.abc import Iterable
from heapq import nlargest
from math import fsum, sqrt
from typing import Any, NamedTuple

# The beliefs fit some players badly, and so credit them with a little that grows with the deals. This much is excused.
EXCUSED_SHARE = 0.25
FLAGGED_FROM = 3  # standard deviations beyond that
FEWEST_DEALS = 10  # below this the sum is too far from normal to be read
DEALS_TO_LOOK_AT = 8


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


class Showing(NamedTuple):
    """What one deal shows of one pair."""

    is_declaring: bool
    evidence: Evidence
    telling_card: int  # the one with the most excess, counted from 1 among the deal's

    @classmethod
    def from_json(cls, kept: list[Any]) -> "Showing":
        return cls(kept[0], Evidence(*kept[1]), kept[2])


class Record(dict[tuple[str, int], Showing]):
    """A pair's deals, by match and number."""

    @property
    def parts(self) -> dict[str, Evidence]:
        declaring, defending = (
            total(each.evidence for each in self.values() if each.is_declaring == side) for side in (True, False)
        )
        return {"declaring": declaring, "defending": defending, "both": total([declaring, defending])}

    @property
    def is_flagged(self) -> bool:
        """Partners who share their hands gain only in defence, so that is also read by itself."""
        parts = self.parts
        return (
            len(self) >= FEWEST_DEALS and max(parts["both"].unexplained, parts["defending"].unexplained) >= FLAGGED_FROM
        )

    @property
    def to_look_at(self) -> list[tuple[str, int, int]]:
        """Match, deal and card, the most telling first."""
        deals = nlargest(DEALS_TO_LOOK_AT, self, key=lambda deal: self[deal].evidence.excess)
        return [(*deal, self[deal].telling_card) for deal in deals if self.is_flagged]


def total(pieces: Iterable[Evidence]) -> Evidence:
    return Evidence(*map(fsum, zip(*pieces, strict=True)))
