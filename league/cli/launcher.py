"""The launcher's steps, for someone who has no terminal. It speaks Turkish, with English after it."""

import socket
import threading
import time
import webbrowser
from contextlib import suppress
from datetime import datetime
from functools import partial
from urllib.parse import urlsplit

import click
from sqlalchemy import select

from league import startup
from league.accounts import credentials, tokens
from league.accounts.models import Person, Purpose
from league.app import create_app
from league.cli import serve
from league.core import runtime
from league.core.config import data_folder, database_url
from league.core.db import db, transaction
from league.core.errors import SetupError
from league.core.process import site_address
from league.core.times import utc_now
from league.operating import folder_lock, logs
from league.operating.backups import copies, damage

USUAL_PORT, _PORTS_TRIED = 8000, 20
_LOG = "batak.log"


def launch(port: int | None, recovers: bool) -> None:
    logs.to_file(data_folder() / _LOG)
    try:
        while not _has_served_or_shown(port, recovers):
            time.sleep(1)
    except SetupError as error:
        raise SetupError(f"Batak League açılamadı. (It could not start.)\n{error}") from error


def _has_served_or_shown(port: int | None, recovers: bool) -> bool:
    try:
        with startup.claiming_the_data():
            last = folder_lock.last_server(data_folder())
            listener = _listen(port or (last and urlsplit(last.own_url).port) or USUAL_PORT)
            starts_again = serve.serve_on(listener, True, partial(_greet, recovers))
    except damage.Restorable as fault:
        _offer_to_restore(fault)
        return False
    except folder_lock.AlreadyRunning:
        if (running := folder_lock.last_server(data_folder())) is None or not running.address:
            return False  # it is still starting
        with create_app().app_context():
            url = (running.own_url or running.address) + _first_page(recovers, "/")
        click.echo(f"Zaten çalışıyor; tarayıcıda açılıyor. (It is already running.)\n{url}")
        webbrowser.open(url)
        return True
    if starts_again:
        serve.start_again()
    click.echo("\nBatak League durdu. (It has stopped.)")
    return True


def _listen(first: int) -> socket.socket:
    """Last time's port comes first, since the posters bear it."""
    for port in range(first, min(first + _PORTS_TRIED, 65536)):
        with suppress(OSError):
            # Windows and macOS would share a port with a program that has it on loopback alone.
            runtime.listen("127.0.0.1", port).close()
            return runtime.listen(serve.EVERY_INTERFACE, port)
    return runtime.listen(serve.EVERY_INTERFACE, 0)


def _greet(recovers: bool, _greeting: str, own_url: str) -> None:
    url = own_url + _first_page(recovers, "/administration?opening=1")
    click.echo(
        f"Batak League çalışıyor. Tarayıcı açılmazsa bu adrese gidin (if no browser opens, go to):\n  {url}\n\n"
        f"Telefonlar için adres (for phones):\n  {site_address() or 'Ağ bağlantısı yok. (No network.)'}\n\n"
        f"Kayıtların yeri (the data):\n  {data_folder()}\n\n"
        "Oyun sürerken bu pencere açık kalmalı.\n"
        "DURDURMAK İÇİN bu pencereyi kapatın ya da Yönetim sayfasında “Siteyi durdur”a basın.\n"
        "(Keep this window open. To stop, close it, or press “Stop the site” under Administration.)"
    )
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _first_page(recovers: bool, otherwise: str) -> str:
    """An earlier link to set the site up stays good, as its page may be half filled in."""
    with transaction():
        able = select(Person.name).where(Person.is_administrator).order_by(Person.sort_name)
        if not (administrators := db.session.scalars(able).all()):
            return f"/setup/{tokens.issue(Purpose.SETUP, None, utc_now())}"
        if not recovers:
            return otherwise
        links = {name: f"/reset/{credentials.reset_for_administrator(name, utc_now())}" for name in administrators}
    for name in administrators[1:]:
        click.echo(f"{name} için adresin sonu (for {name}, end the address with): {links[name]}")
    return links[administrators[0]]


def _offer_to_restore(fault: damage.Restorable) -> None:
    made_at = datetime.fromisoformat(fault.made_at).astimezone()
    click.echo(
        f"Kayıtlar bozulmuş. En yeni yedek: {made_at:%d.%m.%Y %H:%M}. Bozuk dosyalar silinmez, bir yana konur.\n"
        "Yedeği geri yüklemek için E yazıp Enter'a basın.\n"
        "(The data is damaged. To restore the newest backup, type Y and press Enter. Nothing is deleted.)"
    )
    if click.prompt("", "", show_default=False, prompt_suffix="> ").strip().lower()[:1] not in ("e", "y"):
        raise fault
    damage.replace(data_folder(), database_url(), fault.backup, copies.Tally())
