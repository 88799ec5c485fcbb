"""The WSGI entry point. The runtime is patched before anything else is imported."""

from league.core import runtime

runtime.patch()

from league import startup  # noqa: E402
from league.app import create_app  # noqa: E402

app = startup.run_until_exit(create_app) if runtime.IS_UNDER_GUNICORN else create_app()
