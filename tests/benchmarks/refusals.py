"""The server's CPU for its costliest refusals, against an ordinary one at the same door. Linux only.

A real server on loopback runs under a cap on its memory. Reading a request's bytes is measured by sending as many to
an address that ignores them, and is taken off. A roster that is within its limits has to be read like a good one, so
it is compared with that. Run it from the project's root: python -m tests.benchmarks.refusals
"""

import json
import re
import resource
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import requests
import websocket

from tests.site import oversized
from tests.site.oversized import FORM, JSON, MULTIPART, marks
from tests.support.api import PASSWORD, Api
from tests.support.pages import forms_in
from tests.support.server import BATAK, Server
from tests.tournaments.rosters.test_reading import workbook

TARGET = 10
ROUNDS, REPEATS = 3, 10
SPARE_MEGABYTES = 300


class Site:
    def __init__(self, server):
        self.server, self.process, api = server, Path(f"/proc/{server.process.pid}"), Api(server.url)
        self.event = api.event(0, start=False, play="paper", format="swiss")
        self.line = HTTPConnection("127.0.0.1", server.port, timeout=120)
        browser = requests.Session()
        self.csrf = {"csrf_token": forms_in(browser.get(f"{server.url}/sign-in").text)[0][1]["csrf_token"]}
        browser.post(f"{server.url}/sign-in", self.csrf | {"username": self.event.organiser.name, "password": PASSWORD})
        cookies = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
        self.headers = {"Cookie": cookies, "Authorization": f"Bearer {self.event.organiser.token}"}

    def megabytes(self, kind):
        return int(re.search(rf"{kind}:\s*(\d+)", (self.process / "status").read_text())[1]) // 1024

    def cpu_ms(self, ask, repeats=REPEATS):
        def so_far():
            time.sleep(0.01)  # the count is brought up to date when the server next rests
            return sum(int(each.read_text().split()[0]) for each in self.process.glob("task/*/schedstat")) / 1e6

        times, before = [], so_far()
        for _ in range(ROUNDS):
            for _ in range(repeats):  # back to back, as a rest before each would make the cheap ones look dear
                ask()
            times.append(((after := so_far()) - before) / repeats)
            before = after
        return median(times)

    def http(self, request, kind=JSON, body=b"", headers=None):
        body = body.encode() if isinstance(body, str) else body
        self.line.request(*request.split(), body, {"Content-Type": kind} | self.headers | (headers or {}))
        answer = self.line.getresponse()
        answer.read()
        return answer.status

    def refusal_ms(self, request, kind=JSON, body=b"", headers=None, repeats=REPEATS):
        status = self.http(request, kind, body, headers)
        assert 400 <= status < 500 or status == 200, (request[:60], status)  # a form comes back with its faults
        spent = self.cpu_ms(lambda: self.http(request, kind, body, headers), repeats)
        if len(body) < 100_000:
            return spent
        ignored, empty = (self.cpu_ms(lambda sent=sent: self.http("POST /api/v1/x", kind, sent)) for sent in (body, ""))
        return spent - (ignored - empty)


def json_door(site, path, fields, name):
    bodies = {what: oversized.with_value(fields, name, value) for what, value in oversized.JSON_VALUES.items()}
    bodies |= {what: json.dumps(fields | {name: text}) for what, text in oversized.TEXTS_THAT_FIT.items()}
    bodies["a list of 50"] = json.dumps(fields | {name: oversized.LIST_THAT_FITS})
    bodies["3 MB of text"] = json.dumps(fields | {name: "ş" * 1_500_000}, ensure_ascii=False)
    bodies["3 MB of escaped text"] = json.dumps(fields | {name: "ş" * 500_000})
    ordinary = site.refusal_ms(f"POST {path}", JSON, json.dumps(fields))
    return ordinary, {what: site.refusal_ms(f"POST {path}", JSON, body) for what, body in bodies.items()}


def form_door(site, path, fields, name, most_fields=199):
    bodies = dict(oversized.FORMS)
    for what, text in oversized.TEXTS_THAT_FIT.items():
        bodies[what] = FORM, urlencode(site.csrf | fields | {name: text})
    bodies["the most fields"] = FORM, "a=%C3%C3%C3&" * most_fields
    ordinary = site.refusal_ms(f"POST {path}", FORM, urlencode(site.csrf | fields))
    return ordinary, {what: site.refusal_ms(f"POST {path}", *body) for what, body in bodies.items()}


