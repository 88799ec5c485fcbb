"""The aces page's false alarms, its power, and its cost on a large site: ``python -m tests.benchmarks.aces``."""

import tempfile
import time
from random import Random
from statistics import median

from sqlalchemy import event as sql_events
from sqlalchemy import select, update

from engine import shuffle
from engine.rules import Rules
from league import startup
from league.accounts.models import Person
from league.app import create_app
from league.core.config import Config
from league.core.db import db, insert_all, transaction
from league.core.times import utc_now
from league.tables.models import Match, MatchSeat, MatchStatus, Shuffle
from league.verify.aces import judging, tallying
from league.verify.aces.judging import FALSE_ALARMS
from league.verify.aces.measures import added
from league.verify.aces.models import TalliedMatch, Tally, TallyProgress
from tests.verify.dealing import aces_of, best_of, finding_for, honest_deals, probability_for_event

EVENTS, DEALS = 3_000, 35
SIZES = (1_000, 100_000)
PLAYERS = 2_000
PAGES = ("/verify/aces", "/players/p0/aces", "/verify/commitments?page=10", "/verify/commitments?q=absent")


def report_errors(random):
    alarms = {"players": [], "events": []}
    for _ in range(EVENTS):
        deals = honest_deals(random, DEALS)
        alarms["players"] += [finding_for(deals, seat).probability_among(1) <= FALSE_ALARMS for seat in range(4)]
        alarms["events"].append(probability_for_event(deals) <= FALSE_ALARMS)
    for name, flagged in alarms.items():
        print(f"Honest, {DEALS} deals: {sum(flagged)} of {len(flagged)} {name} flagged", flush=True)
    for deals in (21, 35, 70, 140):
        caught = sum(
            probability_for_event(best_of(random, deals, 2, aces_of(0, 2))) <= FALSE_ALARMS for _ in range(200)
        )
        print(f"A pair gets the better of two shuffles, {deals} deals: {caught} of 200 events flagged", flush=True)


def store_matches(random, numbers):
    """Seven deals each. The tally reads only how many were begun."""
    terms = {"rules": Rules(7), "move_seconds": 15, "reserve_seconds": 60}
    ended = {"status": MatchStatus.FINISHED, "ending": "played", "transcript": [{}] * 7, "forfeits_latecomers": True}
    seeds = {f"s{number}": random.randbytes(32).hex() for number in numbers}
    shuffles = [
        {"id": each, "seed": seed, "commitment": shuffle.commitment(each, seed), "contributions": [None] * 4}
        for each, seed in seeds.items()
    ]
    seats = [
        {"match_id": f"m{number}", "number": seat, "person_id": f"p{player}"}
        for number in numbers
        for seat, player in enumerate(random.sample(range(PLAYERS), 4))
    ]
    with transaction():
        insert_all(Shuffle, shuffles)
        insert_all(Match, [{"id": f"m{n}", "shuffle_id": f"s{n}", "sequence": n + 1} | terms | ended for n in numbers])
        insert_all(MatchSeat, seats)


def skip_ahead(counted, target):
    """Dealing them all takes minutes, so the tallies so far are scaled up, and only the last matches are dealt."""
    with transaction():
        insert_all(TalliedMatch, [{"match_id": f"m{number}", "deals": 7} for number in range(counted, target)])
        db.session.execute(update(TallyProgress).values(sequence=target))
        for tally in db.session.scalars(select(Tally)):
            tally.counts = added([tally.counts] * (target // counted))


def milliseconds(work):
    start = time.process_time()
    result = work()
    return 1000 * (time.process_time() - start), result


def report_costs(random, app):
    queries, stored = [], 0
    sql_events.listen(db.engine, "before_cursor_execute", lambda *_: queries.append(None))
    with transaction():
        db.session.add_all(Person(id=f"p{n}", name=f"Oyuncu {n}", created_at=utc_now()) for n in range(PLAYERS))
    for size in SIZES:
        store_matches(random, range(stored, size))
        if stored:
            skip_ahead(stored, size - SIZES[0])
        stored, batches = size, []
        while (timed := milliseconds(tallying.tally_a_batch))[1]:
            batches.append(timed[0])
        print(f"{size} matches, in ms of CPU. A batch: median {median(batches):.0f}, idle sweep {timed[0]:.1f}")
        for path in PAGES:
            app.test_client().get(path)
            judging._fair_sum.cache_clear()
            queries.clear()
            cost, response = milliseconds(lambda path=path: app.test_client().get(path))
            assert response.status_code == 200
            print(f"  {path}: {cost:.0f}, in {len(queries)} queries", flush=True)


def main():
    with tempfile.TemporaryDirectory() as data:
        app = create_app(Config.from_environment({"BATAK_DATA": data}))
        with app.app_context():
            startup.migrate()
            report_costs(Random(0), app)
    report_errors(Random(0))


if __name__ == "__main__":
    main()
