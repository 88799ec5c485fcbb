"""The four clocks of a table. Every time is in milliseconds, and the caller says what time it is."""

from typing import NamedTuple

from engine.cards import Seat


class TimeControl(NamedTuple):
    """Time past ``move_ms`` comes off the player's reserve, which lasts the whole match."""

    move_ms: int
    reserve_ms: int


LIVE = TimeControl(move_ms=30_000, reserve_ms=120_000)
RELAXED = TimeControl(move_ms=60_000, reserve_ms=600_000)
PRACTICE = TimeControl(move_ms=600_000, reserve_ms=0)


class Clock(NamedTuple):
    """``seat`` is on the move from ``starts_at``, which lies ahead while the page shows a trick or a summary."""

    control: TimeControl
    reserves: tuple[int, ...]
    seat: Seat
    starts_at: int
    paused_at: int | None = None

    @classmethod
    def start(cls, control: TimeControl, seat: Seat, at: int) -> "Clock":
        return cls(control, (control.reserve_ms,) * 4, seat, at)

    @property
    def deadline(self) -> int | None:
        """When the running reserve is spent; a paused clock has no deadline."""
        if self.paused_at is not None:
            return None
        return self.starts_at + self.control.move_ms + self.reserves[self.seat]

    def has_run_out(self, now: int) -> bool:
        return self.deadline is not None and now >= self.deadline

    def pressed(self, now: int, next_seat: Seat, delay_ms: int = 0) -> "Clock":
        """Charges the move just made and starts the next one, after ``delay_ms``."""
        overtime = min(max(0, now - self.starts_at - self.control.move_ms), self.reserves[self.seat])
        # One quick player must not cut short the time that the others' pages need.
        starts_at = max(self.starts_at, now + delay_ms)
        return Clock(self.control, self.with_time_added(self.seat, -overtime).reserves, next_seat, starts_at)

    def paused(self, now: int) -> "Clock":
        return self if self.paused_at is not None else self._replace(paused_at=now)

    def resumed(self, now: int) -> "Clock":
        if self.paused_at is None:
            return self
        return self._replace(starts_at=self.starts_at + now - self.paused_at, paused_at=None)

    def credited(self, lost_ms: int) -> "Clock":
        """Gives back time in which nobody could have moved."""
        return self if self.paused_at is not None else self._replace(starts_at=self.starts_at + lost_ms)

    def with_time_added(self, seat: Seat, added_ms: int) -> "Clock":
        reserves = (*self.reserves[:seat], self.reserves[seat] + added_ms, *self.reserves[seat + 1 :])
        return self._replace(reserves=reserves)
