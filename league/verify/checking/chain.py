"""Archives against each other: what was signed once is never dropped or told differently."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from league.verify.checking.reading import Document
from league.verify.checking.verdict import Fault, Json, Place, Reservation


def check_chains(archives: Mapping[str, Document]) -> list[Reservation]:
    """``archives`` are by digest, and in order of number."""
    tournaments: dict[str, list[tuple[str, Document]]] = defaultdict(list)
    for digest, archive in archives.items():
        if chain := archive.body["chain"]:
            tournaments[chain["tournament"]].append((digest, archive))
    reserved = []
    for tournament, links in tournaments.items():
        if not _check_links(links):
            reserved.append(Reservation("incomplete_chain", Place(tournament=tournament)))
        newest: dict[int, Document] = {}
        for _, archive in links:
            if earlier := newest.get(archive.body["chain"]["round"]):
                _check_nothing_dropped(earlier.body, archive)
            newest[archive.body["chain"]["round"]] = archive
    _check_told_one_way(list(archives.values()))
    return reserved


def _check_links(links: list[tuple[str, Document]]) -> bool:
    """Says whether the numbers have no gap."""
    is_complete = True
    for (digest, earlier), (_, later) in pairwise(links):
        chain = later.body["chain"]
        place = Place(later.file, tournament=chain["tournament"])
        step = chain["number"] - earlier.body["chain"]["number"]
        if step == 0:
            raise Fault("number_reused", place, found=chain["number"])
        if step == 1 and chain["previous"] != digest:
            raise Fault("wrong_previous", place)
        is_complete = is_complete and step == 1
    return is_complete


def _check_nothing_dropped(earlier: Json, later: Document) -> None:
    revealed, pending, matches = (
        {each["id"] for each in later.body[key]} for key in ("shuffles", "pending", "matches")
    )
    for kind, kept in (("shuffles", revealed), ("pending", revealed | pending)):
        for shuffle in earlier[kind]:
            if shuffle["id"] not in kept:
                raise Fault("commitment_dropped", Place(later.file, shuffle=shuffle["id"]))
    for match in earlier["matches"]:
        if match["id"] not in matches:
            raise Fault("match_dropped", Place(later.file, match=match["id"]))


def _check_told_one_way(archives: list[Document]) -> None:
    """This holds between a match's own archive and its round's too."""
    first_told: dict[tuple[str, str], Any] = {}

    def differs(kind: str, subject: Json, story: Any) -> bool:
        return bool(first_told.setdefault((kind, subject["id"]), story) != story)

    for file, body in archives:
        for shuffle in body["shuffles"] + body["pending"]:
            if differs("commitment", shuffle, shuffle["commitment"]):
                raise Fault("shuffle_retold", Place(file, shuffle=shuffle["id"]))
        for shuffle in body["shuffles"]:
            if differs("values", shuffle, (shuffle["pledges"], shuffle["contributions"])):
                raise Fault("shuffle_retold", Place(file, shuffle=shuffle["id"]))
        for match in body["matches"]:
            if differs("match", match, _unchangeable(match)):
                raise Fault("match_retold", Place(file, match=match["id"]))


def _unchangeable(match: Json) -> list[Any]:
    """All but the ruling and, where nothing was dealt, the result. Scores and the winner follow from the rest."""
    seating = [match[key] for key in ("shuffle", "table", "rules", "players")]
    play = [deal["actions"] for deal in match["deals"]]
    return [seating, play, match["ending"], match["loser_seat"]] if play else [seating]
