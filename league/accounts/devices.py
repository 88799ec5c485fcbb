"""A plain name for whatever sent a request, by which its owner can tell one sign-in from another."""

import re

from flask import has_request_context, request

_READ = 300  # characters of the header
# Each claims to be those after it too, so the first that is found is the true one.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "YaBrowser/": "Yandex",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "CriOS/": "Chrome",
    "Chrome/": "Chrome",
    "Safari/": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_PROGRAM = re.compile(r"[A-Za-z][\w.-]{0,29}", re.ASCII)


def asking() -> str | None:
    return named(request.user_agent.string) if has_request_context() else None


def named(user_agent: str) -> str | None:
    """Such as "Safari · iPhone" or "curl", which read the same in both languages."""
    said = user_agent[:_READ]
    if not said.startswith("Mozilla/"):
        return program[0] if (program := _PROGRAM.match(said)) else None
    found = (next((name for mark, name in names.items() if mark in said), None) for names in (_BROWSERS, _SYSTEMS))
    return " · ".join(filter(None, found)) or None
