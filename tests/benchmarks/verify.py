"""Times both verifiers on archives of seven-deal matches: ``python -m tests.benchmarks.verify``."""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from engine.rules import Rules
from tests.verify.forging import archive_of, random_table

ROOT = Path(__file__).parents[2]
SIZES = (128, 512, 2048)
RUNS = 3
IN_A_WORKER = """async (text) => {
  const { asFile, checkFiles } = await import("/static/verify/check.js");
  const start = performance.now();
  const { counts } = await checkFiles([asFile("archive", text)]);
  return [(performance.now() - start) / 1000, counts.matches];
}"""


def command_seconds(path, size):
    """Wall and CPU time of the whole process, its start included."""
    command = [Path(sys.executable).with_name("batak"), "verify", path, "--json"]
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    output = subprocess.run(command, check=True, capture_output=True).stdout
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    assert json.loads(output)["counts"]["matches"] == size
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def browser_seconds(page, path, size):
    """From the worker's start to its verdict."""
    page.reload()  # or the last run's worker would be used again
    seconds, matches = page.evaluate(IN_A_WORKER, path.read_text())
    assert matches == size
    return seconds


def main():
    random = Random(0)
    tables = [random_table(random, f"m{number}", Rules(deals=7)) for number in range(max(SIZES))]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        context = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        ).new_context()
        context.route("**/*", lambda route: route.fulfill(path=ROOT / route.request.url.split("/", 3)[3]))
        page = context.new_page()
        page.goto("http://batak.test/static/site/theme.css")
        print(f"Best of {RUNS}, in seconds and (milliseconds a match). Load average {os.getloadavg()[0]:.1f}.")
        print(f"{'matches':>7} {'command, wall':>16} {'command, CPU':>16} {'Chromium, wall':>16}")
        costs = {}
        for size in SIZES:
            path = Path(folder) / "archive.json"
            path.write_text(json.dumps(archive_of(tables[:size])))
            runs = [(*command_seconds(path, size), browser_seconds(page, path, size)) for _ in range(RUNS)]
            costs[size] = best = [min(column) for column in zip(*runs, strict=True)]
            print(f"{size:>7}", *(f"{seconds:9.2f} ({1000 * seconds / size:4.1f})" for seconds in best), flush=True)
    report_growth(costs)


def report_growth(costs):
    """Starting up costs the same at any size, so what is compared is the cost of each further match."""
    small, middle, large = SIZES
    for name, column in (("command, CPU", 1), ("Chromium", 2)):
        first, second = (
            (costs[more][column] - costs[fewer][column]) / (more - fewer)
            for fewer, more in ((small, middle), (middle, large))
        )
        print(f"{name}: a further match costs {second / first:.2f} times as much above {middle} as below (1 is linear)")


if __name__ == "__main__":
    main()