def head_door(site, path):
    costs = {what: site.refusal_ms(f"GET {path}?{query[:8000]}") for what, query in oversized.QUERIES.items()}
    costs["8 kB of escapes"] = site.refusal_ms(f"GET {path}?q={'%C3' * 2600}")
    for name, value in oversized.HEADERS.items():
        for length in (512, 8000):
            costs[f"{name}, {length} bytes"] = site.refusal_ms(f"GET {path}", headers={name: value[:length]})
    costs["a cookie of spaces"] = site.refusal_ms(f"GET {path}", headers={"Cookie": f"a=b{' ' * 8000}c"})
    return site.refusal_ms(f"GET {path}"), costs


def socket_door(site):
    line = websocket.create_connection(f"ws://127.0.0.1:{site.server.port}/socket.io/?EIO=4&transport=websocket")
    line.recv(), line.send("40"), line.recv()

    def refused(value):
        line.send(f'421["join",{{"match":{value}}}]')
        while (answer := line.recv()) == "2":
            line.send("3")
        assert '"error"' in answer

    values = oversized.SOCKET_VALUES | {"ordinary": '"none"', "1,000 marks": json.dumps(marks(1000))}
    costs = {what: site.cpu_ms(lambda value=value: refused(value)) for what, value in values.items()}
    line.close()
    return costs.pop("ordinary"), costs


def upload_ms(site, data, repeats=REPEATS):
    data = data.encode() if isinstance(data, str) else data
    body = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n%b\r\n--b--' % data
    return site.refusal_ms(f"POST /api/v1/tournaments/{site.event.id}/roster", MULTIPART, body, repeats=repeats)


def upload_door(site):
    request = f"POST /api/v1/tournaments/{site.event.id}/roster"
    costs = {what: site.refusal_ms(request, *body) for what, body in oversized.FORMS.items()}
    return upload_ms(site, "Ali;"), costs | {"a file of 2.9 MB": upload_ms(site, b"a\r\n" * 990_000)}


def roster_door(site):
    """The ordinary one is a workbook of the most rows, for which the event has too few places."""
    rows = [(f"Takım {number}", f"Çağla Işık {number}", f"İbrahim Öz {number}") for number in range(5000)]
    files = {
        "cells of 320 marks": f"{marks(320)};{marks(319)}\n" * 1600,
        "cells of 100,000 marks": f"{marks(100_000)};a\n" * 10,
        "cells of @": f"{'@' * 200};{'@' * 200}\n" * 5000,
        "a million cells": f"{'a;' * 199}a\n" * 5000,
        "two million empty lines": "\n" * 2_000_000,
        "a workbook of marks": workbook(a=[[f"{n}{marks(314)}", "a"] for n in range(5000)]),
    }
    return upload_ms(site, workbook(a=rows), 1), {what: upload_ms(site, data, 1) for what, data in files.items()}


def main():
    with TemporaryDirectory() as data:
        server = Server(data, command=BATAK, BATAK_LIMITS="off")
        try:
            site = Site(server)
            cap, at_rest = (site.megabytes("VmData") + SPARE_MEGABYTES) * 2**20, site.megabytes("VmRSS")
            resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (cap, cap))
            (site.process / "clear_refs").write_text("5")  # forgets the peak so far
            event, stranger = f"/tournaments/{site.event.id}", {"username": "nobody", "password": PASSWORD}
            doors = {
                "API, signing in": lambda: json_door(site, "/api/v1/tokens", stranger, "username"),
                "API, an entry": lambda: json_door(site, f"/api/v1{event}/entries", {"players": ["", ""]}, "players"),
                "API, address and headers": lambda: head_door(site, "/api/v1/tournaments/none"),
                "Page, address and headers": lambda: head_door(site, "/tournaments/none"),
                "Form, signing in": lambda: form_door(site, "/sign-in", stranger, "username"),
                "Form, a row for each player": lambda: form_door(site, f"{event}/passes", {}, "a", 4999),
                "Socket": lambda: socket_door(site),
                "Roster, past its size": lambda: upload_door(site),
                "Roster, read to its end": lambda: roster_door(site),
            }
            worst = max(report(name, *measure(), site.megabytes("VmHWM")) for name, measure in doors.items())
            print(f"Memory: {at_rest} MB at rest, {site.megabytes('VmHWM')} MB at most")
        finally:
            server.stop()
    print(f"The costliest refusal takes {worst:.1f} times an ordinary one; the target is {TARGET}")
    return worst > TARGET


def report(door, ordinary, costs, megabytes):
    print(f"{door}: an ordinary refusal takes {ordinary:.2f} ms; at most {megabytes} MB so far")
    for what in sorted(costs, key=costs.get, reverse=True)[:3]:
        print(f"  {costs[what] / ordinary:5.1f} times, {costs[what]:7.2f} ms: {what}", flush=True)
    return max(costs.values()) / ordinary


if __name__ == "__main__":
    sys.exit(main())
