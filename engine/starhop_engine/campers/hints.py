"""Sharp's move, with a reason that is true of it and a sentence that teaches."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from starhop_engine.campers.levels import choose_move
from starhop_engine.game import Game
from starhop_engine.layout import Colour
from starhop_engine.moves import chains_from
from starhop_engine.sentences import Plural, Sentence
from starhop_engine.star import Path

Reason: TypeAlias = Literal[
    "finish", "capture", "long_chain", "ladder", "straggler", "make_room", "progress"
]

LONG_CHAIN_HOPS = 3
LADDER_HOPS = 2

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True, slots=True)
class Hint:
    path: Path
    reason: Reason
    text: str
    """A sentence or two for the player."""


def give_hint(game: Game, seed: int = 0) -> Hint:
    """Advice for the seat to move. Raises `IllegalMove` if the game is over."""
    return explain(game, choose_move(game, "sharp", seed))


def explain(game: Game, path: Path) -> Hint:
    """The most telling of the things that are true of a legal move."""
    if not path:
        text = Sentence("None of your marbles can move, so you pass this turn.")
        return Hint(path, "progress", text)
    reasons = _hunting_reasons if game.rules.capture else _racing_reasons
    return Hint(path, *next(reasons(game, path, game.play(path))))


def _racing_reasons(game: Game, path: Path, after: Game) -> Iterator[tuple[Reason, str]]:
    origin, end = path[0], path[-1]
    number, colour = next((n, c) for n, c in game.layout.colours.items() if n == game.board[origin])
    gain, hops = _gain(colour, path), len(path) - 1
    leaves_ladder = _best_ladder(after, number) > _best_ladder(game, number, without=origin)
    steps_left = [colour.to_tip[hole] for hole in game.marbles(number)]

    if _finishes(game, after, colour.seat):
        yield "finish", Sentence("This fills your home. Well played!")
    if hops >= LONG_CHAIN_HOPS and gain > 0:
        yield "long_chain", _long_chain(hops, leaves_ladder)
    if leaves_ladder:
        yield "ladder", Sentence("This sets up a ladder: next turn a marble can hop along it.")
    if gain > 0 and origin not in colour.home and colour.to_tip[origin] == max(steps_left):
        yield (
            "straggler",
            Sentence("Bring up your last marble: left behind, it has nothing to hop over."),
        )
    if gain >= 0 and origin in colour.home and end in colour.home:
        yield (
            "make_room",
            Sentence("Move along inside your home, to make room for the marbles to come."),
        )
    if gain > 0:
        yield (
            "progress",
            Plural(
                "This brings a marble {count} step nearer the tip of home.",
                "This brings a marble {count} steps nearer the tip of home.",
                gain,
                count=_spelled(gain),
            ),
        )
    yield "progress", Sentence("This gains no ground. Sometimes it pays to wait, or to open a way.")


def _hunting_reasons(game: Game, path: Path, after: Game) -> Iterator[tuple[Reason, str]]:
    colours = game.colours_to_move
    captured = len(game.check(path))
    if _finishes(game, after, game.layout.colours[colours[0]].seat):
        yield "finish", Sentence("This captures the last marble in your way. Well played!")
    if captured:
        yield (
            "capture",
            Plural(
                "This captures {count} marble: each rival that you hop leaves the board.",
                "This captures {count} marbles: each rival that you hop leaves the board.",
                captured,
                count=_spelled(captured),
            ),
        )
    if _is_exposed(game, path[0]) and not _is_exposed(after, path[-1]):
        yield (
            "progress",
            Sentence("This marble could be captured where it stands, so move it to safety."),
        )
    yield (
        "progress",
        Sentence("Get ready to strike. A marble is safe when the hole behind it is filled."),
    )


def _long_chain(hops: int, leaves_ladder: bool) -> Sentence:
    if leaves_ladder:
        return Plural(
            "{count} hop, and it leaves a ladder for next turn.",
            "{count} hops, and it leaves a ladder for next turn.",
            hops,
            count=_spelled(hops).capitalize(),
        )
    return Plural(
        "{count} hop, one after another.",
        "{count} hops, one after another.",
        hops,
        count=_spelled(hops).capitalize(),
    )


def _finishes(game: Game, after: Game, seat: int) -> bool:
    """Whether the move earned the best free place, other than by the stall rule."""
    best_free = min(set(range(1, game.seats + 1)).difference(game.places))
    return after.places[seat] == best_free and after.ending != "stalled"


def _gain(colour: Colour, path: Path) -> int:
    return colour.to_tip[path[0]] - colour.to_tip[path[-1]]


def _best_ladder(game: Game, number: int, without: int | None = None) -> int:
    """The greatest gain that a colour's marbles can make by a chain of several hops."""
    colour = game.layout.colours[number]
    origins = (hole for hole in game.marbles(number) if hole != without)
    chains = (chain for hole in origins for chain in chains_from(game.board, colour, (hole,)))
    return max([0, *(_gain(colour, chain) for chain in chains if len(chain) > LADDER_HOPS)])


def _is_exposed(game: Game, hole: int) -> bool:
    """Whether a rival could capture the marble on this hole if it were that rival's turn."""
    turns = (replace(game, to_move=seat) for seat in range(game.seats))
    return any(hole in turn.check(path) for turn in turns for path in turn.legal_moves())


def _spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
