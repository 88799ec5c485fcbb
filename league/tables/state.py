"""A table as an immutable value: its terms, with each event of its log applied in turn."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from engine import shuffle
from engine.cards import SEATS, Hand, Seat, partner_of
from engine.clock import Clock, TimeControl
from engine.match import Ending, Game, Result
from engine.rules import Rules
from league.tables.models import MatchStatus, OnTimeout, is_seated_by

REVEAL_WINDOW_MS = 15_000
SITTING_LASTS_MS = 30 * 60_000  # in a window, where a forgotten tab must not be dealt into a match
STAND_IN_MS = 500  # a card that lands sooner cannot be followed
LONGEST_THOUGHT_MS = 4_000  # of a computer player, outside practice

Item = TypeVar("Item")


class EventKind(StrEnum):
    """What an event's ``seat`` and ``value`` hold is part of the stored format."""

    OPEN = "open"  # value: the deadline for sitting down, or None
    WINDOW = "window"  # value: when to play by. From now on it is open, and no timer forfeits it
    CLOSE = "close"  # it was open, and waits for a later time
    PLEDGE = "pledge"  # seat; value: the pledge, or None when the seat changes hands or its sitter has waited too long
    CONTRIBUTE = "contribute"  # seat; value: the contribution that the server drew for a computer player
    LOCK = "lock"
    REVEAL = "reveal"  # seat; value: the contribution
    DEAL = "deal"  # value: the milliseconds before the first clock starts
    ACT = "act"  # seat; value: the action, and the milliseconds before the next clock starts
    CLAIM = "claim"  # seat; value: the rest of the deal's cards, and the milliseconds before the next clock starts
    STAND_IN = "stand_in"  # an ACT that the computer made for the seat, which it goes on playing
    TAKE_SEAT_BACK = "take_seat_back"  # seat
    UNDO = "undo"  # in practice; value: how many of the deal's actions are kept
    TAKE_OVER = "take_over"  # in practice: the person plays the rest of this deal from the partner's seat
    WAIT = "wait"  # value: a later deadline for sitting down
    PAUSE = "pause"  # value: a PauseReason. With a seat, that player granted it, and value is when it ends
    RESUME = "resume"  # value: the PauseReason that no longer stands, or None for all
    CREDIT = "credit"  # value: milliseconds lost to downtime
    ADD_TIME = "add_time"  # value: milliseconds, for every reserve
    TIMEOUT = "timeout"
    RESIGN = "resign"  # seat
    NO_SHOW = "no_show"  # value: the team that came, or None
    STOP = "stop"
    RESULT = "result"  # value: ending, score and winner of a match without deals; a later one corrects it
    VOID = "void"


# All that can still happen to a match that is set aside.
ENDINGS = (EventKind.NO_SHOW, EventKind.STOP, EventKind.RESULT, EventKind.VOID)


class PauseReason(StrEnum):
    """A table is paused for as long as any of its reasons stands."""

    GRANTED = "granted"  # by an opponent
    TABLE = "table"  # the director paused this table
    ROUND = "round"  # the director paused them all
    OUTAGE = "outage"
    DIRECTOR = "director"  # one of the last three, in an event from before they were told apart
    SET_ASIDE = "set_aside"  # its log cannot be read


class Event(NamedTuple):
    kind: str
    at_ms: int
    seat: Seat | None = None
    value: Any = None


class ShuffleState(NamedTuple):
    id: str
    seed: str
    commitment: str
    lock: dict[str, Any] | None
    contributions: list[str | None] | None

    def __repr__(self) -> str:
        return f"<shuffle {self.id}>"  # keeps the seed out of any log


class Pause(NamedTuple):
    reason: PauseReason
    since: int
    granted_by: Seat | None = None
    until: int | None = None


class Claim(NamedTuple):
    seat: Seat
    deal: int
    hands: tuple[Hand, ...]  # as they were when it was made
    actions: tuple[str, ...]  # of the whole deal


class Terms(NamedTuple):
    match_id: str
    rules: Rules
    time_control: TimeControl
    players: tuple[str, ...]
    table_index: int
    forfeits_latecomers: bool
    limit_ms: int | None
    opens_at: int | None
    successor_id: str | None
    levels: tuple[str | None, ...] = (None,) * 4  # of the computer players, by seat
    is_practice: bool = False
    is_duplicate: bool = False
    is_secret: bool = False  # other tables may still be playing these deals
    on_timeout: str = OnTimeout.LOSE
    tournament_id: str | None = None


