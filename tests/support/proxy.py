"""A plain TCP load balancer on loopback, whose connections can be cut or frozen."""

import asyncio
from contextlib import suppress


class Proxy:
    """Each connection goes to the first of the ports that answers."""

    def __init__(self, *ports, take_turns=False, rewrite=None):
        self.ports = list(ports)
        self._take_turns = take_turns
        self._rewrite = rewrite
        self._writers = set()
        self._frozen = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self, chosen=lambda: True):
        for writer in list(self._writers):
            if chosen():
                writer.transport.abort()

    def freeze(self):
        """Present connections stay open and carry nothing, like a sleeping phone's."""
        self._frozen |= self._writers

    async def _join(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = self._rewrite(await reader.readuntil(b"\r\n\r\n")) if self._rewrite else b""
            if self._take_turns:
                self.ports = [*self.ports[1:], self.ports[0]]
            for port in self.ports:
                with suppress(OSError):
                    back_reader, back_writer = await asyncio.open_connection("127.0.0.1", port)
                    back_writer.write(head)
                    await asyncio.gather(
                        self._pump(reader, back_writer), self._pump(back_reader, writer)
                    )
                    break
        writer.close()

    async def _pump(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer not in self._frozen and not writer.is_closing():
                    writer.write(data)
        self._writers.discard(writer)
        writer.close()
