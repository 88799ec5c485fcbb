"""``batak serve --lan``. These tests connect to loopback only, whatever address it prints."""

import os
import re
import subprocess
import sys

import pytest
import requests
from ifaddr import IP, Adapter

from league.core import qr
from league.operating import network
from tests.support.api import Api

# The real command, on a machine whose interfaces are the ones given.
COMMAND = """
import sys, ifaddr
from league.cli import main
found = [ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(each, 24, "wlan0") for each in sys.argv[1].split()])]
ifaddr.get_adapters = lambda: found
main(["serve", "--lan", "--port", "0", *sys.argv[2:]])
"""


def adapters(**by_name):
    return [Adapter(name, name, [IP(address, 24, name)]) for name, address in by_name.items()]


@pytest.fixture
def serve(tmp_path):
    started = []

    def start(addresses, *arguments, **settings):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("BATAK_")}
        environment = inherited | {"BATAK_DATA": str(tmp_path), "PYTHONIOENCODING": "utf-8"} | settings
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        command = [sys.executable, "-c", COMMAND, addresses, *arguments]
        started.append(subprocess.Popen(command, env=environment, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_wifi_comes_before_a_cable_and_both_before_containers_and_vpns():
    machine = adapters(lo="127.0.0.1", docker0="172.17.0.1", tun0="10.8.0.2", eth0="10.0.0.7", wlp2s0="192.168.1.20")
    assert network.addresses(machine) == ["192.168.1.20", "10.0.0.7", "10.8.0.2", "172.17.0.1"]


def test_an_interface_that_is_on_no_network_is_left_out():
    assert network.addresses(adapters(lo="127.0.0.1", eth0="169.254.3.4", wlan0=("fe80::1", 0, 2))) == []


def test_it_prints_the_address_and_its_code_and_puts_it_in_links_made_on_loopback(serve):
    printed = serve("127.0.0.1 192.0.2.7").stdout
    url, port = re.search(r"serving at (http://192\.0\.2\.7:(\d+))", printed.readline()).groups()
    assert f"{url}/setup/" in printed.readline()
    assert url in printed.readline()
    code = qr.blocks(url).splitlines(keepends=True)
    assert [printed.readline() for _ in code] == code

    loopback = f"http://127.0.0.1:{port}"
    event = Api(loopback).event(0, start=False)
    assert f"{url}/j/{event.id}" in requests.get(f"{loopback}/tournaments/{event.id}/print/poster", timeout=60).text


def test_a_code_page_without_the_codes_blocks_crashes_nothing(serve):
    printed = serve("192.0.2.7", PYTHONIOENCODING="ascii").stdout
    assert any("/administration" in line for line in printed)


def test_a_base_url_that_was_set_is_kept(serve):
    assert "serving at http://salon.test " in serve("192.0.2.7", BATAK_BASE_URL="http://salon.test").stdout.readline()


def test_with_no_network_it_serves_and_says_so(serve):
    printed = serve("127.0.0.1").stdout
    greeting, _setup_link, warning = (printed.readline() for _line in range(3))
    assert "serving at http://127.0.0.1:" in greeting and "no network" in warning


def test_a_mistake_is_told_in_one_line(serve):
    process = serve("192.0.2.7", "--host", "::1")
    (line,) = "".join(process.communicate()).splitlines()
    assert "--host" in line and process.wait() != 0
