import asyncio
import gzip
import re
from contextlib import closing
from http.client import HTTPConnection
from ipaddress import IPv4Address

import pytest

from starhop_server.addresses import likeliest
from tests.support.processes import fetch, free_port
from tests.support.proxy import Proxy


@pytest.fixture
def server(redis_server):
    """The store makes no difference here."""
    return redis_server


@pytest.fixture
def http(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:

        def ask(method, path, body=None, **headers):
            connection.request(
                method, path, body, {n.replace("_", "-"): v for n, v in headers.items()}
            )
            response = connection.getresponse()
            response.read()
            return response

        ask.connection = connection
        yield ask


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


@pytest.mark.parametrize(
    "path",
    ["/r/ACD-EFH-JKM%E3%80%82", "/r/ACD-EFH-JKM/review?move=3", "/replay/abc", "/review/abc"],
)
def test_every_screen_has_the_page(server, path):
    assert fetch(server.url + path)[::2] == fetch(server.url)[::2]


def test_a_link_without_its_r_leads_to_the_room_or_else_home(server, http):
    assert http("GET", "/acd-efh-jkm").headers["Location"] == "/r/ACD-EFH-JKM"
    for path in ("/nonsense", "/g/ACD-EFH-JKM"):
        status, _, body = fetch(server.url + path, If_None_Match="*")
        assert status == 404
        assert b'<a href="/">' in body


def test_only_this_releases_hashed_addresses_are_kept_for_good(server, http):
    base = re.search(r'"(/static/\w+)/main.js"', fetch(server.url)[2].decode())[1]
    other = "/static/0123456789ab"
    paths = [f"{base}/main.js", "/static/main.js", f"{other}/main.js", f"{other}/icon.svg", "/"]
    answers = [http("GET", path) for path in paths]
    assert [answer.status for answer in answers] == [200, 200, 404, 200, 200]
    assert [answer.headers.get_all("Cache-Control") for answer in answers] == [
        ["public, max-age=31536000, immutable"],
        *[["no-cache"]] * 4,
    ]


def test_an_invite_has_a_qr_code(server):
    assert fetch(f"{server.url}/qr/ACD-EFH-JKM.svg")[2].startswith(b"<svg")


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, deflate, br", "gzip"),
        ("br;q=1.0, GZIP ; q=0.5", "gzip"),
        ("*", "gzip"),
        ("gzip;q=0", None),
        ("*, gzip;q=0.000", None),
        ("br, *;q=0", None),
        ("identity", None),
    ],
)
def test_a_file_is_packed_only_for_those_who_accept_that(http, accepted, encoding):
    assert http("GET", "/", Accept_Encoding=accepted).headers["Content-Encoding"] == encoding


def test_any_tag_in_a_list_matches(http):
    tag = http("GET", "/").headers["ETag"]
    lists = [f'"other", {tag}', tag.removeprefix("W/"), "*", '"other"']
    assert [http("GET", "/", If_None_Match=each).status for each in lists] == [304, 304, 304, 200]


def test_one_connection_carries_many_requests_and_each_gets_a_dated_answer(http):
    first, socket = http("GET", "/livez"), http.connection.sock
    posted, missing, plain = (
        http("POST", "/", b"x" * 300_000),
        http("GET", "/x"),
        http("GET", "/ws"),
    )
    answers = [first, posted, missing, plain]
    assert [answer.status for answer in answers] == [200, 405, 404, 426]
    assert "GET" in posted.headers["Allow"]
    assert all(a.headers["Date"] and a.headers["X-Content-Type-Options"] for a in answers)
    assert http.connection.sock is socket


@pytest.mark.parametrize(
    "head", [b"Not HTTP\r\n\r\n", b"GET / HTTP/1.1\r\nX: " + b"x" * 66_000], ids=len
)
async def test_a_broken_or_endless_request_is_refused(server, head):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(head)
    assert (await reader.readline()).startswith(b"HTTP/1.1 400")
    writer.close()


async def test_an_endless_pipeline_is_cut_off(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"GET /livez HTTP/1.1\r\n\r\n" * 500)
    assert (await reader.read()).count(b"200 OK") < 500
    writer.close()


async def test_metrics_are_not_shown_through_a_proxy(server):
    assert b"starhop_connections" in fetch(f"{server.url}/metrics")[2]
    assert fetch(f"{server.url}/metrics", X_Forwarded_For="192.0.2.1")[0] == 404
    async with Proxy(server.port) as silent:
        assert (await asyncio.to_thread(fetch, f"{silent.url}/metrics"))[0] == 404


@pytest.mark.parametrize("hosted", [{"public_url": "games.example.org"}, {"proxies": "127.0.0.1"}])
def test_a_hosted_servers_metrics_are_private(serve, hosted):
    assert fetch(f"{serve(**hosted).url}/metrics")[0] == 404


def test_a_token_opens_the_metrics_and_nothing_else_then_does(serve):
    url = f"{serve(metrics_token='s3cret', proxies='127.0.0.1').url}/metrics"
    given = ["Bearer s3cret", "Bearer s3cre\u00e9", ""]
    assert [fetch(url, Authorization=each)[0] for each in given] == [200, 404, 404]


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
