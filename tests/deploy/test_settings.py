"""What the Compose file and the systemd unit must say, since neither can be run here."""

from configparser import ConfigParser
from ipaddress import IPv6Network
from pathlib import Path

import yaml

DEPLOY = Path(__file__).parents[2] / "deploy"
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())


def networks_of(service):
    return {
        name: COMPOSE["networks"][name] or {} for name in COMPOSE["services"][service]["networks"]
    }


def test_ipv6_visitors_reach_caddy_with_their_own_addresses():
    # Between networks of equal priority, Docker publishes ports on the first by name.
    _, network = min(networks_of("caddy").items())
    assert (network.get("enable_ipv6"), network.get("internal")) == (True, None)
    assert IPv6Network(network["ipam"]["config"][0]["subnet"]).subnet_of(IPv6Network("fd00::/8"))


def test_caddy_reaches_each_server_over_ipv4_alone():
    for server in ("one", "two"):
        [shared] = networks_of(server).keys() & networks_of("caddy").keys()
        assert not networks_of(server)[shared].get("enable_ipv6")


def test_systemd_never_gives_up_on_a_server_that_waits_for_redis():
    unit = ConfigParser(interpolation=None, strict=False)
    unit.read(DEPLOY / "starhop.service")
    assert (unit["Service"]["Restart"], unit["Unit"]["StartLimitIntervalSec"]) == ("always", "0")
