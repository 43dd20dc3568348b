import asyncio
import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.support.needs import need
from tests.support.players import eager
from tests.support.processes import Child, eventually, fetch, free_port

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"


class Caddy(Child):
    """The shipped Caddyfile, on plain HTTP since there is no domain to get a certificate for."""

    def __init__(self, folder, port, servers):
        self.url = f"http://127.0.0.1:{port}"
        self.settings = folder / "Caddyfile"
        self.settings.write_text(
            "{\nadmin off\ndefault_bind 127.0.0.1\n}\n" + CADDYFILE.read_text()
        )
        upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder)}
        self.environment |= {"STARHOP_DOMAIN": self.url, "STARHOP_SERVERS": upstreams}

    def start(self):
        command = ["caddy", "run", "--config", self.settings]
        self.process = subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)
        eventually(self._is_ready)
        return self

    def _is_ready(self):
        with suppress(OSError):
            return fetch(f"{self.url}/healthz")[0] == 200


async def test_a_game_through_caddy_outlasts_a_restart_of_each_server(
    running, serve, connect, tmp_path
):
    need(shutil.which("caddy"), "This needs Caddy. On Debian: apt-get install caddy")
    port = free_port()
    flags = ("--public-url", f"http://127.0.0.1:{port}", "--no-rate-limit")
    servers = [serve(*flags, proxies="127.0.0.1") for _ in "ab"]
    caddy = running(Caddy(tmp_path, port, servers))
    assert (fetch(f"{caddy.url}/")[0], fetch(f"{caddy.url}/metrics")[0]) == (200, 404)

    ann, ben = await connect(caddy, "Ann"), await connect(caddy, "Ben")
    invite = (await ann.create(["human", "human"])).invite
    assert invite.startswith(caddy.url)
    await ben.join(invite)
    await ann.start()
    playing = asyncio.gather(ann.play(eager), ben.play(eager))
    for turn, server in zip((10, 30), servers, strict=True):
        await ann.wait_for(lambda state, turn=turn: state.turn >= turn)
        server.stop()
        server.start()
    await playing
    assert (ann.game, ann.state.moves) == (ben.game, ann.state.turn)
