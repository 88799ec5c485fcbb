"""Building and signing archives. This is the only place where the site gives out a seed."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import ColumnElement, func, select

from engine.shuffle import statement
from league.accounts.people import names_of
from league.core import signing
from league.core.config import config
from league.core.db import db
from league.core.errors import Conflict
from league.core.times import rfc3339
from league.tables import secrecy
from league.tables.models import UNFINISHED, Match, MatchSeat, MatchStatus, Shuffle, is_seated_by
from league.verify.checking.reading import NAMES_SIGNATURE
from league.verify.models import RoundArchive, SiteKey

Archive = dict[str, Any]

FORMAT = "batak-archive/1"
# A match that has been played or published can never be dropped, so a voided one stays, ruled to count for nothing.
VOIDED = {"winner": None, "score": [0, 0]}


def register_site_key(now: datetime) -> None:
    key = config().signer.public_key
    if db.session.get(SiteKey, key) is None:
        db.session.add(SiteKey(key=key, since=now))


def site_keys() -> Sequence[SiteKey]:
    return db.session.scalars(select(SiteKey).order_by(SiteKey.since.desc())).all()


def match_archive(match: Match) -> Archive:
    """Signing is deterministic, so the same match always gives the same file."""
    if not secrecy.is_public(match):
        when = _("The archive is published when the round ends.") if match.is_duplicate else None
        raise Conflict("no_archive", when or _("The archive is published when the match ends."))
    if not (match.is_duplicate and match.shuffle_id):
        return with_names(_alone(match.id, Match.id == match.id))
    results = select(Match.id, Match.status, Match.ending, Match.score, Match.winner, Match.ruling)
    standing = db.session.execute(results.where(Match.shuffle_id == match.shuffle_id).order_by(Match.id)).all()
    return with_names(_of_a_shared_shuffle(match.shuffle_id, str(standing)))


@lru_cache(maxsize=16)
def _of_a_shared_shuffle(shuffle_id: str, _as_its_matches_stand: str) -> Archive:
    """Every player of a duplicate round asks for it in the same moment."""
    return _alone(shuffle_id, Match.shuffle_id == shuffle_id)


def _alone(name: str, which: ColumnElement[bool]) -> Archive:
    ended_at = db.session.scalars(select(func.max(Match.ended_at)).where(which)).one()
    assert ended_at
    return _signed(f"Batak {name}", ended_at, None, _contents(which))[0]


def publish_round(
    tournament_id: str, number: int, title: str, match_ids: Sequence[str], now: datetime, *, final: bool
) -> None:
    """Adds the round's archive to the chain, unless the chain already says the same."""
    db.session.flush()
    contents = _contents(Match.id.in_(match_ids))
    last, newest = newest_archive(tournament_id), newest_archive(tournament_id, number)
    if newest and last and contents.items() <= newest.signed.items() and (last.is_final or not final):
        return
    place, previous = (last.number + 1, last.digest) if last else (1, None)
    chain = {"tournament": tournament_id, "round": number, "number": place, "previous": previous, "final": final}
    signed, digest = _signed(title, now, chain, contents)
    db.session.add(
        RoundArchive(
            tournament_id=tournament_id,
            number=place,
            round=number,
            is_final=final,
            digest=digest,
            published_at=now,
            signed=signed,
        )
    )


def newest_archive(tournament_id: str, round_number: int | None = None) -> RoundArchive | None:
    query = select(RoundArchive).where(RoundArchive.tournament_id == tournament_id)
    if round_number is not None:
        query = query.where(RoundArchive.round == round_number)
    return db.session.scalar(query.order_by(RoundArchive.number.desc()).limit(1))


def chain(tournament_id: str) -> list[Archive]:
    links = select(RoundArchive.signed).where(RoundArchive.tournament_id == tournament_id)
    return [with_names(signed) for signed in db.session.scalars(links.order_by(RoundArchive.number)).all()]


def published_rounds(tournament_ids: Sequence[str]) -> dict[str, list[int]]:
    links = select(RoundArchive.tournament_id, RoundArchive.round).where(RoundArchive.tournament_id.in_(tournament_ids))
    rounds: dict[str, list[int]] = {}
    for tournament_id, number in db.session.execute(links.distinct().order_by(RoundArchive.round)):
        rounds.setdefault(tournament_id, []).append(number)
    return rounds


def with_names(archive: Archive) -> Archive:
    """Names are added and signed anew at each download, so that a person can be renamed or deleted."""
    names, signer = names_of(player for match in archive["matches"] for player in match["players"]), config().signer
    if archive["site_key"] == signer.public_key:
        body = {key: value for key, value in archive.items() if key != "signature"}
        names[NAMES_SIGNATURE] = signer.sign(statement("names", *map(signing.digest_of_our_own, (body, names))))
    return archive | {"names": names}


def _signed(title: str, published: datetime, chain: Archive | None, contents: Archive) -> tuple[Archive, str]:
    signer = config().signer
    body = {"format": FORMAT, "title": title, "published": rfc3339(published), "chain": chain}
    body |= {**contents, "site_key": signer.public_key}
    digest = signing.digest_of_our_own(body)
    return body | {"signature": signer.sign(statement("archive", digest))}, digest


def _contents(which: ColumnElement[bool]) -> Archive:
    """Read as plain rows: a large round has hundreds of matches, and the tables wait while it is published."""
    matches = db.session.execute(select(*Match.__mapper__.columns).where(which).order_by(Match.id)).all()
    used = select(*Shuffle.__mapper__.columns).where(Shuffle.id.in_(select(Match.shuffle_id).where(which)))
    shuffles = db.session.execute(used.order_by(Shuffle.id)).all()
    players = defaultdict(list)
    for seat in db.session.execute(
        select(MatchSeat.match_id, MatchSeat.person_id).join(Match).where(which).order_by(MatchSeat.number)
    ):
        players[seat.match_id].append(seat.person_id)
    secret = {match.shuffle_id for match in matches if match.status in UNFINISHED}
    locks = {each.id: each.lock for each in shuffles}
    return {
        "shuffles": [_revealed(each) for each in shuffles if each.id not in secret],
        "pending": [{"id": each.id, "commitment": each.commitment} for each in shuffles if each.id in secret],
        "matches": [_told(match, players[match.id], locks.get(match.shuffle_id)) for match in matches if match.ending],
    }


def _revealed(shuffle: Any) -> Archive:
    return {
        "id": shuffle.id,
        "commitment": shuffle.commitment,
        "seed": shuffle.seed,
        "pledges": shuffle.lock["pledges"] if shuffle.lock else [],
        "contributions": shuffle.contributions or [],
    }


def _told(match: Any, players: list[str], lock: dict[str, Any] | None) -> Archive:
    ruling = match.ruling and {"winner": match.ruling["winner"], "score": match.ruling["score"]}
    return {
        "id": match.id,
        "shuffle": None if lock and not is_seated_by(lock, match.table_index) else match.shuffle_id,
        "table": match.table_index,
        "rules": match.rules.as_json(),
        "players": players,
        "deals": match.transcript,
        "score": match.score,
        "winner": match.winner,
        "ending": match.ending,
        "loser_seat": match.loser_seat,
        "ruling": VOIDED if match.status == MatchStatus.VOID else ruling,
        **({"set_aside": True} if match.is_set_aside else {}),
        **({"stand_ins": match.stand_ins} if match.stand_ins else {}),
    }
