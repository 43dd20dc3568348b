import gzip
import re
from ipaddress import IPv4Address

import pytest

from starhop_server.sockets.addresses import likeliest
from tests.support.processes import fetch, free_port
from tests.support.proxy import Proxy


def test_the_page_is_served_for_the_front_and_for_any_invite(server):
    status, headers, body = fetch(f"{server.url}/")
    assert (status, headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert gzip.decompress(fetch(f"{server.url}/r/any?x=1", Accept_Encoding="gzip")[2]) == body
    assert fetch(f"{server.url}/", If_None_Match=headers["ETag"])[0] == 304
    assert fetch(f"{server.url}/", "HEAD")[::2] == (200, b"")
    assert fetch(f"{server.url}/", "DELETE")[0] == 405


@pytest.mark.parametrize(
    "path", ["/static/../client.py", "/static/%2e%2e/client.py", "/static/", "/qr/x.svg"]
)
def test_nothing_off_the_fixed_list_is_served(server, path):
    assert fetch(server.url + path)[0] == 404


def test_an_invite_has_a_qr_code(server):
    assert fetch(f"{server.url}/qr/ACD-EFH-JKM.svg")[2].startswith(b"<svg")


def test_metrics_are_not_shown_through_a_proxy(server):
    assert b"starhop_connections" in fetch(f"{server.url}/metrics")[2]
    assert fetch(f"{server.url}/metrics", X_Forwarded_For="192.0.2.1")[0] == 404


async def test_behind_a_tunnel_the_public_url_is_the_invite_and_the_origin(serve, wire, connect):
    def as_a_tunnel_does(head):
        return re.sub(rb"Host: \S+", b"Host: localhost:%d" % free_port(), head)

    async with Proxy(rewrite=as_a_tunnel_does) as tunnel:
        server = serve("--public-url", tunnel.url.upper() + "/")
        tunnel.ports.append(server.port)
        host = await connect(server)
        invite = (await host.create(["human", "human"])).invite
        assert invite == f"{tunnel.url}/r/{host.state.room}"
        far_away = await wire(tunnel, "Ben", origin=tunnel.url)
        assert (await far_away.ok("join", room=invite))["seat"] == 1


def test_friends_are_given_the_address_of_the_real_network():
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "wlan0": "172.20.1.5",
    }
    assert likeliest((name, IPv4Address(ip)) for name, ip in adapters.items()) == "172.20.1.5"
    assert likeliest([("lo", IPv4Address("127.0.0.1"))]) is None
