"""The inside of a worker process: one call a line in, one answer a line out. See ``workers``."""

import json
import os
import pkgutil
import sys
import traceback
from pathlib import Path

NICENESS = 10  # a tenth of a busy core: far behind the tables, but never starved


def serve() -> None:
    """Ends when its input does, so a worker does not outlive a server that was killed."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    for line in sys.stdin:
        function, arguments = json.loads(line)
        try:
            answer = {"answer": pkgutil.resolve_name(function)(*arguments)}
        except Exception as error:
            # Its place and kind only: the message may quote a hidden card, and this goes to the log.
            place = traceback.extract_tb(error.__traceback__)[-1]
            answer = {"failure": f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"}
        try:
            print(json.dumps(answer), flush=True)
        except BrokenPipeError:
            os._exit(0)  # the server died meanwhile; an orderly exit would try to write again


if __name__ == "__main__":
    serve()
