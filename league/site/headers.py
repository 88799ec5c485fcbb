"""Headers on every answer. Nothing is loaded from another host, and no script or style is inline."""

from pathlib import PurePosixPath

from flask import Flask, Response, request

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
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
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if request.endpoint != "static":
        response.headers.setdefault("Cache-Control", "private, no-cache")
    elif response.status_code in (200, 206):
        response.mimetype = STATIC_TYPES.get(PurePosixPath(request.path).suffix, "application/octet-stream")
    return response
