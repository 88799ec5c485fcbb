"""Reads the vectors, and builds and signs archives with their public test key."""

import json
from pathlib import Path

from engine import shuffle
from engine.match import Game
from engine.rules import Rules
from league.core.signing import Signer, digest

VECTORS = Path(__file__).parents[1] / "vectors"
SHUFFLE_VECTORS = json.loads((VECTORS / "shuffles.json").read_text("utf-8"))
TEST_SIGNER = Signer(SHUFFLE_VECTORS["signing_key"])
OTHER_SIGNER = Signer("ab" * 32)


def vector(name):
    return json.loads((VECTORS / f"{name}.json").read_text("utf-8"))


def as_files(*contents):
    """Bytes stay as they are, and anything else becomes JSON."""
    return [
        (f"{index}.json", content if isinstance(content, bytes) else json.dumps(content).encode())
        for index, content in enumerate(contents)
    ]


def signed_digest(archive):
    return digest({key: value for key, value in archive.items() if key not in ("signature", "names")})


def signed(archive, signer=TEST_SIGNER):
    archive = archive | {"site_key": signer.public_key}
    return archive | {"signature": signer.sign(shuffle.statement("archive", signed_digest(archive)))}


def with_signed_names(archive, signer=TEST_SIGNER):
    names = {player: name for player, name in archive["names"].items() if player != "/signature"}
    text = shuffle.statement("names", signed_digest(archive), digest(names))
    return archive | {"names": names | {"/signature": signer.sign(text)}}


def following(earlier, archive):
    """``archive``, signed as the next in the chain after ``earlier``."""
    link = {"number": earlier["chain"]["number"] + 1, "previous": signed_digest(earlier)}
    return signed(archive | {"chain": archive["chain"] | link})


def match_in(archive, match_id):
    return next(match for match in archive["matches"] if match["id"] == match_id)


def random_table(random, match_id, rules=None, stop_after=None):
    """A shuffle and its match, in random legal play. With ``stop_after``, time runs out after so many actions."""
    rules = rules or Rules()
    shuffle_id, seed = f"s-{match_id}", random.randbytes(32).hex()
    contributions = [random.randbytes(32).hex() for _ in range(4)]
    game, taken = Game.begin(rules, shuffle.key(shuffle_id, seed, contributions)), 0
    while not game.result:
        game = game.timed_out() if taken == stop_after else game.after(random.choice(game.legal_actions))
        taken += 1
    revealed = {
        "id": shuffle_id,
        "commitment": shuffle.commitment(shuffle_id, seed),
        "seed": seed,
        "pledges": [shuffle.pledge(shuffle_id, seat, each) for seat, each in enumerate(contributions)],
        "contributions": contributions,
    }
    match = {
        "id": match_id,
        "shuffle": shuffle_id,
        "table": 0,
        "rules": rules.as_json(),
        "players": [f"{match_id}-p{seat}" for seat in range(4)],
        "deals": [{"actions": deal.actions, "score": deal.score} for deal in game.deals],
        "ruling": None,
        **game.result._asdict(),
    }
    return revealed, json.loads(json.dumps(match))


def archive_of(tables):
    return signed(
        {
            "format": "batak-archive/1",
            "title": "Deneme",
            "published": "2026-12-25T18:00:00Z",
            "chain": None,
            "shuffles": [revealed for revealed, _ in tables],
            "pending": [],
            "matches": [match for _, match in tables],
        }
    )
