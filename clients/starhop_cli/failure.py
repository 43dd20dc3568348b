"""How a command ends badly: one sentence on stderr, and an exit status."""


class Failure(Exception):
    """The command was understood but could not be done."""

    status = 1


class BadUsage(Failure):
    """The command line itself is wrong."""

    status = 2