class Table(NamedTuple):
    terms: Terms
    shuffle: ShuffleState | None
    version: int = 0
    status: MatchStatus = MatchStatus.PENDING
    sit_by: int | None = None
    play_by: int | None = None
    sat_at: tuple[int | None, ...] = (None,) * 4
    last_deal_at: int | None = None
    pledges: tuple[str | None, ...] = (None,) * 4
    reveal_by: int | None = None
    contributions: tuple[str | None, ...] = (None,) * 4
    game: Game | None = None
    clock: Clock | None = None
    result: Result | None = None
    pauses: tuple[Pause, ...] = ()  # those that stand
    paused_since: int = 0
    granted: tuple[Pause, ...] = ()  # the pauses that players have granted, as long as each lasted
    notice: str | None = None
    claim: Claim | None = None  # like a notice, until the next event
    stand_ins: frozenset[Seat] = frozenset()  # the seats that the computer is playing now
    stood_in: frozenset[Seat] = frozenset()  # and all those that it has played
    unchosen: frozenset[tuple[int, int]] = frozenset()  # what a claim or a stand-in played: the deal, and its place
    take_overs: Mapping[int, int] = MappingProxyType({})  # by deal: how many of its actions came first
    ended_at: int | None = None
    is_set_aside: bool = False

    def __repr__(self) -> str:
        return f"<table {self.terms.match_id} at version {self.version}>"  # keeps the hands out of any log

    @property
    def is_over(self) -> bool:
        return self.status in (MatchStatus.FINISHED, MatchStatus.VOID)

    @property
    def is_locked(self) -> bool:
        return self.reveal_by is not None

    @property
    def has_just_locked(self) -> bool:
        """No person has opened a contribution yet."""
        opened = (value for value, level in zip(self.contributions, self.terms.levels, strict=True) if not level)
        return self.game is None and self.is_locked and not any(opened)

    @property
    def due_at(self) -> int | None:
        """The deadline now running: to sit down, to reveal, to move, or to end a pause."""
        if self.is_over:
            return None
        if self.pauses:
            return self.granted_pause and self.granted_pause.until
        if self.clock and self.clock.seat in self.stand_ins:
            return self.clock.starts_at + STAND_IN_MS
        if self.clock and self.terms.levels[self.clock.seat] and not self.terms.is_practice:
            return self.clock.starts_at + LONGEST_THOUGHT_MS
        if self.clock:
            return self.clock.deadline
        if self.is_locked:
            return self.reveal_by
        if self.play_by:
            return min((at + SITTING_LASTS_MS for at in self.sat_at if at), default=None)
        return self.sit_by if self.terms.forfeits_latecomers else None

    @property
    def watched_from(self) -> int | None:
        """``due_at`` or somewhat sooner. The row holds this, which most moves leave as it is."""
        if (due_at := self.due_at) is None or self.clock is None or self.pauses:
            return due_at
        soonest = self.clock.starts_at + self.clock.control.move_ms + min(self.clock.reserves)
        return min(due_at, soonest - soonest % (self.clock.control.move_ms // 2))

    @property
    def pause_reasons(self) -> list[PauseReason]:
        return [] if self.is_over else [pause.reason for pause in self.pauses]

    @property
    def granted_pause(self) -> Pause | None:
        return next((pause for pause in self.pauses if pause.reason == PauseReason.GRANTED), None)

    def seat_of(self, person_id: str | None) -> Seat | None:
        if person_id not in self.terms.players:
            return None
        seat = self.terms.players.index(person_id)
        return partner_of(seat) if self.is_taken_over and not self.terms.levels[seat] else seat

    @property
    def is_taken_over(self) -> bool:
        if not self.take_overs or self.game is None or self.game.result:
            return False
        return len(self.game.deals) in self.take_overs

    def index_of(self, seat: Seat) -> int:
        """The seat's place among the shuffle's pledges."""
        return 4 * self.terms.table_index + seat

    def after(self, event: Event) -> "Table":
        table = self._replace(**{"version": self.version + 1, "notice": None, "claim": None, **self._changes(event)})
        return table._replace(ended_at=event.at_ms) if table.result and not self.result else table

    def unreadable_at(self, number: int) -> "Table":
        """The table as it last made sense, set aside, in place of what event ``number`` should have made of it."""
        at_ms = self.clock.starts_at if self.clock else 0
        table = self._replace(version=number)
        if self.is_over or self.is_set_aside:
            return table._replace(is_set_aside=True)
        if not self.is_locked:  # the event that was lost may have been the opening, or the lock
            is_locked = self.shuffle is not None and is_seated_by(self.shuffle.lock, self.terms.table_index)
            table = (
                table._replace(status=MatchStatus.PLAYING, reveal_by=0)
                if is_locked
                else table._replace(status=MatchStatus.READY)
            )
        return table._replace(**self._paused(Pause(PauseReason.SET_ASIDE, at_ms)))

    def _changes(self, event: Event) -> dict[str, Any]:
        if self.is_set_aside and event.kind not in ENDINGS:
            return {}
        match event:
            case Event(EventKind.PAUSE, at, int(seat), int(until)):
                return self._paused(Pause(PauseReason.GRANTED, at, seat, until))
            case Event(EventKind.PAUSE, at, None, reason):
                return self._paused(Pause(PauseReason(reason or PauseReason.DIRECTOR), at))
            case Event(EventKind.RESUME, at, _, reason) if self.pauses:
                return self._resumed(reason and PauseReason(reason), at)
            case Event(EventKind.CREDIT, _, _, int(lost_ms)) if self.pauses:
                return {
                    "pauses": tuple(each._replace(until=each.until and each.until + lost_ms) for each in self.pauses)
                }
            case Event(EventKind.CREDIT, _, _, int(lost_ms)):
                clock = self.clock and self.clock.credited(lost_ms)
                return {**self._put_off(lost_ms), "clock": clock, "notice": "downtime"}
        if self.game and self.clock and not self.is_over:
            return self._changes_in_play(self.game, self.clock, event)
        return self._changes_out_of_play(event)

    def _paused(self, pause: Pause) -> dict[str, Any]:
        return {
            "pauses": (*self.pauses, pause),
            "paused_since": self.paused_since if self.pauses else pause.since,
            "clock": self.clock and self.clock.paused(pause.since),
            "is_set_aside": pause.reason == PauseReason.SET_ASIDE,
        }

    def _resumed(self, reason: PauseReason | None, at_ms: int) -> dict[str, Any]:
        standing = tuple(pause for pause in self.pauses if reason not in (None, pause.reason))
        changes: dict[str, Any] = {"pauses": standing}
        if (granted := self.granted_pause) and granted not in standing:
            changes["granted"] = (*self.granted, granted._replace(until=at_ms))
        if not standing:
            changes |= self._put_off(at_ms - self.paused_since) | {"clock": self.clock and self.clock.resumed(at_ms)}
        return changes

    def _put_off(self, by_ms: int) -> dict[str, Any]:
        """Moves the deadlines that are not on a player's clock."""
        running = ["last_deal_at"] if self.game else ["last_deal_at", "reveal_by" if self.is_locked else "sit_by"]
        return {name: deadline + by_ms for name in running if (deadline := getattr(self, name)) is not None}

    def _changes_out_of_play(self, event: Event) -> dict[str, Any]:
        match event:
            case Event(EventKind.OPEN, at, _, int() | None as sit_by):
                limit_ms = self.terms.limit_ms
                return {"status": MatchStatus.READY, "sit_by": sit_by, "last_deal_at": limit_ms and at + limit_ms}
            case Event(EventKind.WINDOW, _, _, int(play_by)):
                return {"status": MatchStatus.READY, "play_by": play_by, "sit_by": None, "last_deal_at": None}
            case Event(EventKind.CLOSE) if not self.is_locked:
                return Table(self.terms, self.shuffle, self.version + 1)._asdict()
            case Event(EventKind.PLEDGE, at, int(seat), pledge):
                return self._seated(seat, pledge, None) | {"sat_at": _with(self.sat_at, seat, pledge and at)}
            case Event(EventKind.CONTRIBUTE, _, int(seat), contribution) if self.shuffle:
                pledge = shuffle.pledge(self.shuffle.id, self.index_of(seat), contribution)
                return self._seated(seat, pledge, contribution)
            case Event(EventKind.LOCK, at):
                limit_ms = self.terms.limit_ms  # in a window, it counts from here
                last_deal_at = at + limit_ms if limit_ms and self.play_by else self.last_deal_at
                return {"status": MatchStatus.PLAYING, "reveal_by": at + REVEAL_WINDOW_MS, "last_deal_at": last_deal_at}
            case Event(EventKind.REVEAL, _, int(seat), contribution):
                return {"contributions": _with(self.contributions, seat, contribution)}
            case Event(EventKind.DEAL, at, _, delay_ms):
                return self._dealt(at, delay_ms)
            case Event(EventKind.WAIT, _, _, int(sit_by)):
                return {"sit_by": sit_by}
            case Event(EventKind.NO_SHOW, _, _, winner):
                return {"status": MatchStatus.FINISHED, "result": Result(Ending.FORFEIT, (0, 0), winner)}
            case Event(EventKind.STOP):
                return {"status": MatchStatus.FINISHED, "result": Result(Ending.STOPPED, (0, 0), None)}
            case Event(EventKind.RESULT, _, _, {"ending": ending, "score": [first, second], "winner": winner}):
                return {"status": MatchStatus.FINISHED, "result": Result(Ending(ending), (first, second), winner)}
            case Event(EventKind.VOID):
                return {"status": MatchStatus.VOID}
        raise ValueError(f"{event.kind} cannot happen to {self!r}")

    def _changes_in_play(self, game: Game, clock: Clock, event: Event) -> dict[str, Any]:
        match event:
            case Event(EventKind.ACT, at, game.actor, [action, delay_ms]):
                return self._moved(game, clock, [action], at, delay_ms)
            case Event(EventKind.CLAIM, at, int(seat), [cards, delay_ms]) if seat == game.actor:
                claim = Claim(seat, len(game.deals), game.deal.hands, (*game.deal.actions, *cards))
                return self._moved_for_them(game, clock, cards, at, delay_ms) | {"claim": claim}
            case Event(EventKind.STAND_IN, at, int(seat), [action, delay_ms]) if seat == game.actor:
                standing_in = {"stand_ins": self.stand_ins | {seat}, "stood_in": self.stood_in | {seat}}
                return self._moved_for_them(game, clock, [action], at, delay_ms) | standing_in
            case Event(EventKind.TAKE_SEAT_BACK, _, int(seat)):
                return {"stand_ins": self.stand_ins - {seat}}
            case Event(EventKind.UNDO, at, _, kept):
                earlier = self._taken_over_after(game, kept) if self.is_taken_over else {}
                return _after_move(game.taken_back_to(kept), clock, at) | earlier | {"notice": "undo"}
            case Event(EventKind.TAKE_OVER, at):
                return _after_move(game, clock, at) | self._taken_over_after(game, len(game.deal.actions))
            case Event(EventKind.ADD_TIME, _, _, added_ms):
                for seat in SEATS:
                    clock = clock.with_time_added(seat, added_ms)
                return {"clock": clock, "notice": "time_added"}
            case Event(EventKind.TIMEOUT, at):
                return _after_move(game.timed_out(), clock, at)
            case Event(EventKind.RESIGN, at, int(seat)):
                return _after_move(game.resigned_by(seat), clock, at)
            case Event(EventKind.STOP, at):
                return _after_move(game.stopped(), clock, at)
        raise ValueError(f"{event.kind} cannot happen to {self!r}")

    def _moved_for_them(self, game: Game, clock: Clock, actions: list[str], at: int, delay_ms: int) -> dict[str, Any]:
        places = {(len(game.deals), place) for place, _action in enumerate(actions, len(game.deal.actions))}
        return self._moved(game, clock, actions, at, delay_ms) | {"unchosen": self.unchosen | places}

    def _moved(self, game: Game, clock: Clock, actions: list[str], at_ms: int, delay_ms: int) -> dict[str, Any]:
        """Whoever moves has their seat back."""
        if self.last_deal_at is not None and at_ms >= self.last_deal_at:
            game = game.with_last_deal_called()
        for action in actions:
            game = game.after(action)
        return _after_move(game, clock, at_ms, delay_ms) | {"stand_ins": self.stand_ins - {clock.seat}}

    def _taken_over_after(self, game: Game, actions: int) -> dict[str, Any]:
        number = len(game.deals)
        return {"take_overs": {**self.take_overs, number: min(actions, self.take_overs.get(number, actions))}}

    def _seated(self, seat: Seat, pledge: str | None, contribution: str | None) -> dict[str, Any]:
        contributions = _with(self.contributions, seat, contribution)
        return {"pledges": _with(self.pledges, seat, pledge), "contributions": contributions}

    def _dealt(self, at_ms: int, delay_ms: int) -> dict[str, Any]:
        assert self.shuffle and self.shuffle.contributions is not None
        game = Game.begin(self.terms.rules, shuffle.key(self.shuffle.id, self.shuffle.seed, self.shuffle.contributions))
        assert game.actor is not None
        clock = Clock.start(self.terms.time_control, game.actor, at_ms + delay_ms)
        return {"game": game, "clock": clock.paused(at_ms) if self.pauses else clock}


def _after_move(game: Game, clock: Clock, at_ms: int, delay_ms: int = 0) -> dict[str, Any]:
    if game.actor is None:
        return {"game": game, "clock": None, "pauses": (), "result": game.result, "status": MatchStatus.FINISHED}
    return {"game": game, "clock": clock.pressed(at_ms, game.actor, delay_ms)}


def _with(items: tuple[Item, ...], place: int, item: Item) -> tuple[Item, ...]:
    return (*items[:place], item, *items[place + 1 :])
