"""What has closed is freed at once, and does not wait in a cycle for the collector."""

import asyncio
import re
import signal
import sys

from tests.support.processes import Server, eventually, fetch

# The server, with a collector that runs only on a signal and then logs the types that it found.
WATCHED = """
import gc, signal
from starhop_cli.main import main

def report(*_):
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    print("Cycles:", *{type(each).__name__ for each in gc.garbage}, "End.", flush=True)

gc.disable()
signal.signal(signal.SIGUSR1, report)
main()
"""
HEAVY = {"Connection", "WebSocket", "ServerProtocol", "Session", "ClientContext", "FrameSender"}
HEAVY |= {"LiveRoom", "Replica", "Room", "Game"}


def types_in_cycles(server):
    server.process.send_signal(signal.SIGUSR1)
    report = eventually(lambda: re.search("Cycles:(.*)End", server.log.read_text()))
    return set(report[1].split())


async def test_closed_rooms_and_connections_leave_no_cycles(running, redis, tmp_path, table, wire):
    server = Server(
        tmp_path, "--no-rate-limit", redis=redis.url, program=[sys.executable, "-c", WATCHED]
    )
    ann, ben = await table(running(server), seats=["human", "gentle", "human"], pace=0, timer=600)
    wendy = await wire(server, "Wendy")
    await wendy.ok("join", room=ann.room, watch=True)
    assert await wendy.refusal("move", turn=0, path=[1, 2]) == "not_seated"
    assert await wendy.refusal("join", room="ACD-EFH-JKM") == "no_such_room"
    assert await wendy.refusal("say", text=5) == "bad_message"
    await ann.ok("move", turn=0, path=[111, 102])
    await ben.event("moved", lambda moved: moved["by"] == "camper")
    await ann.ok("leave")
    await ben.ok("resign")
    await ann.socket.close()
    ben.socket.transport.write(b"Not a frame at all.")
    await ben.socket.wait_closed()
    wendy.socket.transport.abort()

    metrics = f"{server.url}/metrics"
    await asyncio.to_thread(eventually, lambda: b"starhop_rooms 0.0" in fetch(metrics)[2])
    assert not HEAVY & types_in_cycles(server)
