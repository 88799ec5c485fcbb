"""``batak``, with the site's clock set to ``STARTS_AT``, so that a release's passes and sign-ins never grow old."""

import os
import time
from datetime import datetime, timedelta
from importlib import import_module
from importlib.metadata import entry_points

from league.core import runtime, times

if __name__ == "__main__":
    shift = timedelta(seconds=datetime.fromisoformat(os.environ["STARTS_AT"]).timestamp() - time.time())

    class Shifted(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + shift

    runtime.patch()
    times.datetime = Shifted
    import_module("itsdangerous").TimestampSigner.get_timestamp = lambda _signer: int(times.utc_now().timestamp())
    entry_points(group="console_scripts")["batak"].load()()
