"""The real server, with one of ``cheats`` patched in. Which one is read from a file in its data folder."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from league.core import runtime

ROOT = Path(__file__).parents[2]
CHOICE = "cheat.txt"


def launch(arguments, environment, data, log):
    command = [sys.executable, "-m", __name__, *arguments]
    choose(data, "Honest")
    with log.open("a") as errors:
        return subprocess.Popen(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE, stderr=errors, text=True)


def choose(data, name):
    draft = data / "cheat.new"
    draft.write_text(name)
    draft.replace(data / CHOICE)


def corrupt(app, shuffle, views, cheats, forging):
    config, dealt = app.config["BATAK"], {}
    honest_key, honest_views, honest_introduction = shuffle.key, views.by_seat, views.introduction

    def cheat():
        return getattr(cheats, (config.data / CHOICE).read_text())(config.signer)

    def copy(value):
        return json.loads(json.dumps(value))

    def key(shuffle_id, *values):
        """A match is replayed from its log, so it keeps the cards that it was first dealt."""
        return dealt.setdefault(shuffle_id, honest_key(shuffle_id, *cheat().dealt_from(*values)))

    def by_seat(*arguments):
        shown = honest_views(*arguments)
        if 0 in shown:
            shown[0] = copy(shown[0])
            cheat().view(shown[0])
        return shown

    def introduction(table):
        told = copy(honest_introduction(table))
        cheat().shuffle(told["shuffle"])
        return told

    @app.after_request
    def publish(response):
        archive = response.get_json(silent=True)
        if isinstance(archive, dict) and "shuffles" in archive:
            [revealed], [match] = archive["shuffles"], archive["matches"]
            revealed["seed"], revealed["contributions"] = cheat().dealt_from(
                revealed["seed"], revealed["contributions"]
            )
            cheat().archive(archive, revealed, match)
            response.set_data(
                json.dumps(forging.with_signed_names(forging.signed(archive, config.signer), config.signer))
            )
        return response

    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600  # asking after each module again is a third of a test's cost
    shuffle.key, views.by_seat, views.introduction = key, by_seat, introduction


if __name__ == "__main__":
    runtime.patch()  # before the site is imported, as in `batak serve`
    import_module("tests.support.shortcuts").take(None)
    parts = ("engine.shuffle", "league.tables.views", "tests.browser.cheats", "tests.verify.forging")
    corrupt(import_module("wsgi").app, *map(import_module, parts))
    import_module("league.cli").main()
