"""Assembles the site. Nothing here migrates or starts a job: ``league.startup`` does that."""

from datetime import timedelta
from importlib.metadata import version

from flask import Flask
from flask_compress import Compress
from flask_migrate import Migrate
from flask_smorest import Api
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

import league.accounts.sockets
import league.settlement
import league.tables.practice_sockets
import league.tables.sockets
import league.tables.talk
import league.tournaments.sockets  # noqa: F401  (these register their handlers on import)
from league import channel, languages, relay
from league.accounts import api as accounts_api
from league.accounts import pages as accounts_pages
from league.accounts.access import login_manager
from league.config import ROOT, Config
from league.db import db, engine_options
from league.limits import MAX_REQUEST_BYTES, limiter
from league.operating import logs, metrics
from league.operating import pages as operating_pages
from league.ratings import api as ratings_api
from league.ratings import pages as ratings_pages
from league.site import (
    club_pages,
    failures,
    headers,
    home,
    measuring,
    practice_pages,
    register_pages,
    review_pages,
    table_page,
    templating,
    verify_page,
)
from league.site.aces import pages as aces_pages
from league.site.lobby import PAGES as LOBBY_PAGES
from league.site.people import PAGES as PEOPLE_PAGES
from league.site.players import PAGES as PLAYER_PAGES
from league.tournaments import api as tournaments_api
from league.tournaments.pages import PAGES as TOURNAMENT_PAGES
from league.tournaments.rosters import api as rosters_api
from league.verify import api as verify_api
from league.web import API_PREFIX

PAGES = (
    home.pages,
    operating_pages.pages,
    accounts_pages.pages,
    club_pages.pages,
    table_page.pages,
    practice_pages.pages,
    ratings_pages.pages,
    verify_page.pages,
    review_pages.pages,
    register_pages.pages,
    aces_pages.pages,
    *LOBBY_PAGES,
    *PEOPLE_PAGES,
    *PLAYER_PAGES,
    *TOURNAMENT_PAGES,
)
APIS = (accounts_api.api, tournaments_api.api, rosters_api.api, ratings_api.api, verify_api.api)


class _Api(Api):
    ERROR_SCHEMA = failures.Error


def create_app(config: Config | None = None) -> Flask:
    config = config or Config.from_environment()
    app = Flask("league", template_folder=ROOT / "templates", static_folder=ROOT / "static")
    app.extensions["batak"] = config
    app.config.update(_flask_settings(config))
    app.json.ensure_ascii = app.json.sort_keys = False  # type: ignore[attr-defined]

    logs.install(app)
    metrics.install(app)
    db.init_app(app)
    Migrate(app, db, directory=str(ROOT / "migrations"), render_as_batch=True)
    languages.install(app, config.zone.key)
    login_manager.init_app(app, add_context_processor=False)
    limiter.init_app(app)
    Compress(app)
    measuring.install(app)
    csrf = CSRFProtect(app)
    for pages in PAGES:
        app.register_blueprint(pages)
    api = _Api(app)
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for routes in APIS:
        api.register_blueprint(csrf.exempt(routes))
    for part in (failures, headers, templating):
        part.install(app)

    queue = relay.Queue(app, config.redis_url, config.signer.public_key[:16]) if config.redis_url else None
    channel.install(app, queue)
    if config.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=config.proxies, x_proto=1, x_host=1)  # type: ignore[method-assign]
    app.wsgi_app = measuring.with_measured_heads(app)  # type: ignore[method-assign,assignment]
    return app


def _flask_settings(config: Config) -> dict[str, object]:
    over_https = (config.base_url or "").startswith("https://")
    return {
        "SECRET_KEY": config.cookie_secret,
        "SQLALCHEMY_DATABASE_URI": config.database_url,
        "SQLALCHEMY_ENGINE_OPTIONS": engine_options(config.database_url),
        "MAX_CONTENT_LENGTH": MAX_REQUEST_BYTES,
        "MAX_FORM_MEMORY_SIZE": MAX_REQUEST_BYTES,
        # Not pages: compressing a secret beside text that an outsider can choose gives the secret away.
        "COMPRESS_MIMETYPES": ["text/css", "text/javascript", "image/svg+xml"],
        "RATELIMIT_ENABLED": config.limits,
        "RATELIMIT_STORAGE_URI": config.redis_url or "memory://",
        "RATELIMIT_STORAGE_OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1} if config.redis_url else {},
        "RATELIMIT_IN_MEMORY_FALLBACK_ENABLED": config.is_clustered,
        "WTF_CSRF_TIME_LIMIT": None,  # a page may stay open all evening
        "SESSION_COOKIE_SAMESITE": "Lax",
        "SESSION_COOKIE_SECURE": over_https,
        "REMEMBER_COOKIE_SAMESITE": "Lax",
        "REMEMBER_COOKIE_SECURE": over_https,
        "REMEMBER_COOKIE_DURATION": timedelta(days=365),
        "API_TITLE": "Batak League",
        "API_VERSION": version("batak-league"),
        "OPENAPI_VERSION": "3.1.0",
        "OPENAPI_URL_PREFIX": API_PREFIX,
    }
