"""What each release wrote and said, a folder a release. ``record_release.py`` makes one, and it never changes."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path


class Release:
    def __init__(self, folder):
        self.folder, self.backup = folder, folder / "format-1.backup"
        self.facts = json.loads((folder / "facts.json").read_bytes())

    def __str__(self):
        return self.folder.name

    def unpack(self, data):
        """Its data folder, as it left it."""
        data.mkdir()
        for name, secret in self.facts["keys"].items():
            (data / name).write_text(secret)
        with closing(sqlite3.connect(data / "batak.sqlite3")) as database:
            database.executescript((self.folder / "site.sql").read_text(encoding="utf-8"))
        return data


RELEASES = [Release(facts.parent) for facts in sorted(Path(__file__).with_name("released").glob("*/facts.json"))]
# The oldest is only a small site's data. The others' interfaces are recorded too.
OLDEST, *RECORDED = RELEASES


def departures(now, then, place="", moving=("sit_by",)):
    """Where an answer is no longer what it was. A later version may add keys, and the downtime moves a deadline."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{place}/{key} is gone"
            elif key not in moving:
                yield from departures(now[key], value, f"{place}/{key}", moving)
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for number, pair in enumerate(zip(now, then, strict=True)):
            yield from departures(*pair, f"{place}/{number}", moving)
    elif now != then:
        yield f"{place} was {then!r}, and is {now!r}"
