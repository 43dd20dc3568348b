"""Structured logs on stderr. Tokens, room codes, names and chat are never logged."""

import logging
import os
import sys
from hashlib import sha256

import structlog

log: structlog.typing.FilteringBoundLogger = structlog.get_logger()


class _FromLibraries(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        log.error(record.getMessage().strip(), source=record.name, exc_info=record.exc_info)


def configure(log_format: str) -> None:
    logging.basicConfig(level=logging.ERROR, handlers=[_FromLibraries()], force=True)
    is_text = log_format == "text" or (log_format == "auto" and sys.stderr.isatty())
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            lambda _logger, _level, entry: {**entry, "pid": os.getpid()},
            structlog.processors.TimeStamper(fmt="iso"),
            # Plain tracebacks: the pretty kind prints local variables, and so tokens.
            structlog.processors.format_exc_info,
            structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
            if is_text
            else structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
    )


def room_label(code: str) -> str:
    """A room's code admits people, so logs call a room by this instead."""
    return sha256(code.encode()).hexdigest()[:8]
