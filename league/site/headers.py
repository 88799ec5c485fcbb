"""Headers on every answer. Nothing is loaded from another host, and no script or style is inline."""

from pathlib import PurePosixPath

from flask import Flask, Response, g, request

from league.core.web import API_PREFIX

_OWN_FILES_ONLY = "default-src 'self'; object-src 'none'; base-uri 'none'"
CONTENT_SECURITY_POLICY = f"{_OWN_FILES_ONLY}; form-action 'self'; frame-ancestors 'none'"
_EMBEDDED_POLICY = f"{_OWN_FILES_ONLY}; form-action 'none'"
# Flask would ask the host, which may not know a script, or may call it plain text, which a browser will not run.
STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ts": "text/plain",  # the vendored libraries' type declarations
    "": "text/plain",  # and their licences
}


def install(app: Flask) -> None:
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = (
        _EMBEDDED_POLICY if g.get("may_be_framed") else CONTENT_SECURITY_POLICY
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if _is_a_public_read():
        response.access_control_allow_origin = "*"
        if request.method == "OPTIONS":
            response.headers["Access-Control-Allow-Headers"] = "Content-Type"
    if request.endpoint != "static":
        response.headers.setdefault("Cache-Control", "private, no-cache")
    elif response.status_code in (200, 206):
        response.mimetype = STATIC_TYPES.get(PurePosixPath(request.path).suffix, "application/octet-stream")
    return response


def _is_a_public_read() -> bool:
    """Another site's page may make it. The API reads no cookie, and such a page is not let send a token."""
    method = request.access_control_request_method if request.method == "OPTIONS" else request.method
    return request.path.startswith(API_PREFIX) and method in ("GET", "HEAD") and not request.authorization
