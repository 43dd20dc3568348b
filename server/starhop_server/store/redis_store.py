"""The store on Redis."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import aclosing, suppress
from functools import partial
from typing import Any, Self

from starhop_server.store import redis_commit
from starhop_server.store import redis_scripts as scripts
from starhop_server.store.base import Commit, OnOutcome, Store, Stored, StoreUnavailable
from starhop_server.store.redis_keys import BUCKETS, bucket_of, channel_of, key_in
from starhop_server.store.redis_nodes import Nodes
from starhop_server.store.redis_pipe import Argument, Pipe, RedisRefusal
from starhop_server.store.redis_url import Address, RedisUrl

_RETRY_SECONDS = 0.2
_RISKS = (
    ("appendonly", {b"yes"}, "a restart of Redis loses recent moves; set it to yes"),
    ("appendfsync", {b"always"}, "a power cut can lose moves that players saw; set it to always"),
    ("maxmemory-policy", {b"noeviction"}, "a full Redis drops live rooms; set it to noeviction"),
)


class RedisStore(Store):
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes

    @classmethod
    async def open(cls, url: RedisUrl, timeout: float) -> Self:  # noqa: ASYNC109 - for each command
        store = cls(nodes := Nodes(url, timeout))
        try:
            await nodes.open()
            await store._try_channels()
        except StoreUnavailable:
            nodes.close()
            raise
        return store

    async def commit(self, commit: Commit) -> bool:
        bucket = bucket_of(commit.code)
        keys, arguments = redis_commit.script_call(commit, bucket)
        return bool(await self._run(scripts.COMMIT, bucket, keys, arguments))

    def offer(self, commit: Commit, then: OnOutcome) -> None:
        bucket = bucket_of(commit.code)
        if (pipe := self._nodes.pipe(self._nodes.masters[bucket])) is None:
            super().offer(commit, then)
        else:
            pipe.send(redis_commit.packed(commit, bucket), partial(self._offered, commit, then))

    async def load(self, code: str) -> Stored | None:
        head, data = await self._on("room", code, "HMGET", "head", "data")
        return None if head is None else Stored(head, data or b"")

    async def log(self, code: str, start: int, stop: int) -> list[bytes]:
        return await self._on("log", code, "LRANGE", start, stop - 1) if start < stop else []

    async def claim_due(self, now: float, until: float) -> list[str]:
        claim = scripts.CLAIM
        codes = await _gathered(lambda b: self._run(claim, b, [key_in(b, "due")], [now, until]))
        return [code.decode() for code in codes]

    async def unindex(self, code: str) -> None:
        bucket = bucket_of(code)
        keys = [key_in(bucket, name) for name in (f"room:{code}", "due", "listed")]
        await self._run(scripts.UNINDEX, bucket, keys, [code])

    async def listings(self) -> list[bytes]:
        return await _gathered(lambda b: self._nodes.call(b, "HVALS", key_in(b, "listed")))

    async def notices(self, process: str) -> AsyncIterator[bytes | None]:
        while True:
            # In a cluster any node hears every channel, so one that is down is no obstacle.
            for address in dict.fromkeys(self._nodes.masters):
                with suppress(StoreUnavailable):
                    async for notice in self._listen(address, process):
                        yield notice
                await asyncio.sleep(_RETRY_SECONDS)

    async def renew_lease(self, process: str, seconds: float) -> None:
        await self._on("lease", process, "SET", 1, "PX", scripts.milliseconds(seconds))

    async def has_lease(self, process: str) -> bool:
        return bool(await self._on("lease", process, "EXISTS"))

    async def put(self, shelf: str, key: str, value: bytes, lifetime: float | None = None) -> None:
        bucket = bucket_of(shelf)
        keys = [key_in(bucket, f"shelf:{shelf}")]
        await self._run(scripts.PUT, bucket, keys, [key, value, scripts.milliseconds(lifetime)])

    async def get(self, shelf: str, key: str) -> bytes | None:
        value: bytes | None = await self._on("shelf", shelf, "HGET", key)
        return value

    async def get_all(self, shelf: str) -> dict[str, bytes]:
        flat = await self._on("shelf", shelf, "HGETALL")
        return {key.decode(): value for key, value in zip(flat[::2], flat[1::2], strict=True)}

    async def drop(self, shelf: str, key: str) -> None:
        await self._on("shelf", shelf, "HDEL", key)

    async def risks(self) -> list[str]:
        found = []
        try:
            for address in dict.fromkeys(self._nodes.masters):
                for name, safe, consequence in _RISKS:
                    for value in (await self._nodes.ask(address, "CONFIG", "GET", name))[1:]:
                        if value not in safe:
                            found.append(f"Redis has {name} {value.decode()}: {consequence}.")
        except StoreUnavailable:
            found.append("Redis will not show its settings. Check its persistence and eviction.")
        return list(dict.fromkeys(found))

    async def close(self) -> None:
        self._nodes.close()

    def _offered(self, commit: Commit, then: OnOutcome, reply: int | StoreUnavailable) -> None:
        if type(reply) is int:
            then(reply == 1)
        elif isinstance(reply, RedisRefusal):  # Such as a lost script, which `commit` mends.
            super().offer(commit, then)
        else:
            then(None)

    def _on(self, kind: str, name: str, command: str, *arguments: Argument) -> Awaitable[Any]:
        bucket = bucket_of(name)
        return self._nodes.call(bucket, command, key_in(bucket, f"{kind}:{name}"), *arguments)

    async def _run(
        self, script: scripts.Script, bucket: int, keys: list[str], arguments: Sequence[Argument]
    ) -> Any:
        try:
            return await self._nodes.call(
                bucket, "EVALSHA", script.sha, len(keys), *keys, *arguments
            )
        except RedisRefusal as refusal:
            if not str(refusal).startswith("NOSCRIPT"):  # Scripts vanish when Redis restarts.
                raise
            return await self._nodes.call(
                bucket, "EVAL", script.source, len(keys), *keys, *arguments
            )

    async def _try_channels(self) -> None:
        """Redis 7 grants a new user no channels, and without them no process hears another."""
        async with aclosing(self._listen(self._nodes.masters[0], "trial")) as notices:
            await anext(notices)
        await self._nodes.call(0, "PUBLISH", channel_of("trial"), "")

    async def _listen(self, address: Address, process: str) -> AsyncGenerator[bytes | None, None]:
        """Until the connection is lost, or the node is no longer a master."""
        pipe = await Pipe.open(self._nodes.url.endpoint(address), self._nodes.timeout)
        heard: asyncio.Queue[bytes | None] = asyncio.Queue()
        pipe.on_message = heard.put_nowait
        pipe.closed.add_done_callback(lambda _: heard.put_nowait(None))
        heartbeat = asyncio.create_task(self._keep_alive(pipe, address))
        try:
            await pipe.call("SUBSCRIBE", channel_of(process))
            yield None
            while (notice := await heard.get()) is not None:
                yield notice
        finally:
            heartbeat.cancel()
            pipe.close()

    async def _keep_alive(self, pipe: Pipe, address: Address) -> None:
        with suppress(StoreUnavailable):
            while address in self._nodes.masters:
                await asyncio.sleep(self._nodes.timeout / 2)
                await pipe.call("PING")
        pipe.close()


async def _gathered(ask: Callable[[int], Awaitable[list[bytes]]]) -> list[bytes]:
    """From every bucket that answers, so that one lost shard does not hide the others."""
    replies = await asyncio.gather(*map(ask, range(BUCKETS)), return_exceptions=True)
    failures = [reply for reply in replies if isinstance(reply, BaseException)]
    if len(failures) == BUCKETS:
        raise failures[0]
    return [item for reply in replies if isinstance(reply, list) for item in reply]
