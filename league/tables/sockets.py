"""The table's Socket.IO events. Each is stored before it is acknowledged or shown to anyone."""

from typing import Any

from flask import Flask

from league import channel
from league.channel import Ack, Connection
from league.tables import computer, log, pausing, playing, scribe, showing, shuffling, views
from league.tables.changing import change, on_request
from league.times import to_ms, utc_now


@channel.on("join", match=str)
def join(connection: Connection, match_id: str) -> Ack:
    showing.welcome(connection, match_id)
    table = log.load(match_id)  # arriving may have ended a pause
    if shuffling.awaits_lock(table):
        table = change(match_id, shuffling.lock_if_all_are_here)
    computer.stir(table)
    view = views.view(table, table.seat_of(connection.person_id), to_ms(utc_now()))
    return {"view": view | views.introduction(table), "presence": showing.presence_at(table)}


@channel.on("pledge", match=str, pledge=str)
def pledge(connection: Connection, match_id: str, value: str) -> None:
    person_id = connection.player_id
    showing.welcome(connection, match_id)
    change(match_id, lambda table, now: shuffling.pledge(table, person_id, value, now))


@channel.on("reveal", match=str, contribution=str)
def reveal(connection: Connection, match_id: str, contribution: str) -> None:
    person_id = connection.player_id
    change(match_id, lambda table, now: shuffling.reveal(table, person_id, contribution, now))


@channel.on("act", metered=False, match=str, version=int, action=str)
def act(connection: Connection, match_id: str, version: int, action: str) -> Ack:
    person_id = connection.player_id
    return {"version": change(match_id, lambda table, now: playing.act(table, person_id, version, action, now)).version}


@channel.shortcut("act")
def act_quickly(app: Flask, connection: Connection, payload: dict[str, Any]) -> Ack | None:
    match_id, version, action = payload.get("match"), payload.get("version"), payload.get("action")
    if type(match_id) is not str or type(version) is not int or type(action) is not str:
        return None
    after = scribe.try_move(app, connection.person_id, match_id, version, action)
    return after and {"ok": True, "version": after.version}


on_request("resign", playing.resign)
on_request("pause", pausing.grant)
on_request("resume", pausing.end_granted)
