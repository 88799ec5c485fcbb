"""The process that ``forking`` forks. It answers one line of JSON with another."""

import gc
import json
import os
import signal
import sys
import tempfile
import traceback
from importlib import import_module

from league.core import runtime

MODULES = """
league.app league.startup league.cli.serve tests.support.shortcuts
engineio.async_drivers.eventlet psycopg sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite
"""


def become_batak(template_cache, arguments, environment, cwd, out, log):
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    os.dup2(os.open(out, os.O_WRONLY), 1)
    os.environ.update(environment)
    os.chdir(cwd)
    import_module("eventlet.hubs").use_hub()  # the parent's has an epoll, which must not be shared
    gc.enable()
    status = 1
    try:
        import_module("tests.support.shortcuts").take(template_cache)
        import_module("league.cli").main(arguments, "batak")
    except SystemExit as ending:
        status = ending.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        os._exit(status)


def answer_requests(template_cache):
    children = set()
    for request in map(json.loads, sys.stdin):
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            children.discard(ended)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        else:
            answer = os.fork() or become_batak(template_cache, **request)
            children.add(answer)
        print(json.dumps(answer), flush=True)
    for child in children:
        os.kill(child, signal.SIGKILL)


if __name__ == "__main__":
    gc.disable()
    runtime.patch()
    for module in MODULES.split():
        import_module(module)
    import_module("sqlalchemy.orm").configure_mappers()
    import_module("league.core.languages")._translations("tr")
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        answer_requests(folder)
