"""Settings from the environment, and the secrets that the first start generates. See docs/operating.md."""

import os
import re
import secrets
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from email.utils import parseaddr
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo, available_timezones

from flask import current_app
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from league.core.errors import SetupError
from league.core.signing import Signer

ROOT = Path(__file__).resolve().parents[2]
DATABASE, SITE_KEY, COOKIE_KEY = "batak.sqlite3", "site.key", "cookie.key"
# Of Chrome and its relatives, Firefox, Safari and Edge.
PUSH_SERVICES = "fcm.googleapis.com, *.push.services.mozilla.com, *.push.apple.com, *.notify.windows.com"
PRODUCT_NAME = "Batak League"
# What the administrator's page can set too, unless the environment does.
CHOOSABLE = ("BATAK_SITE_NAME", "BATAK_TIMEZONE", "BATAK_SMTP_URL", "BATAK_MAIL_FROM", "BATAK_BACKUP_FOLDER")
_SMTP_PORTS = {"smtp": 587, "smtps": 465}


@dataclass(frozen=True)
class Smtp:
    host: str
    port: int
    tls_from_the_start: bool
    username: str
    password: str = field(repr=False)
    sender_name: str
    sender_address: str


@dataclass(frozen=True)
class Config:
    data: Path
    database_url: str
    zone: ZoneInfo
    base_url: str | None
    limits: bool
    proxies: int
    cookie_secret: str
    signer: Signer
    smtp: Smtp | None = None
    redis_url: str | None = field(default=None, repr=False)
    backup_folder: Path | None = None  # a second one, which may be on a stick that is unplugged
    push_services: tuple[str, ...] = ()  # the hosts that a subscription may name
    name: str = PRODUCT_NAME
    given: Mapping[str, str] = field(default_factory=dict, repr=False)  # what the environment set of CHOOSABLE

    @property
    def is_clustered(self) -> bool:
        """Whether other processes may be serving the same site."""
        return self.redis_url is not None

    def with_choices(self, chosen: Mapping[str, str]) -> "Config":
        return replace(self, **_choosable({**chosen, **self.given}))

    @classmethod
    def from_environment(cls, environ: Mapping[str, str] = os.environ) -> "Config":
        given = {name: environ[name] for name in CHOOSABLE if environ.get(name)}
        choosable = _choosable(given)
        base_url = environ.get("BATAK_BASE_URL", "").rstrip("/") or None
        if base_url and not base_url.startswith(("http://", "https://")):
            raise SetupError(f"BATAK_BASE_URL is {base_url!r}; it must begin with http:// or https://")
        proxies = environ.get("BATAK_PROXIES") or "0"
        if not proxies.isdecimal():
            raise SetupError(f"BATAK_PROXIES is {proxies!r}; it must be the number of proxies in front of the site")
        data = data_folder(environ)
        try:
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
            cookie_secret, site_secret = _secret(data / COOKIE_KEY), _secret(data / SITE_KEY)
        except OSError as error:
            raise SetupError(f"cannot use the data folder {data}: {error.strerror}") from error
        return cls(
            data=data,
            database_url=database_url(environ),
            base_url=base_url,
            limits=environ.get("BATAK_LIMITS") != "off",
            proxies=int(proxies),
            cookie_secret=cookie_secret,
            signer=Signer(site_secret),
            redis_url=_redis_url(environ),
            push_services=_push_services(environ),
            given=given,
            **choosable,
        )


def config() -> Config:
    return current_app.config["BATAK"]


def data_folder(environ: Mapping[str, str] = os.environ) -> Path:
    return Path(environ.get("BATAK_DATA") or "data").expanduser().resolve()


def backup_folder(environ: Mapping[str, str] = os.environ) -> Path | None:
    return Path(folder).expanduser().absolute() if (folder := environ.get("BATAK_BACKUP_FOLDER")) else None


def database_url(environ: Mapping[str, str] = os.environ) -> str:
    return with_driver(environ.get("BATAK_DATABASE_URL") or sqlite_url(data_folder(environ) / DATABASE))


def sqlite_url(file: Path) -> str:
    """A folder's name may hold a % or a ?."""
    return URL.create("sqlite", database=str(file)).render_as_string()


