"""The store's atomic steps. A script that fails keeps its writes, so each checks first."""

from functools import cache
from hashlib import sha1

from starhop_server.store.base import Commit, Index
from starhop_server.store.redis_keys import channel_of, key_in

Argument = bytes | str | int | float


@cache
def milliseconds(seconds: float | None) -> int | str:
    """A lifetime as the scripts take it. Empty is for ever."""
    return "" if seconds is None else max(1, round(seconds * 1000))


# KEYS: room, log, and if the index changes, due times and listings.
# ARGV: parent, head, data, lifetime, entry count, entries..., then only when there is more to do:
# code, due, listing, notice, channels...
COMMIT = """
local head = redis.call('HGET', KEYS[1], 'head') or ''
if head ~= ARGV[1] then return head == ARGV[2] and 1 or 0 end
redis.call('HSET', KEYS[1], 'head', ARGV[2], 'data', ARGV[3])
if head == '' then redis.call('DEL', KEYS[2]) end
local last = 5 + ARGV[5]
if last > 5 then redis.call('RPUSH', KEYS[2], unpack(ARGV, 6, last)) end
for key = 1, 2 do
  if ARGV[4] == '' then redis.call('PERSIST', KEYS[key])
  else redis.call('PEXPIRE', KEYS[key], ARGV[4]) end
end
local code, due, listing, notice = unpack(ARGV, last + 1, last + 4)
if KEYS[3] then
  if due == '' then redis.call('ZREM', KEYS[3], code)
  else redis.call('ZADD', KEYS[3], due, code) end
  if listing == '' then redis.call('HDEL', KEYS[4], code)
  else redis.call('HSET', KEYS[4], code, listing) end
end
for channel = last + 5, #ARGV do redis.call('PUBLISH', ARGV[channel], notice) end
return 1
"""
COMMIT_SHA = sha1(COMMIT.encode(), usedforsecurity=False).hexdigest()

# KEYS: due times. ARGV: now, until.
CLAIM = """
local codes = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, 100)
for _, code in ipairs(codes) do redis.call('ZADD', KEYS[1], ARGV[2], code) end
return codes
"""

# KEYS: room, due times, listings. ARGV: code.
UNINDEX = """
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('ZREM', KEYS[2], ARGV[1])
  redis.call('HDEL', KEYS[3], ARGV[1])
end
"""

# KEYS: shelf. ARGV: key, value, lifetime.
PUT = """
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
if ARGV[3] == '' then redis.call('PERSIST', KEYS[1])
else redis.call('PEXPIRE', KEYS[1], ARGV[3]) end
"""


def commit_arguments(commit: Commit, bucket: int) -> list[Argument]:
    """What follows `COMMIT` in its command: the number of keys, the keys, and the arguments."""
    code, entries = commit.code, commit.entries
    keys = [key_in(bucket, f"room:{code}"), key_in(bucket, f"log:{code}")]
    more: list[Argument] = []
    if commit.reindex is not None:
        keys += (key_in(bucket, "due"), key_in(bucket, "listed"))
    if commit.reindex is not None or commit.notify:
        due, listing = commit.reindex or Index()
        more += (code, "" if due is None else due, listing or "", commit.notice)
        more += map(channel_of, commit.notify)
    room = (commit.parent, commit.head, commit.data, milliseconds(commit.lifetime))
    return [len(keys), *keys, *room, len(entries), *entries, *more]
