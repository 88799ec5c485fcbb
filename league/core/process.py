"""Everything that a serving process keeps in memory. None of it is the truth: a restart finds that in the database."""

import os
import secrets
import threading
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from flask import Flask, current_app

from league.core.config import config
from league.core.workers.pool import Pool

if TYPE_CHECKING:
    from league.core.realtime.relay import Relay
    from league.core.realtime.server import Connection
    from league.notices.watching import Watch
    from league.operating.backups.jobs import Failure
    from league.operating.lifecycle import Stop
    from league.operating.network import Network
    from league.tables.computer.driver import Driver
    from league.tables.group_commit import Group
    from league.tables.state import Table
    from league.tournaments.overview import Latest

_SPARE_CORES = (os.cpu_count() or 1) - 1  # one is the tables'


@dataclass(eq=False, slots=True)
class ProcessState:
    name: str = field(default_factory=lambda: secrets.token_hex(8))
    is_closing: bool = False
    can_stop_itself: bool = False  # and not under gunicorn, which would start another
    stop: "Stop | None" = None  # that the administrator asked for
    network: "Network | None" = None  # where it serves a hall
    is_kept_awake: bool | None = None  # None while nothing asks for it
    chosen_settings: dict[str, str] = field(default_factory=dict)  # as last read

    writers: WeakValueDictionary[str, threading.Lock] = field(default_factory=WeakValueDictionary)  # by scope
    writing_connections: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(12))  # of the 20
    turnstile: threading.Lock = field(default_factory=threading.Lock)  # for a spare connection
    beating: threading.Lock = field(default_factory=threading.Lock)  # while a heartbeat is being stored
    settler: threading.Lock = field(default_factory=threading.Lock)
    hashers: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(min(max(_SPARE_CORES, 1), 4)))

    relay: "Relay | None" = None  # where the site has several processes
    connections: dict[str, "Connection"] = field(default_factory=dict)  # by sid
    connections_held: Counter[str | None] = field(default_factory=Counter)  # by person, and by address
    connections_at: dict[str, dict[str, "Connection"]] = field(default_factory=dict)  # by place and sid
    places_of: dict[str, set[str]] = field(default_factory=dict)  # by sid
    unshared_sids: set[str] = field(default_factory=set)  # whose places are still to be stored, under the next lock
    sharing_presence: threading.Lock = field(default_factory=threading.Lock)
    has_unstored_presence: bool = False
    card_watch: "Watch | None" = None  # the pages that show what is next, and what they were last told of

    open_tables: dict[str, "Table"] = field(default_factory=dict)  # a cache of the event store, by match
    shown_tables: dict[str, "Table"] = field(default_factory=dict)  # as this process's sockets last saw them
    shown_elsewhere: set[str] = field(default_factory=set)  # those of them that another process shows too
    last_catch_up: datetime | None = None
    ended_tables: dict[tuple[str, int], "Table"] = field(default_factory=dict)  # by what they were replayed from
    unreadable_matches: set[str] = field(default_factory=set)  # still to be recorded as set aside
    gathering_moves: "Group | None" = None
    last_group_commit: float = 0
    overviews: dict[str, "Latest"] = field(default_factory=dict)  # by tournament, the least lately used first

    computer: "Driver | None" = None  # only a serving process has one
    # At least two, so that an easy table does not wait for the solver's first compile.
    computer_pool: Pool = field(default_factory=lambda: Pool(size=min(max(_SPARE_CORES, 2), 8), queue_limit=32))
    analysis_pool: Pool = field(default_factory=lambda: Pool(size=1, queue_limit=0))  # so no move waits for a review
    push_pool: Pool = field(default_factory=lambda: Pool(size=1, queue_limit=0))
    claimed_analysis: tuple[str, int] | None = None

    last_change: datetime | None = None  # that this process made to the database
    first_backup_sweep: datetime | None = None
    backup_failures: dict[str, "Failure"] = field(default_factory=dict)  # by step

    last_heartbeat: datetime | None = None
    last_lobby_sweep: datetime | None = None
    unfinished_jobs: dict[str, datetime] = field(default_factory=dict)  # since when each has run, or failed
    failing_tasks: set[str] = field(default_factory=set)


def install(app: Flask, state: ProcessState) -> None:
    app.extensions["batak"] = state


def process(app: Flask = current_app) -> ProcessState:
    return app.extensions["batak"]


def site_address() -> str | None:
    """Where other devices reach the site, if that is known without a request."""
    return config().base_url or (network.url if (network := process().network) else None)
