"""Assembles the site. Nothing here migrates or starts a job: ``league.startup`` does that."""

from datetime import timedelta
from importlib.metadata import version

from flask import Flask, request
from flask_compress import Compress
from flask_migrate import Migrate
from flask_smorest import Api
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from league import wiring
from league.accounts import access
from league.accounts import sockets as accounts_sockets
from league.accounts.access import login_manager
from league.core import idempotency, languages, process
from league.core.config import ROOT, Config
from league.core.db import db, engine_options
from league.core.limits import MAX_REQUEST_BYTES, limiter
from league.core.realtime import relay
from league.core.realtime import server as realtime
from league.core.web import API_PREFIX
from league.operating import logs, metrics, network
from league.site import errors as error_pages
from league.site import headers, request_sizes, templating


class _Api(Api):
    ERROR_SCHEMA = error_pages.Error


def create_app(config: Config | None = None) -> Flask:
    config = config or Config.from_environment()
    app = Flask("league", template_folder=ROOT / "templates", static_folder=ROOT / "static")
    app.config.update(_flask_settings(config), BATAK=config)
    process.install(app, state := process.ProcessState())
    app.json.ensure_ascii = app.json.sort_keys = False  # type: ignore[attr-defined]

    logs.install(app)
    metrics.install(app)
    app.before_request(network.note_caller)
    db.init_app(app)
    Migrate(app, db, directory=str(ROOT / "migrations"), render_as_batch=True)
    languages.install(app)
    login_manager.init_app(app, add_context_processor=False)
    limiter.init_app(app)
    Compress(app)
    request_sizes.install(app)
    csrf = CSRFProtect(app)
    idempotency.install(app, lambda: access.bearer().id if request.authorization else "")
    for pages in wiring.PAGES:
        app.register_blueprint(pages)
    api = _Api(app)
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for routes in wiring.APIS:
        api.register_blueprint(csrf.exempt(routes))
    for part in (error_pages, headers, templating):
        part.install(app)
    for signal, listeners in wiring.LISTENERS.items():
        for listener in listeners:
            signal.connect(listener)

    if config.redis_url:
        state.relay = relay.Relay(app, config.redis_url, config.signer.public_key[:16], wiring.RELAY_RECEIVERS)
    realtime.install(app, accounts_sockets.connect, wiring.SOCKET_EVENTS)
    if config.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=config.proxies, x_proto=1, x_host=1)  # type: ignore[method-assign]
    app.wsgi_app = request_sizes.with_measured_heads(app)  # type: ignore[method-assign,assignment]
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