def with_driver(url: str) -> str:
    """PostgreSQL's own two spellings of an address mean psycopg 3 here."""
    # The address is not repeated in the message: it may hold a password.
    malformed = SetupError("a database's address must look like postgresql://USER@HOST:PORT/NAME or sqlite:///PATH")
    try:
        scheme = make_url(url).drivername
    except (ArgumentError, ValueError):
        raise malformed from None
    if scheme in ("sqlite", "sqlite+pysqlite"):
        return url
    if scheme not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise malformed
    if find_spec("psycopg") is None:
        raise SetupError('PostgreSQL needs the cluster extra: pip install ".[cluster]"')
    return f"postgresql+psycopg{url.removeprefix(scheme)}"


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def _choosable(settings: Mapping[str, str]) -> dict[str, Any]:
    zone = settings.get("BATAK_TIMEZONE") or "Europe/Istanbul"
    if zone not in known_zones():
        raise SetupError(f"BATAK_TIMEZONE is {zone!r}, which is no time zone; try Europe/Istanbul")
    return {
        "name": settings.get("BATAK_SITE_NAME") or PRODUCT_NAME,
        "zone": ZoneInfo(zone),
        "smtp": _smtp(settings) if settings.get("BATAK_SMTP_URL") else None,
        "backup_folder": backup_folder(settings),
    }


def _redis_url(environ: Mapping[str, str]) -> str | None:
    if not (url := environ.get("BATAK_REDIS_URL")):
        return None
    if not url.startswith(("redis://", "rediss://")):
        raise SetupError("BATAK_REDIS_URL must look like redis://HOST:PORT/0")
    if find_spec("redis") is None:
        raise SetupError('BATAK_REDIS_URL needs the cluster extra: pip install ".[cluster]"')
    return url


def _push_services(environ: Mapping[str, str]) -> tuple[str, ...]:
    listed = (environ.get("BATAK_PUSH_SERVICES") or PUSH_SERVICES).lower().replace(",", " ").split()
    for host in listed:
        if not re.fullmatch(r"(\*\.)?[a-z0-9.-]+(:\d+)?", host):
            raise SetupError(
                f"BATAK_PUSH_SERVICES holds {host!r}; it must list hosts, as in push.example.org, or be off"
            )
    return () if listed == ["off"] else tuple(listed)


def _smtp(environ: Mapping[str, str]) -> Smtp:
    # The address is not repeated in the message: it may hold a password.
    malformed = SetupError(
        "BATAK_SMTP_URL must look like smtp://USER:PASSWORD@HOST:PORT or smtps://…, with / ? # written as %2F %3F %23"
    )
    try:
        url = urlsplit(environ["BATAK_SMTP_URL"])
        port = url.port or _SMTP_PORTS[url.scheme]
    except (ValueError, KeyError):
        raise malformed from None
    if url.scheme not in _SMTP_PORTS or not url.hostname or url.path.strip("/") or url.query or url.fragment:
        raise malformed
    username, password = unquote(url.username or ""), unquote(url.password or "")
    if not (username + password).isascii():
        raise SetupError("the user and password in BATAK_SMTP_URL must be ASCII")
    name, address = parseaddr(environ.get("BATAK_MAIL_FROM", ""))
    if "@" not in address or not address.isascii():
        raise SetupError("BATAK_SMTP_URL needs BATAK_MAIL_FROM, such as 'Batak League <batak@example.org>'")
    return Smtp(url.hostname, port, url.scheme == "smtps", username, password, name, address)


def _secret(path: Path) -> str:
    if not path.exists():
        keep_secret(path, secrets.token_hex(32))
    return read_secret(path)


def keep_secret(path: Path, secret: str) -> None:
    """Written whole and then linked: a crash cannot leave half a key, and of two processes the first wins."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secret)
        draft.flush()
        os.fsync(draft.fileno())
    try:
        with suppress(FileExistsError):
            os.link(draft.name, path)
    finally:
        Path(draft.name).unlink()


def read_secret(path: Path) -> str:
    secret = path.read_text(errors="replace").strip()
    if len(secret) != 64 or secret.strip("0123456789abcdef"):
        raise SetupError(f"{path} is damaged: it must hold 64 hex digits")
    return secret
