"""A proxy on loopback that behaves like one slow link, for HTTP and websockets alike."""

import asyncio
import time
from contextlib import suppress
from typing import Self


class SlowLink:
    """All connections share each direction's rate, and a new one first costs a round trip.

    It loses nothing, and has no slow start.
    """

    def __init__(self, port: int, round_trip: float, bits_a_second: float) -> None:
        self._port = port
        self._round_trip = round_trip
        self._bits_a_second = bits_a_second
        self._free_at = {"up": 0.0, "down": 0.0}
        self._writers: set[asyncio.StreamWriter] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.cut()

    def cut(self) -> None:
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            self._writers.add(writer)
            await asyncio.sleep(self._round_trip)
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers.add(far_writer)
            await asyncio.gather(
                self._carry(reader, far_writer, "up"), self._carry(far_reader, writer, "down")
            )

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: str
    ) -> None:
        flying: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def land() -> None:
            while True:
                due, packet = await flying.get()
                await asyncio.sleep(due - time.monotonic())
                if not packet or writer.is_closing():
                    return writer.close()
                writer.write(packet)

        landing = asyncio.create_task(land())
        with suppress(OSError):
            while packet := await reader.read(1460):
                flying.put_nowait((self._arrival(way, len(packet)), packet))
        flying.put_nowait((self._arrival(way, 0), b""))
        await landing

    def _arrival(self, way: str, size: int) -> float:
        sent = max(self._free_at[way], time.monotonic()) + size * 8 / self._bits_a_second
        self._free_at[way] = sent
        return sent + self._round_trip / 2
