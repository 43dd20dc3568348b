"""Which Redis node holds each bucket: the one node, a Sentinel's master, or a Cluster's."""

import asyncio
import re
from collections.abc import Awaitable
from typing import Any

from redis.crc import key_slot

from starhop_server.store.base import StoreUnavailable
from starhop_server.store.redis_keys import BUCKETS
from starhop_server.store.redis_pipe import Argument, Pipe, RedisRefusal
from starhop_server.store.redis_url import Address, RedisUrl

_SLOTS = [key_slot(str(bucket).encode()) for bucket in range(BUCKETS)]
_NODE = re.compile(r"^\S+ (\S*):([1-9][0-9]*)@", re.MULTILINE)
_SURVEY_SECONDS = 1.0


class Nodes:
    def __init__(self, url: RedisUrl, timeout: float) -> None:
        self.url = url
        self.timeout = timeout
        self.masters: list[Address] = []
        """By bucket."""
        self._known = list(url.seeds)
        self._is_cluster = False
        self._pipes: dict[Address, Pipe] = {}
        self._dialling: dict[Address, asyncio.Task[Pipe]] = {}
        self._surveyor: asyncio.Task[None] | None = None

    async def open(self) -> None:
        await self._survey()
        await self.call(0, "PING")
        if self._is_cluster or self.url.service:
            self._surveyor = asyncio.create_task(self._follow_failovers())

    def call(self, bucket: int, *arguments: Argument) -> Awaitable[Any]:
        """Raises `StoreUnavailable`."""
        if self._is_cluster:
            return self._call_cluster(bucket, arguments)
        return self.ask(self.masters[bucket], *arguments)

    def ask(self, address: Address, *arguments: Argument) -> Awaitable[Any]:
        if (pipe := self.pipe(address)) is None:
            return self._dial_and_ask(address, arguments)
        return pipe.call(*arguments)

    def pipe(self, address: Address) -> Pipe | None:
        """The connection to a node, if one is open."""
        pipe = self._pipes.get(address)
        return None if pipe is None or pipe.closed.done() else pipe

    def close(self) -> None:
        for task in [self._surveyor, *self._dialling.values()]:
            if task is not None:
                task.cancel()
        for pipe in self._pipes.values():
            pipe.close()

    async def _call_cluster(self, bucket: int, arguments: tuple[Argument, ...]) -> Any:
        try:
            return await self.ask(self.masters[bucket], *arguments)
        except RedisRefusal as refusal:
            if not str(refusal).startswith("MOVED "):
                raise
            host, _, port = str(refusal).split()[2].rpartition(":")
        # The command did not run, so it is safe to send again.
        self.masters[bucket] = (host or self.masters[bucket][0], int(port))
        return await self.ask(self.masters[bucket], *arguments)

    async def _dial_and_ask(self, address: Address, arguments: tuple[Argument, ...]) -> Any:
        # Everyone shares one attempt, so that an outage does not queue time-out after time-out.
        if address not in self._dialling or self._dialling[address].done():
            self._dialling[address] = asyncio.create_task(self._dial(address))
        return await (await asyncio.shield(self._dialling[address])).call(*arguments)

    async def _dial(self, address: Address) -> Pipe:
        if self.pipe(address) is None:
            self._pipes[address] = await Pipe.open(self.url.endpoint(address), self.timeout)
        return self._pipes[address]

    async def _follow_failovers(self) -> None:
        while True:
            await asyncio.sleep(_SURVEY_SECONDS)
            try:
                await self._survey()
            except StoreUnavailable:
                continue  # Commands report the outage. The last map is still the best guess.

    async def _survey(self) -> None:
        failure = StoreUnavailable("there is no node to ask")
        for address in list(self._known):
            try:
                self.masters = await self._masters_by(address)
                return
            except StoreUnavailable as error:
                failure = error
                self._known.sort(key=address.__eq__)  # Last in line next time.
        raise failure

    def _masters_by(self, address: Address) -> Awaitable[list[Address]]:
        return self._ask_sentinel(address) if self.url.service else self._ask_node(address)

    async def _ask_sentinel(self, address: Address) -> list[Address]:
        service = self.url.service or ""
        master = await self.ask(address, "SENTINEL", "GET-MASTER-ADDR-BY-NAME", service)
        if master is None:
            raise StoreUnavailable(f"the sentinel knows no service {service}")
        return [(master[0].decode(), int(master[1]))] * BUCKETS

    async def _ask_node(self, address: Address) -> list[Address]:
        if not self._is_cluster:
            self._is_cluster = b"cluster_enabled:1" in await self.ask(address, "INFO", "cluster")
        if not self._is_cluster:
            return [address] * BUCKETS
        masters: dict[int, Address] = {}
        for first, last, (host, port, *_), *_ in await self.ask(address, "CLUSTER", "SLOTS"):
            master = ((host or b"").decode() or address[0], port)
            masters |= {b: master for b, slot in enumerate(_SLOTS) if first <= slot <= last}
        # Any node may be the last one standing, and CLUSTER SLOTS leaves out idle replicas.
        nodes = _NODE.findall((await self.ask(address, "CLUSTER", "NODES")).decode())
        others = [(host or address[0], int(port)) for host, port in nodes]
        self._known = list(dict.fromkeys([address, *masters.values(), *others, *self.url.seeds]))
        if len(masters) < BUCKETS:
            raise StoreUnavailable("the cluster has slots that no node serves")
        return [masters[bucket] for bucket in range(BUCKETS)]
