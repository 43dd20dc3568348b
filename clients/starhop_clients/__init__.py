"""Clients of a Starhop server. The names below are the public interface."""

from starhop_clients.channel import Unreachable
from starhop_clients.client import Client
from starhop_clients.feed import Status
from starhop_protocol.errors import Refused

__all__ = ["Client", "Refused", "Status", "Unreachable"]
