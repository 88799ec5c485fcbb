"""The order of the checks: format, signatures, shuffles, play, chains, receipts. The first fault ends it."""

from collections.abc import Callable, Iterator, Sequence

from engine.match import Ending
from engine.shuffle import statement
from league.core.signing import digest, signature_holds
from league.verify.checking.chain import check_chains
from league.verify.checking.reading import ARCHIVE, NAMES_SIGNATURE, Document, read_documents
from league.verify.checking.receipts import check_receipt, lock_openings
from league.verify.checking.replay import Replayed, check_match
from league.verify.checking.shape import SIGNATURE, check_archive_shape, check_receipt_shape
from league.verify.checking.shuffles import Locked, check_shuffles
from league.verify.checking.verdict import Counts, Fault, Json, Place, Reservation, Verdict

Progress = Callable[[int, int], None]


def verify_files(
    files: Sequence[tuple[str, bytes]], key: str | None = None, progress: Progress = lambda done, total: None
) -> Verdict:
    """``files`` are names with contents. With a ``key``, all must be signed by it. ``progress`` counts matches."""
    keys: tuple[str, ...] = ()
    are_names_signed = False
    try:
        documents = [document for name, data in files for document in read_documents(name, data)]
        for document in documents:
            (check_archive_shape if document.body["format"] == ARCHIVE else check_receipt_shape)(document)
        keys = tuple(sorted({document.body["site_key"] for document in documents}))
        archives, receipts = _check_signatures(documents, key)
        are_names_signed = all(_claims_signed_names(body) for _file, body in documents if body["format"] == ARCHIVE)
        reserved, counts = _check_contents(archives, receipts, progress)
    except Fault as fault:
        return Verdict(fault, keys=keys, are_names_signed=are_names_signed)
    if len(keys) > 1:
        reserved.append(Reservation("key_changed"))
    return Verdict(None, tuple(dict.fromkeys(reserved)), keys, counts, are_names_signed)


def _check_signatures(documents: list[Document], key: str | None) -> tuple[dict[str, Document], list[Document]]:
    """Gives the distinct archives, by digest, and the distinct receipts, in an order that ignores the files'."""
    archives: dict[str, Document] = {}
    receipts: dict[str, Document] = {}
    for document in documents:
        file, body = document
        if key is not None and body["site_key"] != key:
            raise Fault("other_key", Place(file), expected=key, found=body["site_key"])
        if body["format"] == ARCHIVE:
            signed = digest({name: value for name, value in body.items() if name not in ("signature", "names")})
            if not signature_holds(body["site_key"], statement("archive", signed), body["signature"]):
                raise Fault("archive_signature", Place(file))
            if _claims_signed_names(body) and not _names_hold(body, signed):
                raise Fault("names_signature", Place(file))
            archives.setdefault(signed, document)
        else:
            if not signature_holds(body["site_key"], body["lock"], body["signature"]):
                raise Fault("lock_signature", Place(file, match=body["match"]))
            receipts.setdefault(digest(body), document)
    in_order = sorted(archives, key=lambda signed: (_number(archives[signed]), signed))
    return {signed: archives[signed] for signed in in_order}, [receipts[each] for each in sorted(receipts)]


def _claims_signed_names(archive: Json) -> bool:
    return isinstance(archive.get("names"), dict) and NAMES_SIGNATURE in archive["names"]


def _names_hold(archive: Json, archive_digest: str) -> bool:
    names = dict(archive["names"])
    signature = names.pop(NAMES_SIGNATURE)
    text = statement("names", archive_digest, digest(names))
    return SIGNATURE(signature) and signature_holds(archive["site_key"], text, signature)


def _number(archive: Document) -> int:
    return int(archive.body["chain"]["number"]) if archive.body["chain"] else 0


def _check_contents(
    archives: dict[str, Document], receipts: list[Document], progress: Progress
) -> tuple[list[Reservation], Counts]:
    shuffles = [check_shuffles(archive) for archive in archives.values()]
    replays = _replay_all(list(archives.values()), shuffles, progress)
    reserved = [reservation for replay in replays for reservation in _reservations(replay)]
    reserved += check_chains(archives)

    matches = {replay.match["id"]: replay for replay in replays}
    openings = lock_openings(archives.values(), {id: each for locked in shuffles for id, each in locked.items()})
    unchecked = [receipt for receipt in receipts if not check_receipt(receipt, matches, openings)]
    reserved += [Reservation("receipt_unchecked", Place(match=receipt.body["match"])) for receipt in unchecked]

    dealt = [replay.match for replay in matches.values() if replay.locked]
    return reserved, Counts(
        archives=len(archives),
        matches=len(dealt),
        deals=sum(len(match["deals"]) for match in dealt),
        unplayed=len(matches) - len(dealt),
        receipts=len(receipts) - len(unchecked),
    )


def _replay_all(archives: list[Document], shuffles: list[dict[str, Locked]], progress: Progress) -> list[Replayed]:
    total = sum(len(archive.body["matches"]) for archive in archives)
    replays = []
    for (file, body), locked in zip(archives, shuffles, strict=True):
        for match in body["matches"]:
            replays.append(check_match(match, locked.get(match["shuffle"]), file))
            progress(len(replays), total)
    return replays


def _reservations(replay: Replayed) -> Iterator[Reservation]:
    match, locked, _ = replay
    place = Place(match=match["id"])
    if locked:
        for seat in range(4):
            if locked.contributions[4 * match["table"] + seat] is None:
                yield Reservation("missing_contribution", place._replace(seat=seat))
        if match["ending"] in (Ending.CALLED, Ending.STOPPED):
            yield Reservation("cut_short", place)
    if match["ruling"]:
        yield Reservation("ruling", place)
