"""What every request has."""

from typing import ClassVar

from starhop_protocol import replies
from starhop_protocol.message import Integer, Model


class Request(Model):
    reply: ClassVar[type[replies.Ok]] = replies.Ok

    t: str
    id: Integer = 0
