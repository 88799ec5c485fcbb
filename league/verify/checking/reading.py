"""From a file's bytes to the archives and receipts in it, refusing JSON that two readers could take differently."""

import json
import re
from typing import Any, NamedTuple

from league.verify.checking.verdict import Fault, Json, Place

MAX_BYTES = 50 * 1024 * 1024
MAX_DEPTH = 32
MAX_INTEGER = 2**53 - 1
ARCHIVE = "batak-archive/1"
RECEIPT = "batak-receipt/1"
BUNDLE_KEYS = ("archives", "receipts")
NAMES_SIGNATURE = "/signature"  # a key of an archive's names, which no id can be
# Saved evidence is the offline verifier with a bundle after it. JSON cannot hold these bare quotes.
_EVIDENCE_BEGINS, _EVIDENCE_ENDS = b'<script id="evidence" type="application/json">', b"</script>"

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class Document(NamedTuple):
    """An archive or a receipt. ``file`` also says where in a bundle it stood."""

    file: str
    body: Json


def read_documents(file: str, data: bytes) -> list[Document]:
    place = Place(file)
    top = _parse(data, place)
    if not isinstance(top, dict) or not any(key in top for key in ("format", *BUNDLE_KEYS)):
        raise Fault("not_an_archive", place)
    _check_values(top, place)
    if "format" in top:
        return [_document(file, top)]
    if not all(isinstance(top.get(key, []), list) for key in BUNDLE_KEYS):
        raise Fault("not_an_archive", place)
    return [
        _document(f"{file} {key}[{index}]", body) for key in BUNDLE_KEYS for index, body in enumerate(top.get(key, []))
    ]


def _document(file: str, body: Any) -> Document:
    if not isinstance(body, dict) or not isinstance(body.get("format"), str):
        raise Fault("not_an_archive", Place(file))
    if body["format"] not in (ARCHIVE, RECEIPT):
        raise Fault("unknown_format", Place(file), found=body["format"])
    return Document(file, body)


def _parse(data: bytes, place: Place) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> Json:
        members = dict(pairs)
        if len(members) < len(pairs):
            raise Fault("repeated_key", place)
        return members

    if len(data) > MAX_BYTES:
        raise Fault("too_large", place)
    if _EVIDENCE_BEGINS in data:
        data = data.rpartition(_EVIDENCE_BEGINS)[2].partition(_EVIDENCE_ENDS)[0]
    try:
        return json.loads(data, object_pairs_hook=without_repeats, parse_float=_whole_if_possible)
    except UnicodeDecodeError:
        raise Fault("not_unicode", place) from None
    except RecursionError:
        raise Fault("too_deep", place) from None
    except ValueError:
        raise Fault("not_json", place) from None


def _whole_if_possible(text: str) -> int | float:
    """80.0 has the canonical form 80, so the signature holds for both."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _check_values(value: Any, place: Place, depth: int = 1) -> None:
    if isinstance(value, str):
        if not value.isascii() and _HALF_A_CHARACTER.search(value):
            raise Fault("not_unicode", place)
    elif isinstance(value, list | dict):
        if depth > MAX_DEPTH:
            raise Fault("too_deep", place)
        for part in value if isinstance(value, list) else (*value, *value.values()):
            _check_values(part, place, depth + 1)
    elif isinstance(value, float) or (value is not None and abs(value) > MAX_INTEGER):
        raise Fault("not_an_integer", place)
