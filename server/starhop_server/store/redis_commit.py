"""A commit as a call of its script."""

from functools import cache

from starhop_server.store.base import Commit, Index
from starhop_server.store.redis_keys import channel_of, key_in
from starhop_server.store.redis_pipe import Argument, pack
from starhop_server.store.redis_scripts import COMMIT, milliseconds

_BLANK = b"?"


def script_call(commit: Commit, bucket: int) -> tuple[list[str], list[Argument]]:
    """The script's keys and arguments."""
    code, entries = commit.code, commit.entries
    keys = [key_in(bucket, f"room:{code}"), key_in(bucket, f"log:{code}")]
    lifetime = milliseconds(commit.lifetime)
    arguments: list[Argument] = [commit.parent, commit.head, commit.data, lifetime, len(entries)]
    arguments += entries
    if commit.reindex is not None:
        keys += (key_in(bucket, "due"), key_in(bucket, "listed"))
    if commit.reindex is not None or commit.notify:
        due, listing = commit.reindex or Index()
        arguments += (code, "" if due is None else due, listing or "", commit.notice)
        arguments += map(channel_of, commit.notify)
    return keys, arguments


def packed(commit: Commit, bucket: int) -> bytes:
    """The whole command. Packing a move's afresh would be a tenth of the move's cost."""
    if commit.reindex is not None or commit.notify or len(commit.entries) != 1:
        return _packed_afresh(commit, bucket)
    code, (entry,) = commit.code.encode(), commit.entries
    parent, head, data = commit.parent, commit.head, commit.data
    blanks = (code, code, len(parent), parent, len(head), head, len(data), data, len(entry), entry)
    return _form(bucket, len(code), commit.lifetime) % blanks


def _packed_afresh(commit: Commit, bucket: int) -> bytes:
    keys, arguments = script_call(commit, bucket)
    return pack("EVALSHA", COMMIT.sha, len(keys), *keys, *arguments)


@cache
def _form(bucket: int, code_length: int, lifetime: float | None) -> bytes:
    """A commit of one entry and nothing more, with blanks for what differs from move to move."""
    code = "#" * code_length
    sample = _packed_afresh(Commit(code, _BLANK, _BLANK, _BLANK, [_BLANK], lifetime), bucket)
    return sample.replace(code.encode(), b"%b").replace(b"$1\r\n" + _BLANK, b"$%d\r\n%b")
