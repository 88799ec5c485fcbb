"""The table's Socket.IO events. Each is stored before it is acknowledged or shown to anyone."""

from league.core.realtime.server import Ack, Connection, SocketEvents
from league.core.times import to_ms, utc_now
from league.tables import broadcast, event_store, group_commit, views
from league.tables.commands import fair_shuffle, moves, stand_ins, waiting
from league.tables.commands import pauses as table_pauses
from league.tables.commands.dispatch import as_handler, run_command
from league.tables.computer import driver as computer

events = SocketEvents()


@events.on("join", match=str)
def join(connection: Connection, match_id: str) -> Ack:
    broadcast.welcome(connection, match_id)
    table = event_store.load(match_id)  # arriving may have ended a pause
    if fair_shuffle.awaits_lock(table):
        table = run_command(match_id, fair_shuffle.lock_if_all_are_here)
    computer.wake(table)
    view = views.view(table, table.seat_of(connection.person_id), to_ms(utc_now()))
    return {"view": view | views.introduction(table), "presence": broadcast.presence_at(table)}


@events.on("pledge", match=str, pledge=str)
def pledge(connection: Connection, match_id: str, value: str) -> None:
    person_id = connection.player_id
    broadcast.welcome(connection, match_id)
    run_command(
        match_id, lambda table, now: waiting.call_the_fourth(fair_shuffle.pledge(table, person_id, value, now), now)
    )


@events.on("reveal", match=str, contribution=str)
def reveal(connection: Connection, match_id: str, contribution: str) -> None:
    person_id = connection.player_id
    run_command(match_id, lambda table, now: fair_shuffle.reveal(table, person_id, contribution, now))


def _act_quickly(connection: Connection, match_id: str, version: int, action: str) -> Ack | None:
    after = group_commit.try_move(match_id, connection.player_id, version, action)
    return after and {"version": after.version}


@events.on("act", metered=False, first_try=_act_quickly, match=str, version=int, action=str)
def act(connection: Connection, match_id: str, version: int, action: str) -> Ack:
    person_id = connection.player_id
    after = run_command(match_id, lambda table, now: moves.act(table, person_id, version, action, now))
    return {"version": after.version}


@events.on("claim", match=str, version=int)
def claim(connection: Connection, match_id: str, version: int) -> Ack:
    person_id = connection.player_id
    after = run_command(match_id, lambda table, now: moves.claim(table, person_id, version, now))
    return {"version": after.version}


events.on("take_seat_back", match=str)(as_handler(stand_ins.take_seat_back))
events.on("call_players", match=str)(as_handler(waiting.call_the_others))
events.on("resign", match=str)(as_handler(moves.resign))
events.on("pause", match=str)(as_handler(table_pauses.grant))
events.on("resume", match=str)(as_handler(table_pauses.end_granted))
