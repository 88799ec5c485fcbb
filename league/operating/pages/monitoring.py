"""Health and metrics, for programs."""

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue
from prometheus_client import CONTENT_TYPE_LATEST

from league.accounts import access, people
from league.core.errors import NotSignedIn
from league.core.times import utc_now
from league.operating import health, metrics

pages = Blueprint("monitoring", __name__)


@pages.get("/healthz")
def healthz() -> ResponseReturnValue:
    findings = health.findings(utc_now())
    is_ready = all(findings.values())
    return {"ok": is_ready, **findings}, 200 if is_ready else 503


@pages.get("/metrics")
def scrape() -> ResponseReturnValue:
    try:
        people.require_administrator(access.bearer() if request.authorization else access.signed_in())
    except NotSignedIn as refusal:  # a scraper would follow a redirect, and read the sign-in page
        return refusal.as_json(), refusal.status, {"WWW-Authenticate": "Bearer"}
    return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)
