"""What costs most to refuse, just inside and far outside each limit. The tests and the benchmark share it."""

import json
from urllib.parse import urlencode

from league.core.limits import MAX_JSON_ITEMS, MAX_LIST_ITEMS, MAX_TEXT_LENGTH

FORM, JSON, MULTIPART = "application/x-www-form-urlencoded", "application/json", "multipart/form-data; boundary=b"


def marks(length):
    """A letter whose accents are all out of order, so that normalising takes quadratic time."""
    return "a" + "\u0301" * (length // 2) + "\u0316" * ((length - 1) // 2)


# These pass the door, and meet each field's own checks.
TEXTS_THAT_FIT = {
    "320 marks": marks(320),
    "1,000 marks": marks(MAX_TEXT_LENGTH),
    "1,000 digits": "9" * MAX_TEXT_LENGTH,
    "99 digits": "9" * 99,
}
LIST_THAT_FITS = [None] * MAX_LIST_ITEMS
TOO_LONG = marks(MAX_TEXT_LENGTH + 1)

JSON_VALUES = {
    "1,001 marks": json.dumps(TOO_LONG),
    "80,000 marks": json.dumps(marks(80_000)),
    "a list of 5,000": json.dumps([{}] * (MAX_JSON_ITEMS - 10)),
    "5,000 integers": json.dumps([10**99] * (MAX_JSON_ITEMS - 10)),
    "a list of 2.8 MB": "[" + "1," * 1_400_000 + "1]",
    "nested 500 deep": "[" * 500 + "]" * 500,
    "nested 100,000 deep": "[" * 100_000,
    "an integer of 5,000 digits": "9" * 5000,
}
SOCKET_VALUES = {
    "1,001 marks": json.dumps(TOO_LONG, ensure_ascii=False),
    "a list of 3,500": "[" + "1," * 3500 + "1]",
    "nested 3,500 deep": "[" * 3500 + "]" * 3500,
    "an integer of 5,000 digits": "9" * 5000,
}


def with_value(fields, name, raw_json):
    return json.dumps(fields | {name: "HERE"}).replace('"HERE"', raw_json)


def _part(headers=b'; name="a"', content=b"1"):
    return b"--b\r\nContent-Disposition: form-data%b\r\n\r\n%b\r\n" % (headers, content)


FORMS = {
    "700,000 fields": (FORM, b"a=1&" * 700_000),
    "5,001 fields": (FORM, b"a&" * 5000),
    "3 MB of escapes": (FORM, b"a=" + b"%C3" * 1_000_000),
    "unescaped letters": (FORM, b"a=" + "ş%".encode() * 4000),
    "a row's number of 5,000 digits": (FORM, b"moves-%b-first=a" % (b"9" * 5000)),
    "a row's number that is none": (FORM, urlencode({"moves-²-first": "a", "tiebreaks-²": "a"}).encode()),
    "9,000 parts": (MULTIPART, _part() * 9000 + b"--b--"),
    "a part with 500,000 headers": (MULTIPART, _part(b'; name="a"' + b"\r\na: b" * 500_000) + b"--b--"),
    "a file in a text's place": (MULTIPART, _part(b'; name="name"; filename="a"') + b"--b--"),
    "4 MB": (FORM, b"a=" + b"1" * 4_000_000),
}
QUERIES = {"4,000 arguments": "a&" * 4000, "9 kB": "q=" + "a" * 9000}
HEADERS = {
    "Accept-Language": "aa," * 2600,
    "Accept-Encoding": "aa," * 2600,
    "If-None-Match": "a" + " " * 8000 + "b",
    "Content-Type": "a/b" + ";a=b" * 2000,
    "X-Forwarded-For": "1," * 4000,
    "Cookie": "a=b;" * 2000,
    "Authorization": "Digest " + "a=b," * 3000,
}
