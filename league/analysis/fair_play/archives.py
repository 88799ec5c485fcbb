"""Weighing the deals of verified archives, on every core."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from typing import NamedTuple

from engine.bots import levels
from engine.bots.judging.evidence import Showing
from engine.bots.judging.weighing import weigh
from engine.cards import SEATS
from engine.deal import Deal
from league.analysis.fair_play.pairs import WeighedDeal
from league.verify.checking.reading import ARCHIVE, read_documents
from league.verify.checking.replay import replayed_deals
from league.verify.checking.shuffles import check_shuffles
from league.verify.checking.verdict import Json, Place


class Played(NamedTuple):
    matches: dict[str, tuple[Json, list[Deal]]]  # each once, however many archives list it
    names: dict[str, str]

    @classmethod
    def read(cls, files: Sequence[tuple[str, bytes]]) -> "Played":
        played = cls({}, {})
        documents = (document for name, data in files for document in read_documents(name, data))
        for archive in (each for each in documents if each.body["format"] == ARCHIVE):
            locked = check_shuffles(archive)
            for match in (each for each in archive.body["matches"] if each["shuffle"] in locked):
                played.matches[match["id"]] = match, replayed_deals(match, locked[match["shuffle"]].key, Place())
            if isinstance(names := archive.body.get("names"), dict):
                played.names.update({player: name for player, name in names.items() if isinstance(name, str)})
        return played


def weighed(played: Played) -> Iterator[WeighedDeal]:
    deals = [(match, deals[:number]) for match, deals in played.matches.values() for number in range(1, len(deals) + 1)]
    if deals:
        levels.warm_up()  # or each process would compile it
    with ExitStack() as stack:
        pool = ProcessPoolExecutor()
        stack.callback(pool.shutdown, cancel_futures=True)
        for (match, so_far), showings in zip(deals, pool.map(_of_the_last, (each[1] for each in deals)), strict=True):
            said = match.get("stand_ins")
            stand_ins = [seat for seat in SEATS if isinstance(said, list) and seat in said]
            yield WeighedDeal(match["id"], len(so_far), match["players"], stand_ins, showings)


def _of_the_last(deals: list[Deal]) -> list[Showing]:
    return weigh(deals[-1], deals[:-1], with_calls=False).showings
