"""A bot or an outside engine in a process of its own, which can be held to a time limit."""

import pickle
import subprocess
import sys
import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from starhop_cli import ccp, guard
from starhop_cli.entrants import Forfeit, engine_command, is_engine
from starhop_cli.failure import Failure
from starhop_engine import Game, IllegalMove, NotationError, Path
from starhop_engine.text import quoted

START_SECONDS = 60
# Allowed beyond the limit, for pipes and a busy machine.
GRACE_MS = 250
_LONGEST_LINE = 4096


class EntrantProcess(ABC):
    """It starts when it is first needed, and again after it has been closed or has failed."""

    greeting: tuple[str, ...] = ()
    farewell: tuple[str, ...] = ()

    def __init__(self, name: str, command: list[str], movetime: int) -> None:
        self.name, self.movetime = name, movetime
        self._command = command
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: SimpleQueue[str | None]

    @abstractmethod
    def ask(self, game: Game, ply: int, seed: int) -> Path:
        """A legal move of a seat that has one. Raises `Forfeit`, or `Failure` as `start` does."""

    def start(self) -> None:
        """Raises `Failure` if it does not get ready."""
        if self._process is not None:
            return
        self._answers = SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-I", guard.__file__, *self._command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for us alone.
        )
        pipes = (self._process.stdout, self._answers)
        threading.Thread(target=_read_answers, args=pipes, daemon=True).start()
        try:
            self._exchange(self.greeting, START_SECONDS)
        except EOFError:
            raise Failure(f"{self.name} ended before it was ready.") from None
        except Empty:
            raise Failure(f"{self.name} was not ready within {START_SECONDS} seconds.") from None

    def close(self) -> None:
        """When this returns, the process and all that it started have been ended."""
        process, self._process = self._process, None
        if process is not None and process.stdin is not None:
            with suppress(OSError), process.stdin:
                process.stdin.write(_encoded(self.farewell))
            process.wait()

    def _best_move(self, *question: str) -> str:
        self.start()
        try:
            return self._exchange(question, (self.movetime + GRACE_MS) / 1000)
        except EOFError:
            raise Forfeit("its process ended.") from None
        except Empty:
            raise Forfeit(f"it took longer than {self.movetime:,} ms.") from None

    def _exchange(self, question: tuple[str, ...], seconds: float) -> str:
        """The next answer. Without one this closes, and raises `EOFError` or `Empty`."""
        if (process := self._process) is not None and process.stdin is not None:
            with suppress(OSError, ValueError):  # The reader reports that it has ended.
                process.stdin.write(_encoded(question))
                process.stdin.flush()
        try:
            if (answer := self._answers.get(timeout=seconds)) is None:
                raise EOFError
        except (EOFError, Empty):
            self.close()
            raise
        return answer


class BotProcess(EntrantProcess):
    def __init__(self, name: str, movetime: int) -> None:
        worker = [sys.executable, "-P", "-m", "starhop_cli.bot_worker", name]
        super().__init__(name, worker, movetime)

    def ask(self, game: Game, ply: int, seed: int) -> Path:
        answer = self._best_move(pickle.dumps((game, seed)).hex())
        if answer.startswith("none "):
            raise Forfeit(answer.removeprefix("none "))
        return tuple(map(int, answer.split()))


class EngineProcess(EntrantProcess):
    greeting = ("ccp", "isready")
    farewell = ("quit",)

    def __init__(self, name: str, movetime: int) -> None:
        super().__init__(name, engine_command(name), movetime)

    def ask(self, game: Game, ply: int, seed: int) -> Path:
        position = f"position {ccp.write_position(game, ply)}"
        move, *_ = self._best_move(position, f"go movetime {self.movetime}").split() or [""]
        try:
            return ccp.read_move(game, move)
        except (IllegalMove, NotationError) as error:
            self.close()  # It may be out of step with us.
            raise Forfeit(f"it played {quoted(move)}. {error}") from error


def process_for(name: str, movetime: int) -> EntrantProcess:
    return (EngineProcess if is_engine(name) else BotProcess)(name, movetime)


def _encoded(lines: tuple[str, ...]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _read_answers(output: IO[bytes], answers: SimpleQueue[str | None]) -> None:
    """What follows the first `readyok` and each `bestmove`, and None at the end."""
    wanted = "readyok"
    with output:
        while raw := output.readline(_LONGEST_LINE):
            if (line := raw.decode(errors="replace").strip()).startswith(wanted):
                answers.put(line.removeprefix(wanted).strip())
                wanted = "bestmove"
    answers.put(None)
